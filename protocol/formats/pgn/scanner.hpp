#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/formats/pgn/annotations.hpp"
#include "protocol/formats/pgn/plain_run.hpp"
#include "protocol/formats/pgn/tags.hpp"
#include "protocol/streams/line_source.hpp"
#include "protocol/text/letters.hpp"

namespace korol {

/// Valid until the next token is asked for.
struct PgnToken {
    enum class Kind : std::uint8_t {
        tag,
        /// Other text in square brackets.
        bracketed,
        number,
        /// Anything that is no annotation. In a game it should be a move.
        word,
        /// `text` has the standard's spelling.
        result,
        variation_start,
        variation_end,
        stray_brace,
        /// It ends where another game starts.
        unclosed_comment,
        /// It holds moves and then a second opening brace, as if a closing one were missing.
        doubtful_comment,
        long_line,
        end,
    };
    /// What parts it from the token before.
    enum class Gap : std::uint8_t { none, line, paragraph };

    Kind kind = Kind::end;
    Gap gap = Gap::none;
    /// The dots of a number say that Black is to move.
    bool for_black = false;
    int number = 0;
    /// For a comment, the one where it opens.
    std::size_t line = 0;
    std::string_view text;
    PgnTag tag;
};

/// Cuts PGN into tokens. It passes over comments and signs, and may set them aside.
class PgnScanner {
public:
    /// `annotations` may be null.
    PgnScanner(LineSource& lines, PgnAnnotations* annotations, const Letters& letters)
        : lines_(lines), annotations_(annotations), letters_(letters) {}

    [[nodiscard]] const PgnToken& token() const { return token_; }
    void advance();

    /// The line from the token on, and after it.
    [[nodiscard]] std::string_view from_token() const { return from_token_; }
    [[nodiscard]] std::string_view after_token() const { return rest_; }
    /// All text after the token that is at hand, which may be many lines.
    [[nodiscard]] std::string_view ahead() const {
        return is_in_source_ ? std::string_view{rest_.begin(), lines_.unread().end()} : rest_;
    }
    /// Goes on after the start of `ahead`, which another has read.
    void pass_over(const PlainRun& run);
    /// Takes the token and what follows it as plain text, up to a brace, a game or the end of the line.
    std::string_view take_prose();

    /// Among games without tags, a line that starts with "1." is enough to end an unclosed comment.
    void expect_tags(bool expected) { expects_tags_ = expected; }

    [[nodiscard]] std::uint64_t bytes_scanned() const { return size_; }
    [[nodiscard]] std::optional<std::size_t> first_comment_line() const { return first_comment_line_; }

private:
    struct OpenComment {
        std::size_t line;
        bool has_moves = false, is_doubtful = false, is_known_to_close = false, ends_in_result = false;
    };

    void scan_any();
    // These return whether they have made a token.
    bool scan_usual();
    bool scan_usual_tag();
    bool scan();
    bool scan_word();
    bool scan_tag();
    bool scan_bracket();
    bool scan_comment();
    bool next_line();
    bool make(PgnToken::Kind kind, std::string_view text = {});
    bool end_comment(PgnToken::Kind kind);

    std::optional<std::size_t> find_game_in_comment(std::string_view text);
    bool closing_brace_is_next();
    void make_plain();
    void note_comment() { first_comment_line_ = first_comment_line_.value_or(lines_.number()); }
    void pass_sign(std::string_view text);
    void pass_comment(Comment::Form form, std::string_view text);
    /// Takes so many bytes of the comment that is open.
    void pass_comment_text(std::size_t size);

    LineSource& lines_;
    PgnAnnotations* annotations_;
    const Letters& letters_;
    PgnToken token_;
    PgnToken::Gap gap_ = PgnToken::Gap::paragraph;
    /// The line goes on in `raw_rest_` after a part that has been made plain.
    std::string_view from_token_, rest_, raw_rest_;
    std::string plain_, line_copy_, promotion_;
    std::optional<OpenComment> comment_;
    std::optional<std::size_t> first_comment_line_;
    std::uint64_t size_ = 0;
    /// Whether `rest_` lies in the text of `lines_`, and not in a copy.
    bool is_in_source_ = false;
    bool is_plain_ = false, at_line_start_ = false, expects_tags_ = false;
};

}  // namespace korol
