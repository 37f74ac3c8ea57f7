#include "protocol/formats/pgn/annotations.hpp"

#include "protocol/text/words.hpp"

namespace korol {

void PgnAnnotations::add(Sign sign, bool after_gap) {
    const std::size_t size = sign.text.size();
    add(std::move(sign), size, after_gap);
}

void PgnAnnotations::add(Comment comment, bool after_gap) {
    const std::size_t size = comment.text.size() + 1;
    add(std::move(comment), size, after_gap);
}

void PgnAnnotations::add(MovetextElement annotation, std::size_t size, bool after_gap) {
    bytes_ += size;
    if (has_overflowed()) return;
    waiting_.push_back(std::move(annotation));
    if (!after_gap) before_gap_ = std::ssize(waiting_);
}

void PgnAnnotations::extend(std::string_view text) {
    bytes_ += text.size();
    if (!has_overflowed()) std::get<Comment>(waiting_.back()).text += text;
}

void PgnAnnotations::start_line(std::string_view line, bool in_comment) {
    const std::string_view indent = take_while(line, is_blank);
    if (in_comment) extend(blanks_at_line_end_.append("\n").append(indent));
    blanks_at_line_end_ = line.substr(trim(line).size());
}

}  // namespace korol
