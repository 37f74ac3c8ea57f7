#include "protocol/formats/pgn/scanner.hpp"

#include <algorithm>

#include "protocol/formats/pgn/words.hpp"
#include "protocol/formats/reader.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Kind = PgnToken::Kind;
using Gap = PgnToken::Gap;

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

bool ends_in_result(std::string_view text) {
    text = trim(text);
    for (std::size_t length = 1; length <= std::min<std::size_t>(text.size(), 3); ++length) {
        if (read_result(text.substr(text.size() - length))) return true;
    }
    return false;
}

std::size_t find_brace(std::string_view text) { return find_either(text, '}', '{'); }

}  // namespace

void PgnScanner::advance() {
    if (rest_.empty() ? !scan_usual_tag() : !scan_usual()) scan_any();
}

[[gnu::noinline]] void PgnScanner::scan_any() {
    for (bool made = false; !made;) {
        if (comment_) pass_comment_text(rest_.size() - trim_left(rest_).size());
        rest_ = trim_left(rest_);
        from_token_ = rest_;
        made = rest_.empty() ? scan_usual_tag() || next_line() : comment_ ? scan_comment() : scan();
    }
}

inline bool PgnScanner::make(Kind kind, std::string_view text) {
    token_.kind = kind;
    token_.text = text;
    token_.gap = std::exchange(gap_, Gap::none);
    token_.line = lines_.number();
    return true;
}

void PgnScanner::pass_sign(std::string_view text) {
    if (annotations_ != nullptr && is_judgement(text))
        annotations_->add(Sign{std::string{text}}, gap_ == Gap::paragraph);
}

inline void PgnScanner::pass_comment(Comment::Form form, std::string_view text) {
    note_comment();
    if (annotations_ != nullptr) annotations_->add(Comment{std::string{text}, form}, gap_ == Gap::paragraph);
}

void PgnScanner::pass_comment_text(std::size_t size) {
    if (annotations_ != nullptr) annotations_->extend(rest_.substr(0, size));
    rest_.remove_prefix(size);
}

/// A shortcut for what most of a file is: a blank, perhaps a comment, and a number such as "12. " or "12... ", a
/// word such as "Nf3" or "Nf3+", or the result that ends the line.
inline bool PgnScanner::scan_usual() {
    std::string_view rest = rest_;
    if (!skip(rest, " ")) return false;
    if (const auto result = usual_result(rest)) {
        from_token_ = rest;
        rest_.remove_prefix(rest_.size());
        return make(Kind::result, *result);
    }
    if (skip(rest, "{")) {
        const std::string_view text = rest.substr(0, find_brace(rest));
        rest.remove_prefix(text.size());
        if (!skip(rest, "}")) return false;
        pass_comment(Comment::Form::braces, text);
        rest_ = rest;
        if (!skip(rest, " ")) return false;
    }
    const std::string_view start = rest;
    const std::string_view word = take_while(rest, [](char c) { return alphanumerics[static_cast<unsigned char>(c)]; });
    if (word.empty() || !is_digit(word.back())) return false;
    const bool is_number = is_digit(word.front());
    if (is_number) {
        if (!skip(rest, ".") || word.size() > 4 || !std::ranges::all_of(word, is_digit)) return false;
        token_.for_black = skip(rest, "..");
        token_.number = 0;
        for (const char digit : word) token_.number = 10 * token_.number + (digit - '0');
    }
    const bool checks = !is_number && skip(rest, "+");
    if (!rest.empty() && rest.front() != ' ') return false;
    from_token_ = start;
    rest_ = rest;
    return make(is_number ? Kind::number : Kind::word, {start.begin(), start.begin() + word.size() + int{checks}});
}

/// The same for a next line that is a tag. Requires that this one is at its end.
[[gnu::flatten]] bool PgnScanner::scan_usual_tag() {
    if (comment_ || !raw_rest_.empty() || !lines_.is_at_line_start()) return false;
    const std::string_view text = lines_.unread();
    const std::size_t size = take_plain_tag(text, token_.tag);
    if (size == 0) return false;
    lines_.skip_line(size);
    from_token_ = text.substr(0, size - 1 - std::size_t{text[size - 2] == '\r'});
    rest_ = from_token_.substr(from_token_.size());
    size_ += from_token_.size() + 1;
    is_plain_ = at_line_start_ = is_in_source_ = false;
    gap_ = std::max(gap_, Gap::line);
    return make(Kind::tag);
}

