#include "protocol/formats/pgn/game.hpp"

#include <algorithm>
#include <climits>

#include "engine/chess/playback.hpp"
#include "protocol/formats/pgn/words.hpp"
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
    word = word.substr(0, word.find_last_not_of(trailing_signs) + 1);
    for (const std::string_view mark : {"e.p.", "e.p", "ep"}) {
        if (word.ends_with(mark) && looks_like_move(word.substr(0, word.size() - mark.size())))
            word.remove_suffix(mark.size());
    }
    return word;
}

Result<Move> read_unusual_move(const Position& position, std::string_view word, const Letters& letters) {
    if (!is_null_move(word)) return read_move(position, bare_move(word), letters);
    if (position.in_check()) return fail(say::null_move_in_check);
    return Move::none();
}

}  // namespace

[[gnu::noinline]] bool PgnGame::heed_tag(const PgnTag& tag, std::size_t line) {
    if (tag.has_slip) entry_.note(say::tag_has_slip(echo(tag.name), line, echo(tag.text())));
    if (same_word(tag.name, "FEN")) {
        fen_ = tag.value;
        fen_line_ = line;
        return true;
    }
    if (same_word(tag.name, "Variant") && !names_standard_chess(tag.value)) {
        variant_ = Variant::chess960;
        if (!names_chess960(tag.value)) entry_.refuse(line, fail(say::variant_unsupported(echo(tag.value))));
    }
    if (same_word(tag.name, "Result") && tag.value != "*")
        result_ = tag.value == "0-0" ? "0-0" : read_result(tag.value).value_or("");

    if (same_word(tag.name, "SetUp")) is_set_up_ = tag.value == "1";
    return same_word(tag.name, "SetUp");
}

void PgnGame::add_tag(const PgnTag& tag, std::size_t line) {
    // Most tags say nothing of the game itself, as their initials show.
    const char initial = tag.name.front();
    const bool may_tell = !tag.is_plain || initial == 'F' || initial == 'V' || initial == 'R' || initial == 'S';
    if ((may_tell && heed_tag(tag, line)) || !options_.wants_fields) return;
    const bool may_be_placeholder = tag.value.starts_with('?') || tag.value.starts_with('*');
    if (may_be_placeholder && std::ranges::count(pgn_roster, std::pair{tag.name, tag.value}) != 0) return;
    tag.is_plain ? entry_.add_field(tag.name, tag.value) : entry_.add_field(tag.name, tag.text());
}

void PgnGame::set_up(std::string_view start) {
    // Some programs write every tag that they know, with nothing or a placeholder in it.
    if (fen_ && !is_set_up_ && fen_->find_first_not_of(" ?-") == std::string::npos) fen_.reset();
    if (!fen_ && !start.empty()) fen_ = start;
    entry_.is_from_game = true;
    const auto diagram = fen_ ? read_fen(*fen_, variant_, entry_.notes) : Diagram::start();
    if (!diagram) return entry_.refuse(fen_line_, diagram.error());
    entry_.record.diagram = *diagram;
    if (const auto position = fen_ ? Position::from(*diagram) : Position::start()) position_ = *position;
    if (options_.wants_movetext() && (!interest_.may_want || interest_.may_want(entry_.record)))
        recorder_.emplace(entry_.record.movetext.emplace(), position_);
}

void PgnGame::add_move(std::string_view word, std::size_t line) {
    if (entry_.is_refused()) return guess_ ? guess_->add_move(bare_move(word)) : void();
    if (search_ == Search::in_vain) return;
    if (!position_) return entry_.refuse(line, fail(say::no_move_playable(why_unplayable(entry_.record.diagram))));
    if (std::exchange(is_position_behind_, false)) position_ = *Position::from(entry_.final_diagram);
    if (number_) check_number(line);

    // The usual move does not pay for the rare spellings, or for a message.
    const auto pattern = options_.letters == &english_letters ? read_pattern(word) : std::nullopt;
    Move move = pattern ? find_move(*position_, *pattern) : Move::none();
    if (!move) {
        const auto unusual = read_unusual_move(*position_, word, *options_.letters);
        if (!unusual) return refuse_move(word, line, unusual.error());
        move = *unusual;
    }
    position_->play_or_pass(move);
    entry_.moves.push_back(move);
    if (recorder_) recorder_->add_move(move, word);
    if (recorder_) look_for_sought(position_->diagram());
}

void PgnGame::look_for_sought(const Diagram& present) {
    const auto may_come = [&](const WantedPosition& sought) { return sought.may_follow(present); };
    if (search_ != Search::open || std::ranges::any_of(interest_.positions, may_come)) return;
    Diagram earlier = entry_.record.diagram;
    Playback game{earlier};
    search_ = Search::over;
    for (const Move move : entry_.moves) {
        for (const WantedPosition& sought : interest_.positions) {
            if (sought.diagram.board == game.board()) return;
        }
        game.play(move);
    }
    search_ = Search::in_vain;
}

