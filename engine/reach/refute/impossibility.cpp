#include "engine/reach/refute/impossibility.hpp"

#include "engine/chess/castling.hpp"
#include "engine/reach/refute/pawn_files.hpp"
#include "engine/reach/refute/pawn_flow.hpp"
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

/// With all pawns at home, and every piece but the knights held to two squares, each move changes the colour of one
/// man's square. The colours then tell how many moves were made, and so whose turn it is.
Refutation check_parity(const Diagram& diagram, SquareSet walls) {
    const Board& board = diagram.board;
    const Board& start = Diagram::start().board;
    if (home_pawns(board).size() != 16) return std::nullopt;
    for (const Role role : {Role::knight, Role::bishop, Role::rook}) {
        if (board.men(role).size() != 4) return std::nullopt;
    }
    // The bishops part each back rank in three. King and queen share two squares, so the queen never moved.
    if (!((start.men(Role::bishop) - walls).empty())) return std::nullopt;

    const auto shades = [](const Board& of) {
        return ((of.men(Role::knight) | of.men(Role::rook) | of.men(Role::king)) & dark_squares).size();
    };
    if ((shades(board) + shades(start) + index(diagram.turn)) % 2 == 0) return std::nullopt;
    return Impossibility{Rule::parity, diagram.turn, board.men(Role::knight)};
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

/// Whether some line of so many retractions gets past every rule. It gives the benefit of the doubt.
bool may_have_history(const Diagram& diagram, EnPassantField field, int plies, int& steps) {
    constexpr int steps_per_diagram = 100;
    if (plies == 0 || is_start(diagram)) return true;
    for (const Retraction retraction : retractions(diagram, field)) {
        steps -= steps_per_diagram;
        if (steps < 0) return true;
        const Diagram before = predecessor(diagram, retraction);
        // A plain move of a piece leaves the flow of the pawns as it was.
        const bool same_flow = !retraction.victim && before.board.men(Role::pawn) == diagram.board.men(Role::pawn);
        if (same_flow ? refute_quickly(before) : refute_statically(before, steps)) continue;
        if (may_have_history(before, EnPassantField::unknown, plies - 1, steps)) return true;
    }
    return false;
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
    const SquareSet involved =
        diagram.board.men(Role::pawn) | census[Color::white].suspects | census[Color::black].suspects;
    return Impossibility{Rule::pawn_flow, diagram.turn, involved,
                         census[Color::white].promotions + census[Color::black].promotions};
}

Refutation refute(const Diagram& diagram, int steps) {
    constexpr int plies_back = 8;
    if (auto found = refute_statically(diagram, steps)) return found;
    if (may_have_history(diagram, EnPassantField::exact, plies_back, steps)) return std::nullopt;

    const Board& board = diagram.board;
    const Color mover = opposite(diagram.turn);
    SquareSet squares = board.checkers(diagram.turn);
    if (diagram.en_passant) squares |= *diagram.en_passant + forward_step(mover);
    if (squares.empty()) squares |= board.king(mover);
    return Impossibility{retractions(diagram, EnPassantField::exact).empty() ? Rule::no_last_move : Rule::no_history,
                         mover, squares};
}

}  // namespace korol
