#include "protocol/notation/move_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "engine/chess/castling.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Coordinates = std::array<char, 5>;

[[gnu::always_inline]] inline Square written_target(Move move, Notation notation) {
    const bool king_jumps = move.is_castling() && notation == Notation::uci && Castling::of(move).is_standard();
    return king_jumps ? destination(move) : move.to();
}

/// The last character is zero unless the move promotes.
[[gnu::always_inline]] inline Coordinates coordinates(Move move, Notation notation) {
    const Square from = move.from();
    const Square to = written_target(move, notation);
    return {file_letter(file_of(from)), rank_digit(rank_of(from)), file_letter(file_of(to)), rank_digit(rank_of(to)),
            move.is_promotion() ? to_lower(letter(move.promoted())) : '\0'};
}

std::string_view spelled(const Coordinates& text) { return {text.data(), text.back() == '\0' ? 4U : 5U}; }

std::uint32_t sort_key(const Coordinates& text) {
    std::uint32_t key = 0;
    for (const char c : text) key = key << 5 | (c & 31);
    return key;
}

/// Gives the moves' coordinates to a function, sorted as text.
void for_each_in_order(std::span<const Move> moves, Notation notation, auto use) {
    // The moves of one piece need no sorting: a set puts their targets in order.
    SquareSet origins;
    SquareSet targets;
    for (const Move move : moves) {
        origins |= move.from();
        targets |= written_target(move, notation);
    }
    if (origins.single() && !moves[0].is_promotion()) {
        for (const Square to : in_text_order(targets)) use(coordinates({origins.first(), to}, notation));
        return;
    }
    SmallList<Coordinates, max_moves> texts;
    for (const Move move : moves) texts.push_back(coordinates(move, notation));
    std::ranges::sort(texts, {}, sort_key);
    for (const Coordinates& text : texts) use(text);
}

[[gnu::flatten]] void append_coordinates(std::string& out, std::span<const Move> moves, Notation notation) {
    std::array<char, 6 * max_moves> list;
    char* end = list.data();
    for_each_in_order(moves, notation, [&](const Coordinates& text) {
        std::memcpy(end, text.data(), text.size());
        end += spelled(text).size();
        *end++ = ' ';
    });
    out.append(list.data(), end - list.data() - 1);
}

/// As little of the starting square as tells the move from others of the same piece to the same square.
std::string_view origin_hint(const Position& position, Move move) {
    SquareSet rivals;
    for (const Move other :
         moves_of(position, position.board().men(position.board().piece_on(move.from())) - move.from())) {
        if (other.to() == move.to()) rivals |= other.from();
    }
    const std::string_view origin = name(move.from());
    if (rivals.empty()) return {};
    if (!rivals.meets(SquareSet::file(file_of(move.from())))) return origin.substr(0, 1);
    return rivals.meets(SquareSet::rank(rank_of(move.from()))) ? origin : origin.substr(1);
}

std::string_view check_sign(Position position, Move move) {
    if (position.board().color_on(move.from()) != position.turn()) {
        if (position.in_check()) return {};
        position.play_null_move();
    }
    position.play(move);
    if (!position.in_check()) return {};
    return has_legal_move(position) ? "+" : "#";
}

std::string san(const Position& position, Move move) {
    if (move.is_castling()) {
        return fmt::format("{}{}", Castling::of(move).wing() == Wing::king ? "O-O" : "O-O-O",
                           check_sign(position, move));
    }
    const Role role = position.board().role_on(move.from());
    const bool takes = position.board().occupied().contains(move.to()) || move.is_en_passant();
    std::string text;
    if (role != Role::pawn) text.append(1, letter(role)).append(origin_hint(position, move));
    if (role == Role::pawn && takes) text += file_letter(file_of(move.from()));
    if (takes) text += 'x';
    text += name(move.to());
    if (move.is_promotion()) text += {'=', letter(move.promoted())};
    return text.append(check_sign(position, move));
}

}  // namespace

std::string move_text(const Position& position, Move move, Notation notation) {
    if (!move) return notation == Notation::san ? "--" : "0000";
    return notation == Notation::san ? san(position, move) : std::string{spelled(coordinates(move, notation))};
}

std::vector<std::string> move_names(const Position& position, std::span<const Move> moves, Notation notation) {
    std::vector<std::string> texts;
    for (const Move move : moves) texts.push_back(move_text(position, move, notation));
    std::ranges::sort(texts);
    return texts;
}

void append_move_list(std::string& out, const Position& position, std::span<const Move> moves, Notation notation) {
    if (moves.empty()) {
        out += "none";
    } else if (notation == Notation::san) {
        out += fmt::to_string(fmt::join(move_names(position, moves, notation), " "));
    } else {
        append_coordinates(out, moves, notation);
    }
}

void append_move_list(std::string& out, const KingTargets& targets, Notation notation) {
    SquareSet written = targets.steps;
    for (const Square rook : targets.castling_rooks)
        written |= written_target(Castling{targets.king, rook}.move(), notation);
    // The first move takes the place of this word.
    std::array<char, 5 * 10> list{"none"};
    char* end = list.data();
    for (const Square turned : written.transposed()) {
        end = std::ranges::copy(name(targets.king), end).out;
        *end++ = file_letter(rank_of(turned));
        *end++ = rank_digit(file_of(turned));
        *end++ = ' ';
    }
    out.append(list.data(), std::max<std::ptrdiff_t>(end - list.data() - 1, 4));
}

void write_moves(JsonWriter& json, std::span<const Move> moves, Notation notation) {
    json.array([&] { for_each_in_order(moves, notation, [&](const Coordinates& text) { json.text(spelled(text)); }); });
}

std::string move_number_text(const Position& position) {
    return fmt::format("{}{}", position.diagram().move_number, position.turn() == Color::white ? "." : "...");
}

std::string line_text(Position position, std::span<const Move> moves, Notation notation) {
    std::string text;
    for (const Move move : moves) {
        const bool white = position.turn() == Color::white;
        const bool numbered = notation == Notation::san && (white || text.empty());
        if (!text.empty()) text += ' ';
        if (numbered) text += move_number_text(position) + ' ';
        text += move_text(position, move, notation);
        position.play_or_pass(move);
    }
    return text;
}

std::string unnumbered_line(Position position, std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        text.append(text.empty() ? "" : " ").append(move_text(position, move, Notation::san));
        position.play(move);
    }
    return text;
}

void write_sequence(JsonWriter& json, std::span<const Move> moves, Notation notation) {
    json.array(moves, [&](Move move) { json.text(move ? spelled(coordinates(move, notation)) : "0000"); });
}

void write_move(JsonWriter& json, Move move, Notation notation) {
    move ? json.text(spelled(coordinates(move, notation))) : json.null();
}

}  // namespace korol
