#include "protocol/formats/pgn_scanner.hpp"

#include <algorithm>

#include "protocol/formats/reader.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Kind = PgnToken::Kind;

constexpr auto word_characters = [] {
    std::array<bool, 256> table{};
    for (int c = '!'; c < 256; ++c)
        table[c] = std::string_view{"{}()[;$*"}.find(static_cast<char>(c)) == std::string_view::npos;
    return table;
}();

constexpr auto alphanumerics = [] {
    std::array<bool, 256> table{};
    for (char c = '0'; c <= 'z'; ++c) table[c] = is_letter(c) || is_digit(c);
    return table;
}();

bool is_tag_character(char c) { return !is_blank(c) && c != '"' && c != ']' && is_ascii(c); }

bool is_result(std::string_view word) {
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "1/2" || word == "1:0" || word == "0:1";
}

/// Judgements, and the marks for a novelty, a diagram and en passant.
bool is_annotation(std::string_view word) {
    if (is_letter(word.front()))
        return !is_digit(word.back()) && (word == "N" || word == "D" || word == "e.p." || word == "ep");
    return word != "--" && word.find_first_not_of("!?+-=/~#.,") == std::string_view::npos;
}

}  // namespace

bool opens_tag(std::string_view text) {
    if (!skip(text, "[")) return false;
    text = trim_left(text);
    if (text.empty() || !is_letter(text.front())) return false;
    take_while(text, is_tag_character);
    return trim_left(plain_notation(text.substr(0, 8))).starts_with('"');
}

PgnToken PgnScanner::next() {
    if (const std::string_view move = take_plain_move(); !move.empty()) return {Kind::word, move};
    for (;;) {
        rest_ = trim_left(rest_);
        if (const auto token = rest_.empty() ? next_line() : scan()) return *token;
    }
}

/// A shortcut for what most of a file is: a blank, perhaps a number such as "12. ", and a word such as "Nf3".
inline std::string_view PgnScanner::take_plain_move() {
    const auto is_alphanumeric = [](char c) { return alphanumerics[static_cast<unsigned char>(c)]; };
    std::string_view rest = rest_;
    if (variations_ > 0 || in_comment_ || !skip(rest, " ")) return {};
    std::string_view word = take_while(rest, is_alphanumeric);
    if (skip(rest, ". ")) {
        if (word.empty() || word.size() > 4 || !std::ranges::all_of(word, is_digit)) return {};
        move_number_ = 0;
        for (const char digit : word) move_number_ = 10 * move_number_ + (digit - '0');
        if (move_number_ == 1) return {};
        word = take_while(rest, is_alphanumeric);
    }
    if (word.empty() || is_digit(word.front()) || !is_digit(word.back()) || (!rest.empty() && rest.front() != ' '))
        return {};
    rest_ = rest;
    return word;
}

std::optional<PgnToken> PgnScanner::next_line() {
    const bool open = in_comment_ || variations_ > 0;
    const auto line = lines_.next();
    if (!line) return open ? close_brackets() : PgnToken{Kind::end};
    if (line->too_long) return fault(record_too_large());

    line_ = line->text;
    is_plain_ = false;
    size_ += line_.size() + 1;
    skip(line_, byte_order_mark);
    rest_ = !in_comment_ && (line_.starts_with('%') || is_code_fence(line_)) ? "" : line_;
    // A forgotten bracket must not swallow the games that follow.
    if (open && (in_comment_ ? line_.starts_with("[Event \"") : opens_tag(line_))) return close_brackets();
    return std::nullopt;
}

