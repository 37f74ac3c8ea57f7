#include "protocol/notation/fen_finder.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

bool is_board_character(char c) { return is_digit(c) || to_role(c).has_value(); }
bool is_word_character(char c) { return is_digit(c) || is_letter(c); }

/// Where the first run of five or more parts between slashes starts, if at least four of them could be ranks.
std::optional<std::size_t> find_board(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        take_while(rest, [](char c) { return !is_word_character(c); });
        const std::size_t start = text.size() - rest.size();
        int parts = 0;
        int ranks = 0;
        do {
            ++parts;
            const std::string_view part = take_while(rest, is_word_character);
            ranks += int{!part.empty() && std::ranges::all_of(part, is_board_character)};
        } while (skip(rest, "/"));
        if (parts >= 5 && ranks >= 4) return start;
    }
    return std::nullopt;
}

std::string percent_decoded(std::string_view link) {
    std::string text;
    for (; !link.empty(); link.remove_prefix(1)) {
        const auto byte =
            link.size() > 2 && link[0] == '%' ? to_number<unsigned char>(link.substr(1, 2), 16) : std::nullopt;
        const char plain = link[0] == '+' ? ' ' : link[0];
        text += byte ? static_cast<char>(*byte) : plain;
        if (byte) link.remove_prefix(2);
    }
    return text;
}

std::optional<std::string> fen_in_link(std::string_view text) {
    text = trim(text);
    const std::string_view head = text.substr(0, text.find('/'));
    if (!head.ends_with("http:") && !head.ends_with("https:") && !head.ends_with(".org") && !head.ends_with(".com")) {
        return std::nullopt;
    }
    const std::string link = percent_decoded(text);
    const auto start = find_board(link);
    if (!start) return std::nullopt;

    // The parts of the path before the board look like further ranks.
    std::string_view fen = std::string_view{link}.substr(*start);
    while (!std::ranges::all_of(fen.substr(0, fen.find('/')), is_board_character)) fen.remove_prefix(fen.find('/') + 1);
    return std::string{fen.substr(0, fen.find_first_of("?#&"))};
}

bool is_filler(char c) { return is_blank(c) || std::string_view{"\"'`,;:.=()[]-*"}.find(c) != std::string_view::npos; }

std::string meaningful_label(std::string_view before) {
    const std::string plain = plain_notation(before);
    std::string_view label = plain;
    take_while(label, is_filler);
    while (!label.empty() && is_filler(label.back())) label.remove_suffix(1);
    const bool says_nothing =
        same_word(label, "fen") || same_word(label, "position fen") || std::ranges::all_of(label, is_digit);
    return says_nothing ? "" : std::string{label};
}

}  // namespace

bool has_board(std::string_view text) { return find_board(text) || fen_in_link(text); }

bool resembles_fen(std::string_view text) {
    int ranks = 0;
    bool has_king = false;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(std::min<std::size_t>(rest.size(), 1))) {
        const std::string_view part = take_while(rest, is_word_character);
        if (part.empty()) continue;
        const bool is_rank = std::ranges::all_of(part, is_board_character);
        ranks = is_rank ? ranks + 1 : 0;
        has_king = is_rank && (has_king || part.find_first_of("Kk") != std::string_view::npos);
        if (ranks >= 6 && has_king) return true;
    }
    constexpr std::array<std::string_view, 4> tails{" w - -", " b - -", " w KQkq ", " b KQkq "};
    return has_board(text) ||
           std::ranges::any_of(tails, [&](auto tail) { return text.find(tail) != std::string_view::npos; });
}

FoundFen find_fen(std::string_view text) {
    if (auto fen = fen_in_link(text)) return {.label = {}, .text = std::move(*fen)};
    const std::size_t start = find_board(text).value_or(0);
    // A word that runs into the board is a garbled first rank rather than a label.
    const std::size_t word = start == 0 ? 0 : text.find_last_of(" \t", start) + 1;
    const bool garbled = text.substr(word, start - word).find('/') != std::string_view::npos;
    const std::size_t cut = garbled ? word : start;
    return {.label = meaningful_label(text.substr(0, cut)), .text = std::string{trim(text.substr(cut))}};
}

bool is_common_opcode(std::string_view word) {
    constexpr std::array<std::string_view, 8> opcodes{"bm", "am", "id", "pv", "dm", "hmvc", "fmvn", "c0"};
    return std::ranges::find(opcodes, word) != opcodes.end();
}

bool is_only_punctuation(std::string_view text) {
    return text.empty() || std::ranges::all_of(plain_notation(text), is_filler);
}

}  // namespace korol
