#include "protocol/formats/pgn_game.hpp"

#include <algorithm>

#include "protocol/formats/pgn_words.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Without the signs, such as "+-" or "e.p.", that are typed against it.
std::string_view bare_move(std::string_view word) {
    word = word.substr(0, word.find_last_not_of("!?+-=/~#,") + 1);
    for (const std::string_view mark : {"e.p.", "e.p", "ep"}) {
        if (word.ends_with(mark) && read_pattern(word.substr(0, word.size() - mark.size())))
            word.remove_suffix(mark.size());
    }
    return word;
}

Result<Move> read_unusual_move(const Position& position, std::string_view word) {
    if (!is_null_move(word)) return read_move(position, bare_move(word));
    if (position.in_check()) return fail(say::null_move_in_check);
    return Move::none();
}

}  // namespace

void PgnGame::add_tag(const PgnTag& tag, std::size_t line) {
    if (tag.has_slip) entry_.note(say::tag_has_slip(echo(tag.name), line, echo(tag.text())));
    if (same_word(tag.name, "FEN")) {
        fen_ = tag.value;
        fen_line_ = line;
        return;
    }
    if (same_word(tag.name, "Variant") && !names_standard_chess(tag.value)) {
        variant_ = Variant::chess960;
        if (!names_chess960(tag.value)) entry_.refuse(line, fail(say::variant_unsupported(echo(tag.value))));
    }
    if (same_word(tag.name, "Result") && tag.value != "*")
        result_ = tag.value == "0-0" ? "0-0" : read_result(tag.value).value_or("");

    if (!options_.wants_fields || same_word(tag.name, "SetUp")) return;
    if (std::ranges::count(pgn_roster, std::pair{tag.name, tag.value}) == 0)
        entry_.add_field({std::string{tag.name}, tag.text()});
}

void PgnGame::set_up() {
    entry_.record.diagram = Diagram::start();
    if (!fen_) {
        position_ = Position::start();
        return;
    }
    const auto diagram = read_fen(*fen_, variant_, entry_.notes);
    if (!diagram) return entry_.refuse(fen_line_, diagram.error());
    entry_.record.diagram = *diagram;
    if (const auto position = Position::from(*diagram)) position_ = *position;
}

void PgnGame::add_move(std::string_view word, std::size_t line) {
    if (entry_.is_refused()) return;
    if (!position_) return entry_.refuse(line, fail(say::no_move_playable(why_unplayable(entry_.record.diagram))));
    if (number_) check_number(line);

    // The usual move does not pay for the rare spellings, or for a message.
    const auto pattern = read_pattern(word);
    Move move = pattern ? find_move(*position_, *pattern) : Move::none();
    if (!move) {
        const auto unusual = read_unusual_move(*position_, word);
        if (!unusual) return entry_.refuse(line, why_not_played(word, unusual.error()));
        move = *unusual;
    }
    play_or_pass(*position_, move);
    entry_.moves.push_back(move);
}

/// A game from a FEN may be numbered from anywhere, but a jump means that moves are missing.
void PgnGame::check_number(std::size_t line) {
    const int written = *std::exchange(number_, std::nullopt);
    const int offset = written - position_->diagram().move_number;
    const int expected = numbering_offset_.value_or(fen_ ? offset : std::min(offset, 0));
    if (offset != expected && !std::exchange(numbers_jumped_, true)) entry_.note(say::move_numbers_jump(written, line));
    numbering_offset_ = offset;
}

Error PgnGame::why_not_played(std::string_view word, const Error& cause) const {
    const Message refusal = say::in_move(position_->turn(), position_->diagram().move_number, cause);
    const auto pattern = read_pattern(bare_move(word));
    const bool may_be_chess960 = std::ranges::any_of(
        entry_.notes, [](const Message& note) { return note.find(say::may_be_chess960) != nullptr; });
    if (pattern && pattern->castling && may_be_chess960) return fail(say::with_advice(refusal, say::may_be_chess960));
    return fail(refusal);
}

void PgnGame::add_result(std::string_view result) {
    is_terminated_ = true;
    if (result == "*" || result == result_) return;
    if (!result_.empty()) return entry_.note(say::results_differ(result_, result));
    result_ = result;
    if (options_.wants_fields && entry_.record.find("Result") == nullptr)
        entry_.add_field({"Result", std::string{result}});
}

void PgnGame::finish(bool cut_off) {
    if (entry_.is_refused()) return entry_.moves.clear();
    if (entry_.moves.empty()) return;
    entry_.final_diagram = position_->diagram();
    if (cut_off && !is_terminated_ && !result_.empty()) entry_.note(say::game_cut_short);
}

}  // namespace korol
