#include "protocol/formats/pgn/recorder.hpp"

#include "protocol/formats/pgn/words.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// That is written afresh. But the plus of "+-" or "+/=" belongs to a judgement.
std::string_view without_check_sign(std::string_view signs, bool checks) {
    std::string_view rest = signs;
    const std::size_t marks = take_while(rest, [](char c) { return c == '+' || c == '#'; }).size();
    if (marks == 0 || rest.find_first_of("-=/") != 0) return rest;
    const bool is_check_alone = checks && marks == 1 && rest != "-" && !rest.starts_with('/');
    return is_check_alone || signs[marks - 1] == '#' ? rest : signs.substr(marks - 1);
}

}  // namespace

void PgnRecorder::add_move(Move move, std::string_view word) {
    Line& line = lines_.back();
    line.before_last_move = line.position;
    line.has_move = true;
    line.position->play_or_pass(move);
    movetext_.emplace_back(move);
    if (!move) return;

    drop_last(word, ".");
    std::string_view signs =
        without_check_sign(word.substr(word.find_last_not_of(trailing_signs) + 1), line.position->in_check());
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
