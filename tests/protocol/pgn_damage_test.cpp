// A file of many games is damaged in one place at a time.

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

/// A bracket, a quote or a result.
struct Spot {
    std::size_t game, offset, size;
};

/// Games in one of the ways that they are laid out.
class GameFile {
public:
    static constexpr std::size_t games = 5;

    explicit GameFile(Rng& rng) : has_tags(!rng.one_in(3)), rng_(rng), one_line_(rng.one_in(4)) {
        const std::string_view gap = one_line_ ? pick({" ", "\n"}) : pick({"\n", "\n\n"});
        for (; game_ < games; ++game_) {
            add_game();
            text += gap;
        }
    }

    bool has_tags;
    std::string text;
    std::vector<Spot> spots;
    std::vector<Diagram> final_diagrams;

private:
    std::string_view pick(std::initializer_list<std::string_view> choices) {
        return choices.begin()[rng_.below(static_cast<int>(choices.size()))];
    }

    void add_spot(std::string_view sign) {
        spots.push_back({game_, text.size(), sign.size()});
        text += sign;
    }

    void add_blank() { text += !one_line_ && rng_.one_in(6) ? '\n' : ' '; }

    void add_tag(std::string_view name, std::string_view value) {
        add_spot("[");
        text.append(name).append(" ");
        add_spot("\"");
        text += value;
        add_spot("\"");
        add_spot("]");
        text += one_line_ ? ' ' : '\n';
    }

    void add_comment() {
        add_spot("{");
        for (int count = rng_.between(1, 3); count > 0; --count) {
            text +=
                pick({"good", "[%clk 0:01:02]", "Nf3 is better", "(see above)", "it ended 1-0 there", "\"so\"", "a5"});
            if (count > 1) add_blank();
        }
        add_spot("}");
        add_blank();
    }

    Position add_line(Position position, int plies, int depth) {
        for (bool needs_number = true; plies > 0 && !legal_moves(position).empty(); --plies) {
            const bool white = position.turn() == Color::white;
            if (white || needs_number)
                text += fmt::format("{}{} ", position.diagram().move_number, white ? "." : "...");
            const MoveList moves = legal_moves(position);
            const Move move = moves[rng_.below(static_cast<int>(moves.size()))];
            text += move_text(position, move, Notation::san);
            if (rng_.one_in(10)) text += pick({" $1", " $14", "!?"});
            add_blank();
            const std::size_t size = text.size();
            if (rng_.one_in(4)) add_comment();
            if (depth < 2 && rng_.one_in(5)) {
                add_spot("(");
                add_line(position, rng_.between(1, 3), depth + 1);
                add_spot(")");
                add_blank();
            }
            needs_number = text.size() != size;
            position.play(move);
        }
        return position;
    }

    void add_game() {
        const std::string_view result = pick({"1-0", "0-1", "1/2-1/2", "*"});
        const Position start = has_tags && rng_.one_in(3) ? random_game(rng_, rng_.between(1, 9)) : Position::start();
        if (has_tags) {
            if (!rng_.one_in(3)) add_tag("Event", pick({"Club", "Cup [rapid]", R"(The \"A\" cup)"}));
            add_tag("White", fmt::format("Player {}", game_));
            if (start.key() != Position::start().key()) add_tag("FEN", to_fen(start.diagram()));
            add_tag("Result", result);
            if (!one_line_) text += '\n';
        }
        if (has_tags && rng_.one_in(5)) add_comment();
        final_diagrams.push_back(add_line(start, rng_.between(2, 10), 0).diagram());
        add_spot(result);
    }

    Rng& rng_;
    bool one_line_;
    std::size_t game_ = 0;
};

/// Dropped, doubled in two ways, and glued to either neighbour.
std::array<std::string, 5> damaged_at(const Spot& spot, std::string_view text) {
    const std::string before{text.substr(0, spot.offset)};
    const std::string sign{text.substr(spot.offset, spot.size)};
    const std::string after{text.substr(spot.offset + spot.size)};
    return {before + after, before + sign + sign + after, before + sign + ' ' + sign + after,
            std::string{trim(before)} + sign + after, before + sign + std::string{trim_left(after)}};
}

