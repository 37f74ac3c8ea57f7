#include "protocol/notation/move_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/chess/castling.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Coordinates = std::array<char, 5>;

/// The last character is zero unless the move promotes.
[[gnu::always_inline]] inline Coordinates coordinates(Move move, Notation notation) {
    const bool king_jumps = move.is_castling() && notation == Notation::uci && Castling::of(move).is_standard();
    const Square from = move.from();
    const Square to = king_jumps ? destination(move) : move.to();
    return {file_letter(file_of(from)), rank_digit(rank_of(from)), file_letter(file_of(to)), rank_digit(rank_of(to)),
            move.is_promotion() ? to_lower(letter(move.promoted())) : '\0'};
}

std::string_view spelled(const Coordinates& text) { return {text.data(), text.back() == '\0' ? 4U : 5U}; }

/// Each move goes straight to its place in the sorted text. For short lists, counting beats a sort's branches.
void append_coordinates(std::string& out, const MoveList& moves, Notation notation) {
    SmallList<Coordinates, max_moves> texts;
    SmallList<std::uint32_t, max_moves> order;
    std::size_t length = 0;
    for (const Move move : moves) {
        texts.push_back(coordinates(move, notation));
        std::uint32_t key = 0;
        for (const char c : texts.back()) key = key << 5 | (c & 31);
        // The lowest bits hold the width, which never decides the order.
        const std::size_t width = spelled(texts.back()).size() + 1;
        order.push_back(key << 3 | static_cast<std::uint32_t>(width));
        length += width;
    }

    const std::size_t start = out.size();
    out.append(length, ' ');
    for (std::size_t i = 0; i < texts.size(); ++i) {
        std::uint32_t offset = 0;
        for (const std::uint32_t other : order) offset += other < order[i] ? other & 7 : 0;
        std::copy_n(texts[i].begin(), 4, &out[start + offset]);
        if (texts[i].back() != '\0') out[start + offset + 4] = texts[i].back();
    }
    out.pop_back();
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

std::vector<std::string> move_names(const Position& position, const MoveList& moves, Notation notation) {
    std::vector<std::string> texts;
    for (const Move move : moves) texts.push_back(move_text(position, move, notation));
    std::ranges::sort(texts);
    return texts;
}

void append_move_list(std::string& out, const Position& position, const MoveList& moves, Notation notation) {
    if (moves.empty()) {
        out += "none";
    } else if (notation == Notation::san) {
        out += fmt::to_string(fmt::join(move_names(position, moves, notation), " "));
    } else {
        append_coordinates(out, moves, notation);
    }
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

}  // namespace korol
