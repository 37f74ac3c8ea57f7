#include "protocol/formats/pgn_recorder.hpp"

#include "protocol/formats/pgn_words.hpp"
#include "protocol/text/words.hpp"

namespace korol {

void PgnRecorder::add_move(Move move, std::string_view word) {
    Line& line = lines_.back();
    line.before_last_move = line.position;
    line.has_move = true;
    line.position->play_or_pass(move);
    movetext_.emplace_back(move);
    if (!move) return;

    // The sign for a check or a mate is written afresh. Without a check, the plus of "+-" is a judgement.
    std::string_view signs = word.substr(word.find_last_not_of(trailing_signs) + 1);
    if (line.position->in_check() || signs.find_first_of("-=") == std::string_view::npos)
        take_while(signs, [](char c) { return c == '+' || c == '#'; });
    const std::string_view of_move = take_while(signs, [](char c) { return c == '!' || c == '?'; });
    for (const std::string_view sign : {of_move, signs}) {
        if (is_judgement(sign)) movetext_.emplace_back(Sign{std::string{sign}});
    }
}

void PgnRecorder::add_annotation(MovetextElement annotation) {
    if (const auto* sign = std::get_if<Sign>(&annotation); sign != nullptr && !position()) return add_text(sign->text);
    movetext_.push_back(std::move(annotation));
}

void PgnRecorder::add_text(std::string_view word) {
    if (movetext_.empty() || movetext_.size() != size_after_text_) movetext_.emplace_back(Comment{" "});
    std::get<Comment>(movetext_.back()).text.append(word).append(" ");
    size_after_text_ = movetext_.size();
}

void PgnRecorder::give_up_variation() {
    lines_.back().before_last_move.reset();
    lines_.back().position.reset();
}

void PgnRecorder::start_variation() {
    if (can_branch()) {
        lines_.push_back({.position = lines_.back().before_last_move, .index = movetext_.size()});
        movetext_.emplace_back(Variation::start);
    } else {
        lines_.emplace_back();
        add_text("(");
    }
}

void PgnRecorder::end_variation() {
    const Line& line = lines_.back();
    if (!line.index) {
        add_text(")");
    } else if (line.has_move) {
        movetext_.emplace_back(Variation::end);
    } else {
        movetext_.erase(movetext_.begin() + static_cast<std::ptrdiff_t>(*line.index));
        size_after_text_ = 0;
    }
    lines_.pop_back();
}

}  // namespace korol
