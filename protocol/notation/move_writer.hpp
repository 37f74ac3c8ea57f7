#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/chess/movegen.hpp"
#include "protocol/notation/variant.hpp"
#include "protocol/text/json_writer.hpp"

namespace korol {

enum class Notation : std::uint8_t {
    /// Standard castling is e1g1. A Chess960 castling is the king taking its rook.
    uci,
    /// All castling is the king taking its rook.
    uci_chess960,
    san,
};

/// A person reads SAN, and a program coordinates.
constexpr Notation notation_for(Variant variant, bool for_person = false) {
    if (for_person) return Notation::san;
    return variant == Variant::chess960 ? Notation::uci_chess960 : Notation::uci;
}

/// Also takes a move of the waiting side, as `moves_of` gives it, and `Move::none()` for a null move.
std::string move_text(const Position& position, Move move, Notation notation);

/// Alternatives from one position, sorted as text.
std::vector<std::string> move_names(const Position& position, std::span<const Move> moves, Notation notation);

/// The same, parted by blanks; or "none". It allocates nothing but room in `out`.
void append_move_list(std::string& out, const Position& position, std::span<const Move> moves, Notation notation);
/// Requires a notation of coordinates.
void append_move_list(std::string& out, const KingTargets& targets, Notation notation);
/// The same as an array. Requires a notation of coordinates.
void write_moves(JsonWriter& json, std::span<const Move> moves, Notation notation);

/// "12." for White, and "12..." for Black.
std::string move_number_text(const Position& position);

/// Moves that follow one another. In SAN they are numbered.
std::string line_text(Position position, std::span<const Move> moves, Notation notation);
/// In SAN, as EPD has it.
std::string unnumbered_line(Position position, std::span<const Move> moves);
/// A line as an array. Requires a notation of coordinates, as the next does.
void write_sequence(JsonWriter& json, std::span<const Move> moves, Notation notation);
/// Null for `Move::none()`.
void write_move(JsonWriter& json, Move move, Notation notation);

}  // namespace korol
