#include "engine/analysis/evasions.hpp"

#include "engine/chess/movegen.hpp"

namespace korol {

Evasions find_evasions(const Position& position) {
    assert(position.in_check());
    Evasions evasions;
    for (const Move move : legal_moves(position)) evasions[evasion_of(position, move)].push_back(move);
    return evasions;
}

std::vector<Objection> failed_evasions(const Position& position, Evasion kind) {
    const Color us = position.turn();
    const Square king = position.king(us);
    SquareSet lines;
    for (const Square checker : position.checkers()) lines |= between(king, checker);
    const auto passed = position.diagram().en_passant;
    const bool pawn_has_passed = passed && position.checkers().contains(*passed - forward_step(us));

    std::vector<Objection> failures;
    for (const Square from : position.board().men(us) - king) {
        SquareSet wanted = kind == Evasion::capture ? position.checkers() : lines;
        if (kind == Evasion::capture && pawn_has_passed && position.board().role_on(from) == Role::pawn)
            wanted |= *passed;
        const SquareSet targets = pseudo_legal_targets(position, from) & wanted;
        if (targets.any() && legal_moves(position, SquareSet{from}, targets).empty())
            failures.push_back(object_to(position, from, targets.first()));
    }
    return failures;
}

}  // namespace korol