void PgnScanner::pass_over(const PlainRun& run) {
    const std::string_view text = ahead();
    token_.kind = Kind::word;
    if (run.comment && !first_comment_line_) {
        const std::string_view before = text.substr(0, *run.comment);
        first_comment_line_ = lines_.number() + std::ranges::count(before, '\n');
    }
    if (run.size <= rest_.size()) return rest_.remove_prefix(run.size);

    const std::size_t passed = run.size - (text.size() - lines_.unread().size());
    lines_.skip(passed);
    size_ += passed;
    // The run has stopped short of the end, so there is a rest of its line.
    const TextLine line = *lines_.next();
    size_ += line.too_long ? max_record_bytes : line.text.size();
    rest_ = line.too_long ? std::string_view{} : without_end_marks(line.text);
    is_in_source_ = !line.too_long;
    if (annotations_ != nullptr) annotations_->start_line(line.text, false);
}

bool PgnScanner::next_line() {
    is_plain_ = is_in_source_ = false;
    rest_ = std::exchange(raw_rest_, {});
    if (!rest_.empty()) return false;

    const auto line = lines_.next();
    if (!line) return comment_ ? end_comment(Kind::unclosed_comment) : make(Kind::end);
    if (line->too_long) {
        comment_.reset();
        return make(Kind::long_line);
    }
    size_ += line->text.size() + 1;
    rest_ = without_file_marks(line->text);
    at_line_start_ = is_in_source_ = true;
    if (annotations_ != nullptr) annotations_->start_line(line->text, comment_.has_value());
    if (comment_) return false;
    gap_ = std::max(gap_, rest_.empty() ? Gap::paragraph : Gap::line);
    if (rest_.starts_with('%')) pass_comment(Comment::Form::escape, rest_.substr(1));
    if (rest_.starts_with('%') || is_code_fence(rest_)) rest_.remove_prefix(rest_.size());
    return false;
}

bool PgnScanner::scan() {
    at_line_start_ = false;
    const char c = rest_.front();
    if (word_characters[static_cast<unsigned char>(c)]) return scan_word();
    if (c == '[') return scan_bracket();

    rest_.remove_prefix(1);
    switch (c) {
        case '*': return make(Kind::result, "*");
        case ')': return make(Kind::variation_end);
        case '}': return make(Kind::stray_brace);
        case '(': note_comment(); return make(Kind::variation_start);
        case '{':
            comment_ = OpenComment{lines_.number()};
            pass_comment(Comment::Form::braces, {});
            break;
        case ';':
            pass_comment(Comment::Form::semicolon, std::exchange(rest_, {}));
            raw_rest_ = {};
            break;
        case '$':
            for (int digits = 0; !rest_.empty() && is_digit(rest_.front()) && (digits == 0 || !opens_result(rest_));
                 ++digits)
                rest_.remove_prefix(1);
            note_comment();
            pass_sign(from_token_.substr(0, from_token_.size() - rest_.size()));
            break;
        default: break;
    }
    return false;
}

bool PgnScanner::scan_word() {
    bool ascii = true;
    std::string_view after = rest_;
    std::string_view word = take_while(after, [&](char c) {
        ascii &= is_ascii(c);
        return word_characters[static_cast<unsigned char>(c)];
    });
    if (!ascii && !is_plain_) {
        make_plain();
        return false;
    }
    if (!is_letter(word.front())) {
        if (const auto result = word.starts_with("1.") ? std::nullopt : take_result(rest_))
            return make(Kind::result, *result);
    } else if (trim_left(after).starts_with('"')) {
        if (scan_tag()) return true;
    }

    std::string_view past_number = word;
    const std::string_view digits = take_while(past_number, is_digit);
    const std::size_t dots = take_while(past_number, [](char c) { return c == '.'; }).size();
    if (!digits.empty() && (dots > 0 || (past_number.empty() && digits.front() != '0'))) {
        rest_.remove_prefix(digits.size() + dots);
        token_.number = to_number<int>(digits).value_or(0);
        token_.for_black = dots > 1;
        return make(Kind::number, digits);
    }

    word = word.substr(0, unglued_length(word, rest_));
    rest_.remove_prefix(word.size());
    // After a number, an N is a knight that has come apart from its square, and no novelty.
    if (is_annotation(word) && (word != "N" || token_.kind != Kind::number)) {
        pass_sign(word);
        return false;
    }
    take_while(word, [](char c) { return c == '.'; });
    // Old books promote as "e8(Q)". But after a piece's move, a "(D)" asks for a diagram.
    if (std::string_view end = rest_; skip(end, "(")) {
        const auto role = letters_.take(end);
        promotion_.assign(word).append(role ? letters_.of[*role] : "");
        const auto pattern = role && skip(end, ")") ? read_pattern(promotion_, letters_) : std::nullopt;
        if (pattern && pattern->role.value_or(Role::pawn) == Role::pawn &&
            (rank_of(pattern->to) == 0 || rank_of(pattern->to) == 7)) {
            word = promotion_;
            rest_ = end;
        }
    }
    return make(Kind::word, word);
}

