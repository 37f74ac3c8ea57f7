#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/files/line_source.hpp"

namespace korol {

/// Valid until the next token is asked for.
struct PgnToken {
    enum class Kind : std::uint8_t {
        /// `text` is the name, and `value` is still escaped.
        tag,
        /// Anything in the main line that is no annotation. It should be a move.
        word,
        /// The move number "1." for White.
        first_move,
        result,
        /// The scanner has the cause.
        fault,
        end,
    };

    Kind kind;
    std::string_view text{}, value{};
};

/// Cuts PGN into the tokens of the main line. It passes over comments, variations, annotations and move numbers.
class PgnScanner {
public:
    explicit PgnScanner(LineSource& lines) : lines_(lines) {}

    PgnToken next();

    /// Of the last fault.
    [[nodiscard]] const Error& cause() const { return cause_; }
    /// Drops and returns what is left of the line.
    std::string_view skip_line() { return std::exchange(rest_, {}); }
    [[nodiscard]] std::string_view line() const { return line_; }
    /// The move number that was passed since the last call, or 0.
    int take_move_number() { return std::exchange(move_number_, 0); }
    [[nodiscard]] std::uint64_t bytes_scanned() const { return size_; }

private:
    std::string_view take_plain_move();
    std::optional<PgnToken> next_line();
    std::optional<PgnToken> scan();
    std::optional<PgnToken> scan_word();
    PgnToken scan_tag();
    PgnToken fault(Error cause);
    PgnToken close_brackets();
    void make_plain();

    LineSource& lines_;
    std::string_view line_, rest_;
    std::string plain_;
    Error cause_;
    std::uint64_t size_ = 0;
    /// The line of the open comment or the outermost open variation.
    std::size_t opened_at_ = 0;
    int variations_ = 0;
    int move_number_ = 0;
    bool in_comment_ = false;
    bool is_plain_ = false;
};

/// Whether the text starts as a tag does: `[Name "`.
bool opens_tag(std::string_view text);

}  // namespace korol
