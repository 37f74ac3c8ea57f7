#pragma once

#include <optional>
#include <vector>

#include "engine/chess/diagram.hpp"
#include "engine/chess/move.hpp"

namespace korol {

/// A move taken back.
struct Retraction {
    /// As it was played.
    Move move = Move::none();
    std::optional<Role> victim{};

    bool operator==(const Retraction&) const = default;
};

/// What it means that a diagram has no en passant square.
enum class EnPassantField : std::uint8_t {
    /// No such capture is legal, as in a FEN.
    exact,
    /// Nothing is known, as in a predecessor.
    unknown,
};

/// Takes a move of `mover` back. Castling must be that of standard chess.
void retract(Board& board, Color mover, Retraction retraction);

/// It has the rights of the diagram and those that the move used. It may have had more, which the move gave up.
Diagram predecessor(const Diagram& diagram, Retraction retraction);

/// Every last move of standard chess that leads to a playable diagram from another, in which no side has more
/// than 16 men or 8 pawns.
std::vector<Retraction> retractions(const Diagram& diagram, EnPassantField field);

/// The kings and rooks that castling rights show never to have moved.
SquareSet unmoved_by_rights(const Diagram& diagram);

}  // namespace korol