/// In the ways that programs space their moves and break their lines.
std::string plain_movetext_from(Position position, Rng& rng) {
    const std::string_view line_end = rng.pick(std::array{"\n", "\r\n", " \n ", " "});
    const std::string_view blank = rng.one_in(4) ? "  " : " ";
    const auto gap = [&] { return rng.one_in(8) ? line_end : blank; };
    const bool glues_numbers = rng.one_in(3);
    std::string text;
    for (int ply = 0; ply < 60 && has_legal_move(position); ++ply) {
        const Move played = rng.pick(legal_moves(position));
        if (position.turn() == Color::white || rng.one_in(3))
            text.append(move_number_text(position)).append(glues_numbers ? "" : gap());
        text.append(move_text(position, played, Notation::san));
        text += gap();
        if (rng.one_in(6)) text.append(rng.one_in(5) ? "{ 1. a\n[b] }" : "{ a }").append(gap());
        position.play(played);
    }
    return text;
}

std::string with_slip(std::string text, Rng& rng) {
    if (text.empty() || rng.one_in(4)) return text;
    const int place = rng.below(static_cast<int>(text.size()));
    text[place] = rng.pick(std::string_view{"abgh0128KQRBNxO+. {}\n\r%;"});
    return text;
}

struct Reading {
    explicit Reading(std::string_view text) {
        PositionFile file{bytes_of(text), "games.pgn", nullptr, {}};
        for (Entry entry; file.next(entry);) {
            has_message |= entry.is_refused() || !entry.notes.empty();
            if (entry.kind == Entry::Kind::position) games.push_back(entry);
        }
    }

    std::vector<Entry> games;
    bool has_message = false;
};

bool is_same_game(const Entry& a, const Entry& b) {
    return a.record.diagram == b.record.diagram && a.moves == b.moves && a.record.fields == b.record.fields;
}

/// All that a caller can see, with the parts read as another thread would.
std::string transcript_of(PositionFile& file, const ReadOptions& options, int& parts) {
    std::string seen;
    for (Entry entry; file.next(entry);) {
        if (entry.kind == Entry::Kind::part) {
            PositionFile part{Entry{entry}, options};
            seen += transcript_of(part, options, ++parts);
            continue;
        }
        seen += fmt::format("{} {}\n", entry.line, words(entry.is_refused() ? entry.cause : say::series(entry.notes)));
        if (entry.kind != Entry::Kind::position) continue;
        if (options.selection != Selection::game) entry.record.movetext.reset();
        seen += written({entry.record}, pgn_format);
        if (!entry.moves.empty()) append_fen(seen, entry.final_diagram);
        for (const Move played : entry.moves) seen.append(name(played.from())).append(name(played.to()));
    }
    return seen;
}

