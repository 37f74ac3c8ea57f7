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
        return is_rook_pawn() && (path() & last_two_ranks()).contains(king) && bishop_squares().contains(defender);
    }

    /// From there the defender gets to the corner, unless the other king takes it and is shut in.
    [[nodiscard]] SquareSet bishop_squares() const {
        return SquareSet::file(file_of(pawn) == 0 ? 2 : 5) & last_two_ranks();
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

bool is_king_and_pawn(const Position& position) {
    const Board& board = position.board();
    return board.occupied().size() == 3 && (board.men(Role::pawn) - back_ranks).any();
}

/// How the king leads its pawn home in the best line. The key squares move on with the pawn, and one of the first is
/// the best to name.
PawnIdea plan_of_best_line(Position position, Prober& prober) {
    using enum PawnIdea::Kind;
    const PawnEnding start{position};
    PawnIdea plan{holds_off, start.side, position.turn()};
    while (const Move move = best_move(position, prober)) {
        if (move.is_promotion()) break;
        position.play(move);
        const PawnEnding now{position};
        if (!now.is_on_key_square()) continue;
        if (start.key_squares().contains(now.king))
            return {reaches_key_square, start.side, plan.turn, SquareSet{now.king}};
        if (plan.kind == holds_off)
            plan = {reaches_later_key_square, start.side, plan.turn, SquareSet{now.king}, now.pawn};
    }
    return plan;
}

/// Whether the defender gets to that square or the corner, or wins the pawn, by walking straight there.
bool walks_to(Square goal, const Position& position, Prober& prober) {
    if (!is_king_and_pawn(position)) return is_insufficient_material(position.board());
    const PawnEnding ending{position};
    if (ending.bishop_squares().contains(ending.defender) || ending.holds_corner()) return true;
    const auto goes_on = [&](Move move) { return walks_to(goal, position.after(move), prober); };
    if (!ending.defender_moves) return std::ranges::all_of(legal_moves(position), goes_on);
    return std::ranges::any_of(keeping_moves(position, prober), [&](Move move) {
        return (position.is_capture(move) || distance(move.to(), goal) < distance(move.from(), goal)) && goes_on(move);
    });
}

PawnIdea defence_to_rook_pawn(const Position& position, Prober& prober) {
    using enum PawnIdea::Kind;
    /// From further off, a coach would not speak of that square yet.
    constexpr int near = 3;
    const PawnEnding ending{position};
    const Square goal = std::ranges::min(
        std::array{ending.bishop_squares().first(), ending.bishop_squares().last()}, {},
        [&](Square it) { return std::pair{distance(ending.defender, it), -relative_rank(ending.side, it)}; });
    if (distance(ending.defender, goal) > near || !walks_to(goal, position, prober))
        return {king_is_overworked, ending.side, position.turn()};
    return {reaches_bishop_file, ending.side, position.turn(), SquareSet{goal}};
}

}  // namespace

std::optional<PawnIdea> find_pawn_idea(const Position& position, Prober& prober) {
    using enum PawnIdea::Kind;
    if (!is_king_and_pawn(position)) return std::nullopt;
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
    const bool has_key_square = ending.key_squares().contains(ending.king);
    if (!outcome->is_draw())
        return has_key_square ? idea(on_key_square, ending.key_squares()) : plan_of_best_line(position, prober);
    if (ending.is_inside_square()) return idea(inside_square);
    if (ending.is_rook_pawn()) return defence_to_rook_pawn(position, prober);
    return idea(kept_from_key_squares, ending.key_squares());
}

std::optional<PawnIdea> find_pawn_idea(const Position& position, Move move, Prober& prober) {
    using enum PawnIdea::Kind;
    const Position next = position.after(move);
    std::optional<PawnIdea> idea = find_pawn_idea(next, prober);
    if (!is_king_and_pawn(position)) return idea;
    const PawnEnding before{position};
    if (before.defender_moves || prober.probe(next).value_or(Outcome{}).is_draw()) return idea;

    if (move.is_promotion()) {
        const Position queened = position.after({move.from(), move.to(), Role::queen});
        if (!queened.in_check() && !has_legal_move(queened)) return PawnIdea{underpromotes, before.side, next.turn()};
    }
    if (!idea || idea->kind == outside_square) return idea;
    const bool was_attacked = distance(before.defender, before.pawn) == 1 && distance(before.king, before.pawn) > 1;
    if (move.from() == before.pawn && was_attacked) return PawnIdea{pawn_escapes, before.side, next.turn()};
    if (idea->kind != on_key_square || !before.key_squares().contains(before.king)) return idea;
    const PawnEnding after{next};
    const bool is_in_front = relative_rank(after.side, after.defender) > relative_rank(after.side, after.king);
    const bool opposes =
        is_in_front && file_of(after.king) == file_of(after.defender) && distance(after.king, after.defender) == 2;
    idea->kind = opposes ? opposition : stays_on_key_square;
    return idea;
}

}  // namespace korol::endings
