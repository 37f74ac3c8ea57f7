#include "protocol/formats/pgn/tags.hpp"

#include <algorithm>

#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::string_view curly_opening = "\u201c";
constexpr std::string_view curly_closing = "\u201d";

std::string_view take_tag_name(std::string_view& text) {
    text = trim_left(text);
    if (text.empty() || (!is_letter(text.front()) && !is_digit(text.front()))) return {};
    const std::string_view name =
        take_while(text, [](char c) { return !is_blank(c) && c != '"' && c != '[' && c != ']' && is_ascii(c); });
    text = trim_left(text);
    return name;
}

bool skip_after_blanks(std::string_view& text, std::string_view sign) {
    text = trim_left(text);
    return skip(text, sign);
}

bool bracket_follows(std::string_view text, std::size_t at) { return trim_left(text.substr(at)).starts_with(']'); }

/// The first quote that no backslash escapes.
std::size_t find_bare_quote(std::string_view text) {
    for (std::size_t from = 0; from < text.size(); from += 2) {
        from += find_either(text.substr(from), '"', '\\');
        if (from < text.size() && text[from] == '"') return from;
    }
    return text.size();
}

/// People leave inner quotes unescaped, so a value ends only at a quote that a bracket follows.
std::optional<std::size_t> find_closing(std::string_view text, std::string_view quote) {
    std::optional<std::size_t> end;
    for (std::size_t at = text.find(quote); at != std::string_view::npos; at = text.find(quote, at + 1)) {
        if (!bracket_follows(text, at + quote.size())) continue;
        end = at;
        const std::size_t backslashes = at - (text.substr(0, at).find_last_not_of('\\') + 1);
        if (backslashes % 2 == 0) break;
    }
    return end;
}

/// Takes a value that has inner quotes, or lacks its closing quote or bracket.
void take_loose_value(std::string_view& text, std::string_view closing, PgnTag& tag) {
    const std::string_view extent = text.substr(0, find_tag(text));
    if (const auto end = find_closing(extent, closing)) {
        tag.value = extent.substr(0, *end);
        tag.has_slip |= std::ranges::count(tag.value, '"') % 2 != 0;
        return text.remove_prefix(text.find(']', *end) + 1);
    }
    const std::size_t last = extent.find_last_not_of(" \t");
    const bool fills_extent = last != std::string_view::npos && (extent[last] == ']' || extent[last] == '"');
    tag.value = extent.substr(0, fills_extent ? last : extent.find_first_of("\"]"));
    tag.has_slip = true;
    text.remove_prefix(std::min(tag.value.size() + 1, extent.size()));
}

}  // namespace

std::string PgnTag::text() const {
    if (value.find('\\') == std::string_view::npos) return std::string{value};
    std::string plain;
    for (std::string_view rest = value; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.starts_with("\\\\") || rest.starts_with("\\\"")) rest.remove_prefix(1);
        plain += rest.front();
    }
    return plain;
}

bool opens_tag(std::string_view text) {
    return skip(text, "[") && !take_tag_name(text).empty() &&
           (text.starts_with('"') || text.starts_with(curly_opening));
}

std::size_t find_tag(std::string_view text) {
    std::size_t at = text.find('[');
    while (at != std::string_view::npos && !opens_tag(text.substr(at))) at = text.find('[', at + 1);
    return std::min(at, text.size());
}

std::optional<PgnTag> take_tag(std::string_view& text) {
    std::string_view rest = text;
    const bool has_bracket = skip(rest, "[");
    const bool doubled = skip_after_blanks(rest, "[");
    PgnTag tag{.name = take_tag_name(rest), .value = {}, .has_slip = !has_bracket || doubled};
    if (tag.name.ends_with(':') || tag.name.ends_with('=')) {
        tag.name.remove_suffix(1);
        tag.has_slip = true;
    }
    const bool curly = skip(rest, curly_opening);
    const bool has_quote = curly || skip(rest, "\"");
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    if (tag.name.empty() || (!has_bracket && !(has_quote && std::ranges::all_of(tag.name, is_plain))))
        return std::nullopt;

    // Without its opening quote it might be any text in brackets, so the end must be right, and near.
    const std::size_t end = find_bare_quote(has_quote ? rest : rest.substr(0, find_tag(rest.substr(0, 255))));
    if (!curly && rest.substr(end).starts_with('"') && bracket_follows(rest, end + 1)) {
        tag.value = rest.substr(0, end);
        tag.has_slip |= !has_quote;
        rest.remove_prefix(rest.find(']', end) + 1);
    } else if (has_bracket && has_quote) {
        take_loose_value(rest, curly ? curly_closing : "\"", tag);
    } else {
        return std::nullopt;
    }
    tag.has_slip |= skip_after_blanks(rest, "]");
    text = rest;
    return tag;
}

std::size_t take_plain_tag(std::string_view text, PgnTag& tag) {
    if (text.size() < 2 * ByteBlock::size || text[0] != '[' || !is_upper(text[1])) return 0;
    const ByteBlock name{&text[1]};
    const std::size_t letters = std::countr_one(name.within('a', 'z') | name.within('A', 'Z'));
    if (text[letters + 1] != ' ' || text[letters + 2] != '"') return 0;

    const std::size_t start = letters + 3;
    for (std::size_t end = start; end + 2 * ByteBlock::size <= text.size(); end += ByteBlock::size) {
        const unsigned stops = ByteBlock{&text[end]}.among('"', '\\', '\n', '\r');
        if (stops == 0) continue;
        end += std::countr_zero(stops);
        const std::size_t last = end + 2 + std::size_t{text[end + 2] == '\r'};
        if (text[end] != '"' || text[end + 1] != ']' || text[last] != '\n') return 0;
        tag = {.name = {&text[1], letters}, .value = {&text[start], end - start}, .is_plain = true};
        return last + 1;
    }
    return 0;
}

std::optional<PgnTag> unquoted_tag(std::string_view bracketed) {
    if (!skip(bracketed, "[") || !bracketed.ends_with(']')) return std::nullopt;
    bracketed.remove_suffix(1);
    const std::string_view name = take_tag_name(bracketed);
    return name.empty() ? std::nullopt : std::optional{PgnTag{name, trim(bracketed), true}};
}

bool names_chess960(std::string_view variant) {
    return is_spelled_as(variant, {"chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc",
                                   "freestyle", "wild/fr"});
}

bool names_other_variant(std::string_view variant) {
    return is_spelled_as(variant, {"antichess", "atomic", "bughouse", "capablanca", "crazyhouse", "duck", "duckchess",
                                   "fogofwar", "giveaway", "horde", "kingofthehill", "koth", "losers", "racingkings",
                                   "seirawan", "suicide", "threecheck", "3check"});
}

bool names_standard_chess(std::string_view variant) {
    return is_spelled_as(variant, {"", "?", "standard", "standardchess", "chess", "normal", "regular", "orthodox",
                                   "classic", "classical", "fromposition", "oddschess"});
}

}  // namespace korol