bool PgnScanner::scan_tag() {
    const auto tag = take_tag(rest_);
    if (tag) token_.tag = *tag;
    return tag && make(Kind::tag);
}

bool PgnScanner::scan_bracket() {
    if (skip_forum_code(rest_)) return false;
    if (scan_tag()) return true;
    rest_.remove_prefix(1);
    take_while(rest_, [](char c) { return c != '[' && c != ']' && c != '{' && c != '}'; });
    skip(rest_, "]");
    return make(Kind::bracketed, from_token_.substr(0, from_token_.size() - rest_.size()));
}

/// A comment is sound if the next brace closes it, whatever it holds. Otherwise it must not swallow the next game.
bool PgnScanner::scan_comment() {
    const std::string_view text = rest_.substr(0, find_brace(rest_));
    if (rest_.substr(text.size()).starts_with('}')) {
        pass_comment_text(text.size());
        rest_.remove_prefix(1);
        if (comment_->is_doubtful) return end_comment(Kind::doubtful_comment);
        comment_.reset();
        return false;
    }
    if (const auto game = comment_->is_known_to_close ? std::nullopt : find_game_in_comment(text)) {
        pass_comment_text(*game);
        comment_->is_known_to_close = closing_brace_is_next();
        return !comment_->is_known_to_close && end_comment(Kind::unclosed_comment);
    }
    comment_->has_moves = comment_->has_moves || mentions_move(text);
    comment_->ends_in_result = ends_in_result(text);
    at_line_start_ = false;
    pass_comment_text(text.size());
    if (!rest_.starts_with('{')) return false;
    pass_comment_text(1);
    comment_->is_doubtful = comment_->has_moves;
    return false;
}

bool PgnScanner::end_comment(Kind kind) {
    make(kind);
    token_.line = comment_->line;
    comment_.reset();
    if (kind == Kind::unclosed_comment) gap_ = Gap::paragraph;
    return true;
}

std::optional<std::size_t> PgnScanner::find_game_in_comment(std::string_view text) {
    const std::size_t tag = find_tag(text);
    for (std::size_t at = text.find("1."); at < tag; at = text.find("1.", at + 1)) {
        const bool may_start = at == 0 ? comment_->ends_in_result || (at_line_start_ && !expects_tags_)
                                       : ends_in_result(text.substr(0, at));
        if (may_start && opens_movetext(text.substr(at))) return at;
    }
    return tag < text.size() ? std::optional{tag} : std::nullopt;
}

bool PgnScanner::closing_brace_is_next() {
    for (const std::string_view part : {rest_, raw_rest_}) {
        if (const std::size_t brace = find_brace(part); brace < part.size()) return part[brace] == '}';
    }
    // Looking ahead moves the line.
    line_copy_ = std::string{rest_}.append(raw_rest_);
    rest_ = line_copy_;
    raw_rest_ = {};
    is_plain_ = is_in_source_ = false;
    constexpr std::size_t reach = 1 << 16;
    const std::string_view ahead = lines_.peek(reach).substr(0, reach);
    return ahead.substr(find_brace(ahead)).starts_with('}');
}

std::string_view PgnScanner::take_prose() {
    const std::size_t token_size = from_token_.size() - rest_.size();
    // A whole file may be one line.
    const std::string_view ahead = rest_.substr(0, 4096);
    std::size_t length = std::min(find_tag(ahead), find_brace(ahead));
    // A heading may name an opening's moves, but only a game has a result.
    if (ends_in_result(rest_)) {
        for (std::size_t at = ahead.find(" 1."); at < length; at = ahead.find(" 1.", at + 1)) {
            if (opens_movetext(rest_.substr(at + 1))) length = at;
        }
    }
    rest_.remove_prefix(length);
    return trim(from_token_.substr(0, token_size + length));
}

/// Rewrites the line as far as its next tag, or the next comment that is kept. Their text must stay as it is.
void PgnScanner::make_plain() {
    std::string_view part = annotations_ == nullptr ? rest_ : rest_.substr(0, find_either(rest_, '{', ';'));
    part = part.substr(0, find_tag(part));
    raw_rest_ = rest_.substr(part.size());
    const std::string lettered = letters_.without_figurines(part);
    plain_ = annotations_ == nullptr ? plain_notation(lettered) : plain_movetext(lettered);
    rest_ = plain_;
    is_plain_ = true;
    is_in_source_ = false;
}

}  // namespace korol
