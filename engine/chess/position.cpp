#include "engine/chess/position.hpp"

#include <algorithm>

#include "engine/chess/castling.hpp"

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
    const auto key_of = [&](SquareSet men, auto piece_on) {
        Key key = 0;
        for (const Square square : men) key ^= piece_key(piece_on(square), square);
        return key;
    };
    const SquareSet pawns = board().men(Role::pawn);
    PartKeys keys{key_of(pawns, [&](Square square) { return Piece{board().color_on(square), Role::pawn}; })};
    for (const Color side : colors) {
        keys[1 + index(side)] =
            key_of(board().men(side) - pawns, [&](Square square) { return Piece{side, board().role_on(square)}; });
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
    const Color us = turn();
    const Square from = move.from();
    const Square to = move.to();
    const Piece mover{us, board().role_on(from)};
    assert(board().men(us).contains(from));
    assert(move.is_castling() ? castling_rooks(us).contains(to) : !board().men(us).contains(to));
    assert(!move.is_en_passant() || en_passant_capturers_.contains(from));
    assert(move.is_promotion() == (mover.role == Role::pawn && back_ranks.contains(to)));

    diagram_.clock = std::min(diagram_.clock + 1, largest_counter);
    diagram_.en_passant.reset();
    diagram_.castling -= mover.role == Role::king ? SquareSet::rank(us, 0) | to : from | to;
    remove(from, mover);

    if (move.is_castling()) {
        const Castling castling = Castling::of(move);
        remove(castling.rook, {us, Role::rook});
        put(castling.rook_target(), {us, Role::rook});
        put(castling.king_target(), mover);
    } else {
        if (is_capture(move)) {
            remove(move.victim_square(), {opposite(us), board().role_on(move.victim_square())});
            diagram_.clock = 0;
        }
        put(to, move.is_promotion() ? Piece{us, move.promoted()} : mover);
    }
    if (mover.role == Role::pawn) {
        diagram_.clock = 0;
        if (gap(index(from), index(to)) == 16) diagram_.en_passant = from + forward_step(us);
    }
    end_turn();
}

void Position::play_null_move() {
    assert(!in_check());
    diagram_.clock = std::min(diagram_.clock + 1, largest_counter);
    diagram_.en_passant.reset();
    end_turn();
}

inline void Position::toggle_key(Piece piece, Square square) {
    part_keys_[int{piece.role != Role::pawn} << index(piece.color)] ^= piece_key(piece, square);
}

inline void Position::put(Square square, Piece piece) {
    diagram_.board.put(square, piece);
    toggle_key(piece, square);
}

inline void Position::remove(Square square, Piece piece) {
    diagram_.board.remove(square);
    toggle_key(piece, square);
}

inline void Position::end_turn() {
    diagram_.move_number = std::min(diagram_.move_number + index(turn()), largest_counter);
    diagram_.turn = opposite(turn());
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
