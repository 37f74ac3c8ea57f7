#include "engine/chess/position.hpp"

#include "engine/chess/play.hpp"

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

inline void Position::toggle(PartKeys& keys, Piece piece, Square square) {
    keys[int{piece.role != Role::pawn} << index(piece.color)] ^= piece_key(piece, square);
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

void Position::play(Move move) {
    assert(board().men(turn()).contains(move.from()));
    assert(move.is_castling() ? castling_rooks(turn()).contains(move.to()) : !board().men(turn()).contains(move.to()));
    assert(!move.is_en_passant() || en_passant_capturers_.contains(move.from()));
    assert(move.is_promotion() == (board().role_on(move.from()) == Role::pawn && back_ranks.contains(move.to())));
    make_move(diagram_, move, [this](Piece piece, Square square) { toggle(part_keys_, piece, square); });
    refresh();
}

void Position::play_null_move() {
    assert(!in_check());
    pass_turn(diagram_);
    refresh();
}

inline void Position::refresh() {
    assert(is_consistent());
    safety_ = king_safety(board(), turn());
    en_passant_capturers_ = diagram_.en_passant ? korol::en_passant_capturers(diagram_) : SquareSet{};

    // Rights lie on the back ranks and an en passant square does not, which leaves the second rank for the turn.
    SquareSet state = diagram_.castling;
    if (turn() == Color::black) state |= Square::a2;
    if (en_passant_capturers_.any()) state |= *diagram_.en_passant;
    key_ = pawn_key() ^ pieces_key(Color::white) ^ pieces_key(Color::black) ^ scramble(state.bits());
}

}  // namespace korol
