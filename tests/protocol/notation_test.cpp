#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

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
    struct Row {
        std::string_view text, fen;
        const AnyPhrase& note;
        std::string_view detail;
    };
    const std::vector<Row> table{
        {"4k3/8/8/8/8/8/8/K3R3", "4k3/8/8/8/8/8/8/K3R3 b - - 0 1", say::assumed_black},
        {"4k3/8/8/8/8/8/8/R2K4 w Q", "4k3/8/8/8/8/8/8/R2K4 w - - 0 1", say::dropped_castling_letter, "Q"},
        {"4k3/8/8/8/8/8/8/4K3 w - e6", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", say::dropped_en_passant, "e6"},
        {"4k3/8/8/8/8/8/8/RR2K3 w AB", "4k3/8/8/8/8/8/8/RR2K3 w Q - 0 1", say::dropped_castling_rook, "b1"},
    };
    for (const auto& [text, fen, note, detail] : table) {
        Notes notes;
        BOOST_TEST(to_fen(*read_fen(text, Variant::standard, notes)) == fen);
        BOOST_TEST(says(notes.at(0), note, detail), words(notes.at(0)));
    }
}

BOOST_AUTO_TEST_CASE(a_bad_fen_names_its_fault) {
    struct Row {
        std::string_view text;
        const AnyPhrase& cause;
        std::string_view detail;
    };
    const std::vector<Row> table{
        {"", say::fen_missing},
        {"4k3/8/8/8/8/8/4K3 w", say::wrong_rank_count, "7"},
        {"4k3/8/8/8/8/8/8/8/4K3 w", say::wrong_rank_count, "9"},
        {"4k3/8/8/8/8/8/8/4K4 w", say::wrong_rank_length, "1 has 9"},
        {"4k3/8/8/3X4/8/8/8/4K3 w", say::bad_rank_character, "5 has \"X\""},
        {"4k3/8/8/8/8/8/8/4K3 x", say::bad_turn},
        {"4k3/8/8/8/8/8/8/4K3 w KZ", say::bad_castling},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", say::bad_en_passant},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", say::bad_clock},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", say::bad_move_number},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 e2e4", say::text_after_fen, "e2e4"},
    };
    for (const auto& [text, cause, detail] : table) {
        Notes notes;
        const Error error = read_fen(text, Variant::standard, notes).error();
        BOOST_TEST(says(error, cause, detail), words(error));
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
    struct Row {
        std::string_view fen, text;
        const AnyPhrase& cause;
        std::string_view detail;
    };
    const std::vector<Row> table{
        {"4r1k1/8/8/8/8/8/4N3/4K3 w", "Nc3", say::pinned_to_king,
         "knight on e2 is pinned to its king by the rook on e8"},
        {"4r1k1/8/8/8/8/8/P7/4K3 w", "a3", say::still_in_check, "rook on e8"},
        {"6k1/8/8/8/8/8/P7/R3K3 w", "a1a4", say::way_blocked, "pawn on a2"},
        {"6k1/8/8/8/8/8/P7/R3K3 w", "O-O-O", say::castling_right_lost},
        {"3r2k1/8/8/8/8/8/8/R3K3 w Q", "e1c1", say::castling_path_attacked, "attacks d1"},
        {"8/8/8/K2pP2r/8/8/8/7k w - d6", "exd6", say::en_passant_exposes_king, "rook on h5"},
        {"6k1/8/8/8/8/8/P7/4K3 w", "a2b3", say::nothing_to_take},
        {"6k1/8/8/8/8/8/8/1N2KN2 w", "Nd2", say::ambiguous_move, "Nbd2 or Nfd2"},
        {"6k1/P7/8/8/8/8/8/4K3 w", "a8", say::promotion_not_named},
        {"6k1/8/8/8/8/8/8/4K3 w", "g8g7", say::other_sides_man, "White's turn"},
    };
    for (const auto& [fen, text, cause, detail] : table) {
        const Error error = read_move(playable(fen), text).error();
        BOOST_TEST(says(error, cause, detail), words(error));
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

BOOST_AUTO_TEST_CASE(no_stray_byte_passes_for_a_man) {
    for (int byte = 0; byte < 256; ++byte) {
        Notes notes;
        const std::string fen = std::string{"4k3/8/8/3"} + static_cast<char>(byte) + "5/8/8/8/4K3 w";
        BOOST_TEST(!read_fen(fen, Variant::standard, notes), "byte " << byte);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
