#include "protocol/formats/pgn/parts.hpp"

#include "protocol/formats/pgn/tags.hpp"
#include "protocol/formats/pgn/words.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Whether the line is surely movetext that ends in a result: no tag, prose or comment that only looks so.
bool is_end_of_game(std::string_view line) {
    const std::string_view result = line.substr(line.rfind(' ') + 1);
    if (result != "1-0" && result != "0-1" && result != "1/2-1/2" && result != "*") return false;
    const std::string_view first = first_word(line);
    if (first == result) return line == result;
    const bool may_be_other =
        first.starts_with('%') || first.starts_with('[') || find_either(line, ';', '"') < line.size();
    return !may_be_other && is_ascii(first.front()) && mentions_move(line.substr(0, 200));
}

bool ends_with_a_game(std::string_view text) {
    const std::string_view kept = text.substr(0, text.find_last_not_of("\r\n") + 1);
    const bool has_empty_line = std::ranges::count(text.substr(kept.size()), '\n') >= 2;
    const std::size_t opening = kept.find('{') == std::string_view::npos ? std::string_view::npos : kept.rfind('{');
    const bool is_in_comment = opening != std::string_view::npos && kept.find('}', opening) == std::string_view::npos;
    return has_empty_line && !is_in_comment && is_end_of_game(kept.substr(kept.find_last_of("\r\n") + 1));
}

}  // namespace

std::optional<std::size_t> find_pgn_cut(std::string_view text, std::size_t from) {
    constexpr std::string_view opening = "\n[Event \"";
    // Each try may look back over the whole text.
    constexpr int most_tries = 16;
    std::size_t at = text.find(opening, from);
    for (int tries = 0; at != std::string_view::npos && tries < most_tries; at = text.find(opening, at), ++tries) {
        std::string_view rest = text.substr(++at);
        std::string_view line = take_line(rest);
        if (!rest.empty() && take_tag(line) && ends_with_a_game(text.substr(0, at))) return at;
    }
    return std::nullopt;
}

}  // namespace korol
