#include "protocol/teaching/pupil_result.hpp"

#include <fmt/format.h>

#include "protocol/formats/reader.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::string_view opening = "Korol:";
constexpr std::size_t longest_result = 2000;
/// In its two names.
constexpr std::size_t most_breaks = 14;

/// As web/result.js has it.
std::string checksum_of(const PupilResult& result) {
    std::string text = fmt::format("{}; {}", result.pupil, result.lesson);
    for (const auto& [topic, right, asked] : result.scores) text += fmt::format("; {} {}/{}", topic, right, asked);
    std::uint32_t hash = 0x811c9dc5;
    const auto unless_fragile = [](std::optional<char32_t> c, std::string_view bytes) {
        return std::u32string_view{U"*_~`'\"-‘’“”ʼ–—"}.find(c.value_or(U' ')) == std::u32string_view::npos ? bytes : "";
    };
    for (const char c : rewrite(text, unless_fragile)) hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193;
    return fmt::format("{:06x}", hash & 0xffffff);
}

std::string without_blanks(std::string_view text) { return fmt::to_string(fmt::join(split_words(text), "")); }

std::optional<PupilResult::Score> read_score(std::string_view field) {
    const std::string text = without_blanks(field);
    std::string_view rest = text;
    const std::string_view topic = take_while(rest, [](char c) { return is_letter(c) || c == '-'; });
    const auto right = to_number<std::uint64_t>(take_while(rest, is_digit));
    const auto asked = skip(rest, "/") ? to_number<std::uint64_t>(rest) : std::nullopt;
    if (topic.empty() || !right || !asked || *right > *asked) return std::nullopt;
    return PupilResult::Score{std::string{topic}, *right, *asked};
}

/// Each bit of `spaces`, which is used up, says of one line break whether it was a space.
std::string joined(std::string_view field, unsigned& spaces) {
    std::string name;
    for (const char c : trim(field)) {
        const bool is_space = c == '\n' ? (std::exchange(spaces, spaces >> 1) & 1) != 0 : is_blank(c);
        if (is_space ? !name.ends_with(' ') : c != '\n') name += is_space ? ' ' : c;
    }
    return name;
}

/// `text` is what stands between the brackets, after the opening word.
Result<PupilResult> read_result_text(std::string_view text) {
    if (!is_utf8(text)) return fail(say::result_not_utf8);
    const std::vector<std::string_view> fields = split(text, ';');
    if (fields.size() < 4) return fail(say::result_is_damaged);
    PupilResult result;
    for (const std::string_view field : std::span{fields}.subspan(2, fields.size() - 3)) {
        const auto score = read_score(field);
        if (!score) return fail(say::result_is_damaged);
        result.scores.push_back(*score);
    }
    const auto breaks = std::ranges::count(trim(fields[0]), '\n') + std::ranges::count(trim(fields[1]), '\n');
    for (unsigned guess = 0; std::cmp_less_equal(breaks, most_breaks) && guess < 1U << breaks; ++guess) {
        unsigned spaces = ~guess;
        result.pupil = joined(fields[0], spaces);
        result.lesson = joined(fields[1], spaces);
        if (same_word(checksum_of(result), without_blanks(fields.back()))) return result;
    }
    return fail(say::result_is_changed(echo(fmt::to_string(fmt::join(split_words(fields[0]), " ")))));
}

/// Without the marks of a quotation, and with plain spaces.
std::string plain_line(std::string_view line) {
    const std::string plain = rewrite(line, [](std::optional<char32_t> c, std::string_view bytes) {
        const bool is_invisible = c == U'\u200b' || c == U'\u200e' || c == U'\u200f' || c == U'\ufeff';
        return std::string{c == U'\u00a0' || c == U'\u202f' ? " " : is_invisible ? "" : bytes};
    });
    std::string_view rest = plain;
    take_while(rest, [](char c) { return is_blank(c) || c == '>'; });
    return std::string{trim(rest)};
}

/// Follows a chat a character at a time, since even the opening word may be broken.
class ChatReader {
public:
    explicit ChatReader(std::function<void(std::size_t, const Result<PupilResult>&)> take) : take_(std::move(take)) {}

    void read(char c, std::size_t line) {
        if (c == '[' || text_.size() > longest_result) give_up();
        if (matched_ == opening.size()) {
            if (c != ']') return text_.push_back(c);
            if (is_meant()) take_(line_, read_result_text(text_));
            matched_ = 0;
            text_.clear();
        } else if (c != '\n') {
            if (c == opening.front()) {
                has_bracket_ = last_ == '[';
                line_ = has_bracket_ ? last_line_ : line;
            }
            matched_ = c == opening[matched_] ? matched_ + 1 : std::size_t{c == opening.front()};
            last_ = c;
            last_line_ = line;
        }
    }

    void give_up() {
        if (matched_ == opening.size() && is_meant()) take_(line_, fail(say::result_is_cut_off));
        matched_ = 0;
        text_.clear();
    }

private:
    /// A finger may miss the bracket as it selects. But the word alone may be just a word.
    [[nodiscard]] bool is_meant() const {
        const std::vector<std::string_view> fields = split(text_, ';');
        return has_bracket_ || (fields.size() > 2 && read_score(fields[2]));
    }

    std::function<void(std::size_t, const Result<PupilResult>&)> take_;
    /// Of the opening word.
    std::size_t matched_ = 0;
    std::size_t line_ = 0, last_line_ = 0;
    char last_ = ' ';
    bool has_bracket_ = false;
    std::string text_;
};

}  // namespace

void read_results(LineSource& chat, const std::function<void(std::size_t line, const Result<PupilResult>&)>& take) {
    ChatReader reader{take};
    while (const auto line = chat.next()) {
        if (line->too_long) take(chat.number(), record_too_large());
        const std::string text = plain_line(line->text);
        if (text.empty()) continue;
        for (const char c : text + '\n') reader.read(c, chat.number());
    }
    reader.give_up();
}

}  // namespace korol
