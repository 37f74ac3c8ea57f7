#include "engine/endings/pawn_ideas.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/endings/best_play.hpp"

namespace korol::endings {
namespace {

/// The rules of thumb of king and pawn against king. They look only at the board.
class PawnEnding {
public:
    explicit PawnEnding(const Position& position)
        : pawn(position.board().men(Role::pawn).first()),
          side(position.board().color_on(pawn)),
          king(position.king(side)),
          defender(position.king(opposite(side))),
          defender_moves(position.turn() != side) {}

    [[nodiscard]] bool is_rook_pawn() const { return file_of(pawn) == 0 || file_of(pawn) == 7; }

    /// From these the king sees its pawn through, whoever is to move.
    [[nodiscard]] SquareSet key_squares() const {
        const SquareSet files = SquareSet::file(file_of(pawn)) | SquareSet::file(file_of(pawn)).beside();
        if (is_rook_pawn()) return (files - SquareSet::file(file_of(pawn))) & last_two_ranks();
        if (rank() == 6) return (files & last_two_ranks()) - pawn;
        return files & (SquareSet::rank(side, rank() + 2) | SquareSet::rank(side, rank() + (rank() >= 4 ? 1 : 2)));
    }

    /// A rook's pawn that is far behind its king can still be lost.
    [[nodiscard]] bool is_on_key_square() const {
        return key_squares().contains(king) && (!is_rook_pawn() || distance(king, pawn + forward_step(side)) == 1);
    }

    /// By how many steps the defender is too late, if the pawn runs.
    [[nodiscard]] int lead() const { return distance(defender, queening_square()) - int{defender_moves} - steps(); }
    [[nodiscard]] bool is_outside_square() const { return lead() > 0 && !path().contains(king); }
    /// It is a race only if the other king is no nearer.
    [[nodiscard]] bool is_inside_square() const {
        return (is_rook_pawn() ? lead() <= 0 : lead() == 0) && !path().contains(defender) &&
               distance(king, queening_square()) > distance(defender, queening_square());
    }

    [[nodiscard]] bool holds_corner() const {
        return is_rook_pawn() && (path().contains(defender) || distance(defender, queening_square()) == 1);
    }
    [[nodiscard]] bool shuts_in() const {
        return is_rook_pawn() && (path() & last_two_ranks()).contains(king) && last_two_ranks().contains(defender) &&
               gap(file_of(defender), file_of(pawn)) == 2;
    }

    /// On a file, a rank or a diagonal, with an odd number of squares between them.
    [[nodiscard]] bool kings_face() const { return between(king, defender).size() % 2 == 1; }

    Square pawn;
    Color side;
    Square king, defender;
    bool defender_moves;

private:
    [[nodiscard]] int rank() const { return relative_rank(side, pawn); }
    /// The double step saves one.
    [[nodiscard]] int steps() const { return 7 - std::max(rank(), 2); }
    [[nodiscard]] SquareSet path() const { return SquareSet{pawn}.ahead(side); }
    [[nodiscard]] Square queening_square() const { return (path() & back_ranks).first(); }
    [[nodiscard]] SquareSet last_two_ranks() const { return SquareSet::rank(side, 6) | SquareSet::rank(side, 7); }
};

bool is_pawn_lost(const Position& position) {
    const MoveList moves = legal_moves(position);
    if (position.board().men(position.turn()).single())
        return std::ranges::any_of(moves, [&](Move move) { return position.is_capture(move); });
    return std::ranges::all_of(moves, [&](Move move) { return is_pawn_lost(position.after(move)); });
}

/// The key squares move on with the pawn, but only one of the first is worth naming.
std::optional<Square> key_square_in_best_line(Position position, Prober& prober) {
    const PawnEnding start{position};
    if (start.key_squares().contains(start.king)) return std::nullopt;
    while (const Move move = best_move(position, prober)) {
        if (move.is_promotion()) break;
        position.play(move);
        if (const PawnEnding ending{position}; ending.is_on_key_square() && start.key_squares().contains(ending.king))
            return ending.king;
    }
    return std::nullopt;
}

}  // namespace

std::optional<PawnIdea> find_pawn_idea(const Position& position, Prober& prober) {
    using enum PawnIdea::Kind;
    const Board& board = position.board();
    if (board.occupied().size() != 3 || (board.men(Role::pawn) - back_ranks).empty()) return std::nullopt;
    const PawnEnding ending{position};
    const auto idea = [&](PawnIdea::Kind kind, SquareSet squares = {}) {
        return PawnIdea{kind, ending.side, position.turn(), squares};
    };

    // These hold by their shape alone.
    if (!has_legal_move(position)) return idea(stalemate);
    if (is_pawn_lost(position)) return idea(pawn_falls);
    if (ending.holds_corner()) return idea(rook_pawn);
    if (ending.shuts_in()) return idea(shut_in);
    if (ending.is_outside_square()) return idea(outside_square);
    if (ending.is_on_key_square()) return idea(on_key_square, ending.key_squares());

    // These are often there without deciding anything, so the table is asked.
    const auto outcome = prober.probe(position);
    if (!outcome) return std::nullopt;
    if (ending.kings_face() && is_zugzwang(position, prober)) return idea(opposition);
    if (!outcome->is_draw()) {
        const auto reached = key_square_in_best_line(position, prober);
        return reached ? std::optional{idea(reaches_key_square, SquareSet{*reached})} : std::nullopt;
    }
    if (ending.is_inside_square()) return idea(inside_square);
    if (ending.key_squares().contains(ending.king) || ending.is_rook_pawn()) return std::nullopt;
    return idea(kept_from_key_squares, ending.key_squares());
}

}  // namespace korol::endings