std::optional<PgnToken> PgnScanner::scan() {
    if (in_comment_) {
        rest_.remove_prefix(std::min(rest_.find('}'), rest_.size()));
        in_comment_ = !skip(rest_, "}");
        return std::nullopt;
    }
    const char c = rest_.front();
    if (word_characters[static_cast<unsigned char>(c)]) return scan_word();
    if (c == '[' && variations_ == 0) return scan_tag();

    rest_.remove_prefix(1);
    if (variations_ == 0) opened_at_ = lines_.number();
    switch (c) {
        case '{': in_comment_ = true; break;
        case ';': rest_ = {}; break;
        case '$': take_while(rest_, is_digit); break;
        case '*': return variations_ == 0 ? std::optional{PgnToken{Kind::result, "*"}} : std::nullopt;
        case '(': return ++variations_ == max_nesting + 1 ? std::optional{fault(nested_too_deep())} : std::nullopt;
        case ')':
            if (variations_ == 0) return fault(fail(say::stray_parenthesis));
            --variations_;
            break;
        case '}': return fault(fail(say::stray_brace));
        default: break;
    }
    return std::nullopt;
}

std::optional<PgnToken> PgnScanner::scan_word() {
    const std::string_view before = rest_;
    bool ascii = true;
    std::string_view word = take_while(rest_, [&](char c) {
        ascii &= is_ascii(c);
        return word_characters[static_cast<unsigned char>(c)];
    });
    if (variations_ > 0) return std::nullopt;
    if (!ascii && !is_plain_) {
        rest_ = before;
        make_plain();
        return std::nullopt;
    }

    if (is_digit(word.front())) {
        std::string_view after = word;
        const std::string_view number = take_while(after, is_digit);
        const std::size_t dots = take_while(after, [](char c) { return c == '.'; }).size();
        if (dots > 0 || (after.empty() && number.front() != '0')) {
            rest_ = before.substr(word.size() - after.size());
            move_number_ = to_number<int>(number).value_or(0);
            return number == "1" && dots == 1 ? std::optional{PgnToken{Kind::first_move, number}} : std::nullopt;
        }
        if (is_result(word)) return PgnToken{Kind::result, word};
    } else if (is_annotation(word)) {
        return std::nullopt;
    }
    take_while(word, [](char c) { return c == '.'; });
    return PgnToken{Kind::word, word};
}

/// Rewrites the moves on the rest of the line. Tags that follow there keep their text.
void PgnScanner::make_plain() {
    std::size_t tag = rest_.find('[');
    while (tag != std::string_view::npos && !opens_tag(rest_.substr(tag))) tag = rest_.find('[', tag + 1);
    tag = std::min(tag, rest_.size());
    plain_ = plain_notation(rest_.substr(0, tag)).append(rest_.substr(tag));
    rest_ = plain_;
    is_plain_ = true;
}

PgnToken PgnScanner::scan_tag() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 2> quotes{{{"\"", "\""}, {"\u201c", "\u201d"}}};
    const std::string_view whole = rest_;
    rest_ = trim_left(rest_.substr(1));
    const std::string_view name = take_while(rest_, is_tag_character);
    rest_ = trim_left(rest_);

    for (const auto& [opening, closing] : quotes) {
        if (name.empty() || !skip(rest_, opening)) continue;
        // People leave inner quotes unescaped, so the value ends only at a quote that a bracket follows.
        std::optional<std::size_t> end;
        for (std::size_t at = rest_.find(closing); at != std::string_view::npos; at = rest_.find(closing, at + 1)) {
            if (!trim_left(rest_.substr(at + closing.size())).starts_with(']')) continue;
            end = at;
            const std::size_t backslashes = at - (rest_.substr(0, at).find_last_not_of('\\') + 1);
            if (backslashes % 2 == 0) break;
        }
        if (!end) break;
        const std::string_view value = rest_.substr(0, *end);
        rest_.remove_prefix(rest_.find(']', *end) + 1);
        return {Kind::tag, name, value};
    }
    rest_ = {};
    return fault(fail(say::bad_tag(echo(whole))));
}

PgnToken PgnScanner::fault(Error cause) {
    cause_ = std::move(cause);
    return {Kind::fault};
}

PgnToken PgnScanner::close_brackets() {
    const auto& never_closed = variations_ > 0 ? say::variation_never_closed : say::comment_never_closed;
    in_comment_ = false;
    variations_ = 0;
    return fault(fail(never_closed(opened_at_)));
}

}  // namespace korol
