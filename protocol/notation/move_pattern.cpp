#include "protocol/notation/move_pattern.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

std::optional<Wing> read_castling_sign(std::string_view text) {
    int circles = 0;
    for (const char c : text) {
        if (c != '-' && c != '0' && to_lower(c) != 'o') return std::nullopt;
        circles += int{c != '-'};
    }
    if (circles != 2 && circles != 3) return std::nullopt;
    return circles == 2 ? Wing::king : Wing::queen;
}

/// Reads what stands before the target square.
bool read_origin(std::string_view text, MovePattern& pattern) {
    // "B2" is a bishop on the second rank, but with any other capital such a pair is a square.
    if (const auto from = to_square(text); from && text.front() != 'B') {
        pattern.from = SquareSet{*from};
        return true;
    }
    // "b" is a file. "P" is a pawn in English but a knight in Dutch, so it is refused.
    const auto role = text.empty() || text.front() == 'b' ? std::nullopt : to_role(text.front());
    if (role == Role::pawn) return false;
    if (role) text.remove_prefix(1);
    pattern.role = role.value_or(Role::pawn);

    int file = -1;
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'h') {
        file = text.front() - 'a';
        pattern.from = SquareSet::file(file);
        text.remove_prefix(1);
    }
    if (!role) {
        if (file < 0) pattern.from = SquareSet::file(file_of(pattern.to));
        return text.empty() && (file < 0 || gap(file, file_of(pattern.to)) == 1);
    }
    if (text.size() == 1 && text.front() >= '1' && text.front() <= '8') {
        pattern.from &= SquareSet::rank(text.front() - '1');
        return true;
    }
    return text.empty();
}

bool read_into(std::string_view text, MovePattern& pattern) {
    // Most moves are as simple as e4 or Nf3.
    if (const auto to = text.size() - 2 <= 1 ? to_square({&text.back() - 1, 2}) : std::nullopt) {
        const auto role = text.size() == 2 ? Role::pawn : to_role(text.front());
        if (text.size() == 2 || (role > Role::pawn && is_upper(text.front()))) {
            pattern.role = role;
            pattern.from = text.size() == 2 ? SquareSet::file(file_of(*to)) : SquareSet::all();
            pattern.to = *to;
            return true;
        }
    }

    while (drop_last(text, "+#!?")) {
    }
    // German books put a capture's colon last, and Russian ones an x for mate.
    const bool ends_in_colon = drop_last(text, ":");
    drop_last(text, "xX");
    pattern.castling = read_castling_sign(text);
    if (pattern.castling) return true;

    if (!text.empty() && !is_digit(text.back())) {
        pattern.promotion = to_role(text.back());
        if (!pattern.promotion) return false;
        text.remove_suffix(1);
        drop_last(text, "=/");
    }
    const auto to = text.size() < 2 ? std::nullopt : to_square(text.substr(text.size() - 2));
    if (!to) return false;
    pattern.to = *to;
    const bool shouted = is_upper(text[text.size() - 2]);
    text.remove_suffix(2);
    pattern.says_capture = drop_last(text, "xX:") || ends_in_colon;
    drop_last(text, "-");

    // In "B2B4" the capital is a file, as the one in the target shows.
    if (const auto from = shouted ? to_square(text) : std::nullopt) {
        pattern.from = SquareSet{*from};
        return true;
    }
    return read_origin(text, pattern);
}

}  // namespace

std::optional<MovePattern> read_pattern(std::string_view text) {
    // It is filled in where it is returned: copying bytes that were just written one by one stalls the processor.
    std::optional<MovePattern> pattern{std::in_place};
    if (!read_into(text, *pattern)) pattern.reset();
    return pattern;
}

std::optional<MovePattern> read_pattern(std::string_view text, const Letters& letters) {
    if (const auto usual = &letters == &english_letters ? read_pattern(text) : std::nullopt) return usual;
    const auto english = english_spelling(text, letters);
    return english ? read_pattern(*english) : std::nullopt;
}

std::optional<std::string> english_spelling(std::string_view text, const Letters& letters) {
    constexpr std::size_t longest_move = 64;
    const std::string plain = plain_notation(letters.without_figurines(text.substr(0, longest_move)));
    const auto english = &letters == &english_letters ? with_latin_twins(plain) : letters.to_english(plain);
    return english && read_pattern(*english) ? english : std::nullopt;
}

std::vector<MovePattern> read_capture_by_files(std::string_view text, const Letters& letters) {
    const auto take_file = [](std::string_view& rest) {
        const std::string_view before = rest;
        if (!rest.empty()) take_character(rest);
        const std::string file = with_latin_twins(before.substr(0, before.size() - rest.size()));
        return file.size() == 1 && file >= "a" && file <= "h" ? file : "";
    };
    const std::string from = take_file(text);
    for (const std::string_view sign : {"x", ":", "\u0445", "\u00d7"}) skip(text, sign);
    const std::string to = take_file(text);
    if (from.empty() || to.empty()) return {};

    std::vector<MovePattern> patterns;
    std::string move = (from + 'x' + to + '1').append(text);
    for (char& rank = move[3]; rank <= '8'; ++rank) {
        const auto pattern = read_pattern(move, letters);
        if (pattern && pattern->role == Role::pawn) patterns.push_back(*pattern);
    }
    return patterns;
}

bool looks_like_move(std::string_view word) {
    const auto reads = [&](const Letters* letters) { return read_pattern(word, *letters).has_value(); };
    return std::ranges::any_of(all_letters(), reads);
}

std::optional<Wing> castling_meant(const Position& position, const MovePattern& pattern) {
    if (pattern.castling || !pattern.from.single()) return pattern.castling;
    const Color us = position.turn();
    const Square king = position.king(us);
    if (!pattern.from.contains(king) || pattern.role.value_or(Role::king) != Role::king || pattern.promotion)
        return std::nullopt;

    const Wing wing = pattern.to > king ? Wing::king : Wing::queen;
    const Castling standard = Castling::standard(us, wing);
    const bool jumps = king == standard.king && pattern.to == standard.king_target();
    return jumps || position.castling_rooks(us).contains(pattern.to) ? std::optional{wing} : std::nullopt;
}

MoveList near_matches(const Position& position, const MovePattern& pattern) {
    const Color us = position.turn();
    if (const auto wing = castling_meant(position, pattern)) {
        const Square king = position.king(us);
        return legal_moves(position, SquareSet{king}, position.castling_rooks(us) & wing_squares(king, *wing));
    }
    const SquareSet movers = pattern.role ? position.board().men(us, *pattern.role) : position.board().men(us);
    return legal_moves(position, movers & pattern.from, SquareSet{pattern.to} - position.board().men(us));
}

Move find_move(const Position& position, const MovePattern& pattern) {
    // Nearly every move of a game is plain, and only one man can make it.
    if (pattern.role && !pattern.promotion && !(pattern.role == Role::pawn && back_ranks.contains(pattern.to))) {
        const SquareSet origins = legal_origins(position, *pattern.role, pattern.to) & pattern.from;
        const bool takes = position.board().occupied().contains(pattern.to);
        if (origins.single() && (takes || !pattern.says_capture)) return {origins.first(), pattern.to};
    }

    Move found = Move::none();
    for (const Move move : near_matches(position, pattern)) {
        const auto promotion = move.is_promotion() ? std::optional{move.promoted()} : std::nullopt;
        if (promotion != pattern.promotion || (pattern.says_capture && !position.is_capture(move))) continue;
        if (found) return Move::none();
        found = move;
    }
    return found;
}

}  // namespace korol
