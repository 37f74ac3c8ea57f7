#include "engine/reach/refute/impossibility.hpp"

#include <unordered_set>

#include "engine/chess/castling.hpp"
#include "engine/chess/position.hpp"
#include "engine/reach/refute/cage.hpp"
#include "engine/reach/refute/parity.hpp"
#include "engine/reach/refute/pawn_files.hpp"
#include "engine/reach/refute/pawn_flow.hpp"
#include "engine/reach/refute/proof_kernel.hpp"
#include "engine/reach/retract/retraction.hpp"

namespace korol {
namespace {

using Refutation = std::optional<Impossibility>;
using Rule = Impossibility::Rule;

Refutation check_kings(const Diagram& diagram) {
    const Board& board = diagram.board;
    const auto defects = find_defects(diagram);
    if (!defects) return std::nullopt;
    for (const Color side : colors) {
        if (defects->kings[side] != 1) return Impossibility{Rule::king_count, side, board.men(side, Role::king)};
    }
    const Color waiting = opposite(diagram.turn);
    if (defects->checkers_out_of_turn.meets(board.men(Role::king)))
        return Impossibility{Rule::kings_touch, waiting, board.men(Role::king)};
    return Impossibility{Rule::wrong_check, waiting, defects->checkers_out_of_turn};
}

Refutation check_counts(const Diagram& diagram, Color side) {
    const Board& board = diagram.board;
    const SquareSet pawns = board.men(side, Role::pawn);
    if (pawns.meets(back_ranks)) return Impossibility{Rule::pawn_rank, side, pawns & back_ranks};
    if (pawns.size() > 8) return Impossibility{Rule::too_many_men, side, pawns};
    if (board.men(side).size() > 16) return Impossibility{Rule::too_many_men, side, board.men(side)};
    for (const Square rook : diagram.castling & board.men(side)) {
        if (!Castling{board.king(side), rook}.is_standard())
            return Impossibility{Rule::castling, side, rook | board.king(side)};
    }
    return std::nullopt;
}

Refutation check_parity(const Diagram& diagram, SquareSet walls) {
    if (!has_wrong_parity(diagram, walls)) return std::nullopt;
    return Impossibility{Rule::parity, diagram.turn, diagram.board.men(Role::knight)};
}

Refutation apply_quick_rules(const Diagram& diagram, ByColor<Census>& census) {
    const Board& board = diagram.board;
    if (auto found = check_kings(diagram)) return found;
    for (const Color side : colors) {
        if (auto found = check_counts(diagram, side)) return found;
    }

    const SquareSet walls = find_walls(diagram);
    for (const Color side : colors) {
        const SquareSet stranded = find_stranded(board, side, walls);
        if (stranded.any()) return Impossibility{Rule::stranded, side, stranded};
        census[side] = take_census(board, side, walls);
        if (board.men(side, Role::pawn).size() + census[side].promotions > 8) {
            return Impossibility{Rule::promotions, side, census[side].suspects, census[side].promotions};
        }
    }
    for (const Color side : colors) {
        const SquareSet pawns = board.men(side, Role::pawn);
        const int captures = census[opposite(side)].victims;
        if (pawns_fit_home_files(pawns, side, captures)) continue;
        // Name only pawns that are part of the trouble.
        SquareSet culprits = pawns;
        for (const Square pawn : pawns) {
            if (!pawns_fit_home_files(culprits - pawn, side, captures)) culprits -= pawn;
        }
        return Impossibility{Rule::pawn_files, side, culprits, captures};
    }
    return check_parity(diagram, walls);
}

bool is_start(const Diagram& diagram) {
    return diagram.board == Diagram::start().board && diagram.turn == Color::white;
}

Impossibility no_pawn_flow(const Diagram& diagram, const ByColor<Census>& census) {
    const auto& [white, black] = census.values;
    return {Rule::pawn_flow, diagram.turn, diagram.board.men(Role::pawn) | white.suspects | black.suspects,
            white.promotions + black.promotions};
}

/// The static rules, and those that search.
Refutation refute_thoroughly(const Diagram& diagram, int& steps) {
    constexpr int most_kernel_steps = 300'000;
    if (auto found = refute_statically(diagram, steps)) return found;
    const SquareSet walls = find_walls(diagram);
    for (const Color end : colors) {
        if (const SquareSet caged = find_caged(diagram, end, walls); caged.any())
            return Impossibility{Rule::caged, end, caged};
    }
    const ByColor<Census> census{take_census(diagram.board, Color::white, walls),
                                 take_census(diagram.board, Color::black, walls)};
    int kernel_steps = std::min(steps, most_kernel_steps);
    steps -= kernel_steps;
    const bool may_exist = proof_kernel_may_exist(diagram.board, walls, census, kernel_steps);
    steps += kernel_steps;
    return may_exist ? Refutation{} : no_pawn_flow(diagram, census);
}

/// Looks for a line of retractions that gets past some rules. It gives the benefit of the doubt.
class HistorySearch {
public:
    using Rules = Refutation(const Diagram& diagram, int& steps);

    HistorySearch(Rules& rules, int steps) : rules_(rules), steps_(steps) {}

    bool may_have_history(const Diagram& diagram, EnPassantField field, int plies) {
        constexpr int steps_per_diagram = 100;
        if (plies == 0 || is_start(diagram)) return true;
        for (const Retraction retraction : retractions(diagram, field)) {
            steps_ -= steps_per_diagram;
            if (steps_ < 0) return true;
            const Diagram before = predecessor(diagram, retraction);
            // A line that only goes round in circles never gets to the start.
            if (refute_quickly(before) || !seen_.insert(Position::from(before)->key()).second) continue;
            // A plain move of a piece leaves the flow of the pawns as it was.
            const bool same_flow = !retraction.victim && before.board.men(Role::pawn) == diagram.board.men(Role::pawn);
            if (!same_flow && rules_(before, steps_)) continue;
            if (may_have_history(before, EnPassantField::unknown, plies - 1)) return true;
        }
        return false;
    }

private:
    Rules& rules_;
    int steps_;
    std::unordered_set<Key> seen_;
};

Refutation refute_by(HistorySearch::Rules& rules, int plies_back, const Diagram& diagram, int steps) {
    if (auto found = rules(diagram, steps)) return found;
    if (HistorySearch{rules, steps}.may_have_history(diagram, EnPassantField::exact, plies_back)) return std::nullopt;

    const Board& board = diagram.board;
    const Color mover = opposite(diagram.turn);
    SquareSet squares = board.checkers(diagram.turn);
    if (diagram.en_passant) squares |= *diagram.en_passant + forward_step(mover);
    if (squares.empty()) squares |= board.king(mover);
    return Impossibility{retractions(diagram, EnPassantField::exact).empty() ? Rule::no_last_move : Rule::no_history,
                         mover, squares};
}

}  // namespace

Refutation refute_quickly(const Diagram& diagram) {
    ByColor<Census> census;
    return apply_quick_rules(diagram, census);
}

Refutation refute_statically(const Diagram& diagram, int& steps) {
    ByColor<Census> census;
    if (auto found = apply_quick_rules(diagram, census)) return found;
    if (pawn_flow_may_exist(diagram.board, census, steps)) return std::nullopt;
    return no_pawn_flow(diagram, census);
}

Refutation refute(const Diagram& diagram, int steps) { return refute_by(refute_statically, 8, diagram, steps); }

Refutation refute_deeply(const Diagram& diagram, int steps) { return refute_by(refute_thoroughly, 40, diagram, steps); }

}  // namespace korol