std::string transcript_of(std::string_view text, const ReadOptions& options, int& parts) {
    PositionFile file{bytes_of(text), "games.pgn", nullptr, options};
    return transcript_of(file, options, parts);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(pgn_damage_suite)

BOOST_AUTO_TEST_CASE(at_most_the_damaged_game_is_lost_and_never_in_silence) {
    Rng rng{12};
    for (int i = 0; i < cases(20); ++i) {
        const GameFile file{rng};
        const Reading clean{file.text};
        BOOST_REQUIRE_MESSAGE(!clean.has_message && clean.games.size() == GameFile::games, file.text);
        for (std::size_t game = 0; game < GameFile::games; ++game)
            BOOST_REQUIRE_MESSAGE(to_fen(clean.games[game].record.diagram) == to_fen(file.final_diagrams[game]),
                                  file.text);

        for (const Spot& spot : file.spots) {
            for (const std::string& text : damaged_at(spot, file.text)) {
                const Reading read{text};
                std::vector<Entry> expected = clean.games;
                const auto damaged = expected.begin() + static_cast<std::ptrdiff_t>(spot.game);
                if (read.games.size() < expected.size()) {
                    BOOST_REQUIRE_MESSAGE(read.has_message, text);
                    expected.erase(damaged);
                } else if (read.has_message) {
                    *damaged = read.games[spot.game];
                } else if (!file.has_tags && text.size() < file.text.size() &&
                           read.games[spot.game].record.fields.empty()) {
                    // Nothing is left to show that a game without tags once had a result.
                    damaged->record.fields.clear();
                }
                BOOST_REQUIRE_MESSAGE(std::ranges::equal(read.games, expected, is_same_game),
                                      "game " << spot.game << " at " << text.substr(spot.offset, 20) << " in\n"
                                              << text);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(parts_read_as_the_whole_does) {
    Rng rng{13};
    int parts = 0;
    for (int i = 0; i < cases(12); ++i) {
        const GameFile file{rng};
        for (const Spot& spot : file.spots) {
            const std::string text = rng.pick(damaged_at(spot, file.text));
            const Selection selection = rng.one_in(2) ? Selection::game : Selection::final;
            BOOST_REQUIRE_MESSAGE(transcript_of(text, {.selection = selection, .part_size = 1}, parts) ==
                                      transcript_of(text, {.selection = selection}, parts),
                                  text);
        }
    }
    BOOST_TEST(parts > 100);
}

/// A reader that keeps comments takes no shortcut.
BOOST_AUTO_TEST_CASE(a_plain_run_reads_as_its_tokens_do) {
    Rng rng{14};
    int parts = 0;
    for (int i = 0; i < cases(2000); ++i) {
        const Position start = i % 2 == 0 ? Position::start() : scattered_position(rng);
        const std::string text =
            fmt::format("[FEN \"{}\"]\n\n{}\n[White \"Next\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n",
                        to_fen(start.diagram()), with_slip(plain_movetext_from(start, rng), rng));
        BOOST_REQUIRE_MESSAGE(transcript_of(text, {.selection = Selection::start}, parts) ==
                                  transcript_of(text, {.selection = Selection::start, .wants_comments = true}, parts),
                              text);
    }
}

/// With a blank at the end of its line, a tag takes no shortcut.
BOOST_AUTO_TEST_CASE(a_plain_tag_reads_as_any_other_does) {
    Rng rng{15};
    int parts = 0;
    for (int i = 0; i < cases(12); ++i) {
        const GameFile file{rng};
        for (const Spot& spot : file.spots) {
            const std::string text = rng.pick(damaged_at(spot, file.text));
            std::string padded;
            for (const char c : text) padded += c == '\n' ? " \n" : std::string(1, c);
            BOOST_REQUIRE_MESSAGE(transcript_of(text, {}, parts) == transcript_of(padded, {}, parts), text);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_search_cuts_short_only_the_games_that_miss_its_position) {
    Rng rng{16};
    int cut_short = 0;
    for (int i = 0; i < cases(400); ++i) {
        std::string text = GameFile{rng}.text;
        for (int game = 0; game < 4; ++game) {
            text.append(rng.one_in(3) ? "\n" : "\n[White \"A\"]\n\n")
                .append(plain_movetext_from(Position::start(), rng));
            text += rng.pick(std::array{"\n", "1-0\n", "*\n", "1/2-1/2\n"});
        }
        ReadOptions options{.selection = i % 2 == 0 ? Selection::start : Selection::game};
        const std::vector<Entry> whole = read_entries(text, &pgn_format, options);
        const Entry chosen = rng.pick(whole);
        const Game game = chosen.game().at(rng.between(0, static_cast<int>(chosen.moves.size())));
        const WantedPosition wanted{without_idle_en_passant(game.position().diagram())};
        options.interest.positions = {wanted};
        const std::vector<Entry> searched = read_entries(text, &pgn_format, options);

        BOOST_REQUIRE_MESSAGE(searched.size() == whole.size(), text);
        for (std::size_t number = 0; number < whole.size(); ++number) {
            const Entry& all = whole[number];
            const Entry& part = searched[number];
            BOOST_REQUIRE_MESSAGE(
                !part.is_refused() && part.line == all.line && part.record.fields == all.record.fields, text);
            if (part.moves == all.moves) continue;
            ++cut_short;
            Game missing = all.game();
            do {
                BOOST_REQUIRE_MESSAGE(!wanted.is(missing.position().diagram()), text);
            } while (missing.step_forward());
        }
    }
    BOOST_TEST(cut_short > 1000);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
