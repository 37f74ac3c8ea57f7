#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(notation_suite)

BOOST_AUTO_TEST_CASE(a_fen_is_read_as_people_paste_it) {
    const std::string men = "r3k3/8/8/8/8/8/8/4K2R";
    for (const std::string& text :
         {men + " b Kq - 0 1", men + " b Kq", men + "/ B qK -", men + " black Kq - 0 0", men + "_b_Kq_-_0_1",
          men + " b Ha - 0 1", men + " b Kq 0 1", men + "\u00a0b\tKq  \u2014 0 1", "\"" + men + " b Kq - 0 1\"",
          "\u201c" + men + " b Kq - 0 1\u201d", "FEN: " + men + " b Kq - 0 1", "[FEN \"" + men + " b Kq - 0 1\"]",
          "https://example.org/editor/" + men + "_b_Kq_-_0_1?color=white",
          std::string{"https://example.com/analysis?fen=r3k3%2F8%2F8%2F8%2F8%2F8%2F8%2F4K2R+b+Kq+-+0+1&flip=true"}}) {
        BOOST_TEST_INFO(text);
        BOOST_TEST(to_fen(diagram(text)) == men + " b Kq - 0 1");
    }
}

BOOST_AUTO_TEST_CASE(a_repair_gets_a_note) {
    const std::vector<std::array<std::string_view, 3>> table{
        {"4k3/8/8/8/8/8/8/K3R3", "4k3/8/8/8/8/8/8/K3R3 b - - 0 1", "assumed Black"},
        {"4k3/8/8/8/8/8/8/R2K4 w Q", "4k3/8/8/8/8/8/8/R2K4 w - - 0 1", "right Q"},
        {"4k3/8/8/8/8/8/8/4K3 w - e6", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", "en passant square e6"},
        {"4k3/8/8/8/8/8/8/RR2K3 w AB", "4k3/8/8/8/8/8/8/RR2K3 w Q - 0 1", "right of b1"},
    };
    for (const auto& [text, fen, note] : table) {
        Notes notes;
        BOOST_TEST(to_fen(*read_fen(text, Variant::standard, notes)) == fen);
        BOOST_TEST(notes.at(0).find(note) != std::string::npos, notes.at(0));
    }
}

BOOST_AUTO_TEST_CASE(a_bad_fen_names_its_fault) {
    const std::vector<std::array<std::string_view, 2>> table{
        {"", "missing"},
        {"4k3/8/8/8/8/8/4K3 w", "7 ranks"},
        {"4k3/8/8/8/8/8/8/8/4K3 w", "9 ranks"},
        {"4k3/8/8/8/8/8/8/4K4 w", "rank 1 has 9 squares"},
        {"4k3/8/8/3X4/8/8/8/4K3 w", "rank 5 has \"X\""},
        {"4k3/8/8/8/8/8/8/4K3 x", "side to move"},
        {"4k3/8/8/8/8/8/8/4K3 w KZ", "castling"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "en passant"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "halfmove clock"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "move number"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 e2e4", "after the FEN"},
    };
    for (const auto& [text, cause] : table) {
        Notes notes;
        const std::string message = read_fen(text, Variant::standard, notes).error().message;
        BOOST_TEST(message.find(cause) != std::string::npos, message);
    }
}

BOOST_AUTO_TEST_CASE(every_move_reads_back_in_every_notation) {
    Rng rng{15};
    for (int i = 0; i < cases(500); ++i) {
        const Position position = scattered_position(rng);
        for (const Move played : legal_moves(position)) {
            for (const Notation notation : {Notation::uci, Notation::uci_chess960, Notation::san}) {
                const std::string text = move_text(position, played, notation);
                const auto read = read_move(position, text);
                BOOST_TEST((read && *read == played), to_fen(position.diagram()) << ' ' << text);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(an_illegal_move_is_explained) {
    const std::vector<std::array<std::string_view, 3>> table{
        {"4r1k1/8/8/8/8/8/4N3/4K3 w", "Nc3", "knight on e2 is pinned to its king by the rook on e8"},
        {"4r1k1/8/8/8/8/8/P7/4K3 w", "a3", "still be in check from the rook on e8"},
        {"6k1/8/8/8/8/8/P7/R3K3 w", "a1a4", "pawn on a2 blocks"},
        {"6k1/8/8/8/8/8/P7/R3K3 w", "O-O-O", "right is lost"},
        {"3r2k1/8/8/8/8/8/8/R3K3 w Q", "e1c1", "attacks d1, which the king must cross"},
        {"8/8/8/K2pP2r/8/8/8/7k w - d6", "exd6", "expose the king to the rook on h5"},
        {"6k1/8/8/8/8/8/P7/4K3 w", "a2b3", "nothing to take"},
        {"6k1/8/8/8/8/8/8/1N2KN2 w", "Nd2", "Nbd2 or Nfd2"},
        {"6k1/P7/8/8/8/8/8/4K3 w", "a8", "must name the new piece"},
        {"6k1/8/8/8/8/8/8/4K3 w", "g8g7", "it is White's turn"},
    };
    for (const auto& [fen, text, cause] : table) {
        const std::string message = read_move(playable(fen), text).error().message;
        BOOST_TEST(message.find(cause) != std::string::npos, message);
    }
}

BOOST_AUTO_TEST_CASE(a_foreign_piece_letter_is_never_a_pawn_move) {
    const Position position = playable("4k3/8/8/8/3p4/2P1P3/3P1P2/3QK1N1 w");
    for (const std::string_view text : {"Sf3", "Pf3", "Cd4", "Cxd4", "Dd3", "Ed4", "Ff3", "sf3", "dd3", "\u041af3"}) {
        BOOST_TEST(!read_move(position, text), text);
    }
}

BOOST_AUTO_TEST_CASE(echoed_input_is_short_and_harmless) {
    BOOST_TEST(echo("a\x1b[2J\"\xff\u009b") == R"("a\x1b[2J'\xff\u009b")");
    BOOST_TEST(echo("\u043a\u043e\u0440\u043e\u043b\u044c", 3) == "\"\u043a\u043e\u0440...\"");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
