#pragma once

#include "engine/endings/prober.hpp"

namespace korol::endings {

/// Why king and pawn against king is won or drawn, as a coach would say it.
struct PawnIdea {
    /// The first four are draws, and so are the last two.
    enum class Kind : std::uint8_t {
        stalemate,
        /// The defender can take it, or what it becomes: at once, or after any move.
        pawn_falls,
        /// The defender's king is in the corner of a rook's pawn, or before the pawn.
        rook_pawn,
        /// The king stands before its own rook's pawn, and is not let out.
        shut_in,
        /// The kings face each other, and whoever is to move must give way: the pawn wins only if that is the defender.
        opposition,
        /// The defender's king cannot catch the pawn.
        outside_square,
        on_key_square,
        /// In the best line, the king gets to one.
        reaches_key_square,
        /// The defender's king is only just near enough; or near enough, against a rook's pawn.
        inside_square,
        kept_from_key_squares,
    };

    Kind kind;
    /// Whose pawn it is.
    Color attacker;
    Color turn;
    /// Where the idea is about them: all of them, or the one that is reached.
    SquareSet key_squares{};
};

/// Nothing with other men, or where no idea applies.
std::optional<PawnIdea> find_pawn_idea(const Position& position, Prober& prober);

}  // namespace korol::endings
