#pragma once

#include "engine/endings/prober.hpp"

namespace korol::endings {

/// Why king and pawn against king is won or drawn, as a coach would say it.
struct PawnIdea {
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
        /// Against a rook's pawn, the defender's king is in time for the far end of the bishop's file.
        reaches_bishop_file,
        /// A rook's pawn needs its king both to guard it and to clear its path.
        king_is_overworked,
        /// In the best line, the king gets to a key square of a square that the pawn has still to reach.
        reaches_later_key_square,
        /// In the best line, the king escorts the pawn without ever needing one.
        holds_off,

        // These are said only of a move.
        stays_on_key_square,
        pawn_escapes,
        underpromotes,
    };

    Kind kind;
    /// Whose pawn it is.
    Color attacker;
    Color turn;
    /// Where the idea is about them: all of them, or the square that a king reaches.
    SquareSet key_squares{};
    /// Where the pawn then stands, if that is elsewhere.
    std::optional<Square> later_pawn{};
};

/// Nothing with other men.
std::optional<PawnIdea> find_pawn_idea(const Position& position, Prober& prober);
/// What a move achieves. That is mostly the idea of the position after it, but not if that was true before.
std::optional<PawnIdea> find_pawn_idea(const Position& position, Move move, Prober& prober);

}  // namespace korol::endings
