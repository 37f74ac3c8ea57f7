#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/streams/byte_source.hpp"

namespace korol {

/// Valid until the next line is asked for.
struct TextLine {
    std::string_view text;
    /// LF, CRLF or CR; empty on a last line without one.
    std::string_view ending;
    /// The line passed the limit. Only its start is given.
    bool too_long = false;
};

/// Cuts bytes into lines, in bounded memory.
class LineSource {
public:
    enum class Pace : std::uint8_t {
        /// Looks past a CR, to give the whole ending.
        file,
        /// Never waits for more than the line, so a CRLF may end one line and make an empty one.
        dialogue,
    };

    LineSource(ByteSource bytes, std::size_t limit, Pace pace = Pace::file);
    /// For a part of a file that has been read already.
    LineSource(std::string text, std::size_t first_line);

    std::optional<TextLine> next();
    /// Of the line last returned, from 1.
    [[nodiscard]] std::size_t number() const { return number_; }
    [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
    /// Those of them that have been given out.
    [[nodiscard]] std::uint64_t bytes_taken() const { return bytes_read_ - unread().size(); }

    /// The bytes to come, without taking them: at least `size` if there are that many.
    std::string_view peek(std::size_t size);
    /// Shows `is_enough` ever more of the bytes to come, until it agrees or has seen all. Returns false if the limit
    /// comes first.
    template <class Test>
    bool peek_until(Test is_enough) {
        for (std::size_t wanted = 1;;) {
            const std::string_view text = peek(wanted);
            if (is_enough(text) || text.size() < wanted) return true;
            if (text.size() > limit_) return false;
            wanted = std::min(2 * text.size(), limit_ + 1);
        }
    }
    /// Takes bytes that `peek` has shown, for a reader whose records are not lines. `number` then counts the lines that
    /// have ended.
    void skip(std::size_t size);

    /// As many of the bytes to come as are at hand. They follow the last line and its ending in memory.
    [[nodiscard]] std::string_view unread() const { return {buffer_.data() + start_, end_ - start_}; }
    /// Not after a line that is too long.
    [[nodiscard]] bool is_at_line_start() const { return !inside_long_line_; }
    /// Takes so many of those, which must be just one line and its ending.
    void skip_line(std::size_t size) {
        start_ += size;
        ++number_;
    }

private:
    bool fill();
    [[nodiscard]] std::size_t find_ending(std::size_t from) const;
    void skip_rest_of_line();
    std::string_view take_ending(std::size_t at);

    ByteSource bytes_;
    std::size_t limit_;
    Pace pace_;
    std::string buffer_;
    std::size_t start_ = 0, end_ = 0, number_ = 0;
    std::uint64_t bytes_read_ = 0;
    bool exhausted_ = false;
    bool inside_long_line_ = false;
};

}  // namespace korol
