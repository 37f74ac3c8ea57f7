#pragma once

#include "protocol/formats/record.hpp"

namespace korol {

/// The signs and comments that the scanner has passed, until a game takes them. It holds no more than a record may.
class PgnAnnotations {
public:
    /// `after_gap` says that an empty line lies between it and the last token.
    void add(Sign sign, bool after_gap);
    void add(Comment comment, bool after_gap);
    /// To the last comment.
    void extend(std::string_view text);
    /// The scanner trims its lines, but a comment keeps the blanks round its line breaks.
    void start_line(std::string_view line, bool in_comment);

    [[nodiscard]] bool has_overflowed() const { return is_too_large() || waiting_.size() > max_movetext_elements; }
    [[nodiscard]] bool is_too_large() const { return bytes_ > max_record_bytes; }

    /// Hands each to `use`, or only those before an empty line.
    template <class Use>
    void take(bool stop_at_gap, Use use) {
        const auto last = stop_at_gap ? waiting_.begin() + before_gap_ : waiting_.end();
        for (auto each = waiting_.begin(); each != last; ++each) use(std::move(*each));
        waiting_.erase(waiting_.begin(), last);
        before_gap_ = 0;
        if (waiting_.empty()) bytes_ = 0;
    }

private:
    void add(MovetextElement annotation, std::size_t size, bool after_gap);

    Movetext waiting_;
    std::ptrdiff_t before_gap_ = 0;
    std::size_t bytes_ = 0;
    std::string blanks_at_line_end_;
};

}  // namespace korol
