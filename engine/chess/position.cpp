#include "engine/chess/position.hpp"

#include "engine/chess/position_play.hpp"

namespace korol {

Expected<Position, Defects> Position::from(const Diagram& diagram) {
    if (const auto defects = find_defects(diagram)) return *defects;
    return Position{diagram};
}

const Position& Position::start() {
    static const Position position{Diagram::start()};
    return position;
}

Position::Position(const Diagram& diagram) : diagram_(diagram) {
    repair(diagram_);
    part_keys_ = compute_part_keys();
    refresh();
}

inline Position::PartKeys Position::compute_part_keys() const {
    PartKeys keys{};
    for (const Color side : colors) {
        for (const Square square : board().men(side, Role::pawn)) keys[0] ^= piece_key({side, Role::pawn}, square);
        for (const Square square : board().men(side) - board().men(Role::pawn))
            keys[1 + index(side)] ^= piece_key({side, board().role_on(square)}, square);
    }
    return keys;
}

bool Position::is_consistent() const {
    Diagram repaired = diagram_;
    const Repairs repairs = repair(repaired);
    return !find_defects(diagram_) && repairs.castling.empty() && !repairs.en_passant &&
           !board().men(Color::white).meets(board().men(Color::black)) && part_keys_ == compute_part_keys();
}

void Position::play(Move move) { play_inline(move); }

void Position::play_null_move() {
    assert(!in_check());
    pass_turn(diagram_);
    refresh();
}

}  // namespace korol
