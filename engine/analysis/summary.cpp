#include "engine/analysis/summary.hpp"

#include "engine/chess/movegen.hpp"

namespace korol {

Status status_of(const Position& position, Color side) {
    const SquareSet checkers = position.board().checkers(side);
    if (moves_of(position, position.board().men(side)).empty())
        return checkers.any() ? Status::mate : Status::stalemate;
    if (checkers.several()) return Status::double_check;
    return checkers.any() ? Status::check : Status::normal;
}

MoveList mating_moves(const Position& position) {
    MoveList mates;
    for (const Move move : legal_moves(position)) {
        if (const Position next = position.after(move); next.in_check() && !has_legal_move(next)) mates.push_back(move);
    }
    return mates;
}

Summary summarise(const Diagram& diagram) {
    const auto position = Position::from(diagram);
    Summary summary{diagram.turn, position ? status_of(*position, diagram.turn) : Status::unplayable, {}};
    for (const Color side : colors) {
        Army& army = summary.armies[side];
        army.controls = diagram.board.attacked_by(side).size();
        for (const Role role : roles) {
            army.men[role] = diagram.board.men(side, role).size();
            army.points += army.men[role] * points[role];
        }
    }
    return summary;
}

}  // namespace korol