PlainRun PgnGame::add_plain_run(std::string_view text) {
    if (entry_.is_refused()) return {};
    PlainRun run;
    if (!recorder_ && search_ != Search::in_vain && numbering_offset_ && options_.letters == &english_letters) {
        if (!is_position_behind_) entry_.final_diagram = position_->diagram();
        for (bool goes_on = true; goes_on;) {
            // A search takes stock every few moves, and oftener at the start, where most games part from it.
            const int most = search_ == Search::open ? std::min(run.plies + 1, 6) : INT_MAX;
            const PlainRun next =
                take_plain_run(text.substr(run.size), *numbering_offset_, entry_.final_diagram, entry_.moves, most);
            run.extend(next);
            if (next.plies > 0) look_for_sought(entry_.final_diagram);
            goes_on = next.plies == most && search_ != Search::in_vain;
        }
        is_position_behind_ |= run.plies > 0;
    }
    if (search_ == Search::in_vain) run.extend(skip_plain_run(text.substr(run.size)));
    return run;
}

PlainRun PgnGame::add_first_plain_run(std::string_view text) {
    if (!position_ || number_ != position_->diagram().move_number || numbering_offset_) return {};
    numbering_offset_ = 0;
    const PlainRun run = add_plain_run(text);
    run.plies > 0 ? number_.reset() : numbering_offset_.reset();
    return run;
}

void PgnGame::add_annotation(MovetextElement annotation) {
    if (is_recording()) recorder_->add_annotation(std::move(annotation));
}

void PgnGame::add_to_variation(const PgnToken& token) {
    if (!is_recording()) return;
    using enum PgnToken::Kind;
    switch (token.kind) {
        case variation_start:
            if (recorder_->position() && !recorder_->can_branch()) note_bad_variation(token.line, say::follows_no_move);
            return recorder_->start_variation();
        case variation_end: return recorder_->end_variation();
        case word: return add_variation_move(token.text, token.line);
        case number:
            if (!recorder_->position()) recorder_->add_text(std::string{token.text} + (token.for_black ? "..." : "."));
            return;
        case result:
        case bracketed:
            if (token.text != "*") recorder_->add_text(token.text);
            return;
        default: return;
    }
}

void PgnGame::add_variation_move(std::string_view word, std::size_t line) {
    if (const auto& position = recorder_->position()) {
        const auto move = read_unusual_move(*position, word, *options_.letters);
        if (move) return recorder_->add_move(*move, word);
        note_bad_variation(line, say::in_move(position->turn(), position->diagram().move_number, move.error()));
        recorder_->give_up_variation();
    }
    recorder_->add_text(word);
}

void PgnGame::note_bad_variation(std::size_t line, const Message& cause) {
    if (options_.selection == Selection::game) entry_.note(say::variation_kept_as_comment(line, cause));
}

/// A game from a FEN may be numbered from anywhere, but a jump means that moves are missing.
void PgnGame::check_number(std::size_t line) {
    const int written = *std::exchange(number_, std::nullopt);
    const int offset = written - position_->diagram().move_number;
    const int expected = numbering_offset_.value_or(fen_ ? offset : std::min(offset, 0));
    if (offset != expected && !std::exchange(numbers_jumped_, true)) entry_.note(say::move_numbers_jump(written, line));
    numbering_offset_ = offset;
}

void PgnGame::refuse_move(std::string_view word, std::size_t line, const Error& cause) {
    const Message refusal = in_this_move(is_utf8(word) ? cause : fail(say::move_not_utf8(echo(word))));
    const auto pattern = read_pattern(bare_move(word), *options_.letters);
    const bool may_be_chess960 =
        pattern && pattern->castling && std::ranges::any_of(entry_.notes, [](const Message& note) {
            return note.find(say::may_be_chess960) != nullptr;
        });
    entry_.refuse(line, fail(may_be_chess960 ? say::with_advice(refusal, say::may_be_chess960) : refusal));

    guess_.emplace(*Position::from(entry_.record.diagram), entry_.moves, *options_.letters);
    guess_->add_move(bare_move(word));
    cause_in_other_letters_ = pattern ? refusal : in_this_move(say::not_in_these_letters(echo(word)));
}

Message PgnGame::in_this_move(const Message& cause) const {
    return say::in_move(position_->turn(), position_->diagram().move_number, cause);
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
    if (const auto advice = guess_ ? guess_->advice() : std::nullopt)
        entry_.cause = fail(say::with_advice(cause_in_other_letters_, *advice));
    if (entry_.is_refused()) return entry_.moves.clear();
    if (entry_.moves.empty()) return;
    if (!is_position_behind_) entry_.final_diagram = position_->diagram();
    if (cut_off && !is_terminated_ && !result_.empty()) entry_.note(say::game_cut_short);
}

}  // namespace korol
