#include "engine/eval/fortress.hpp"

namespace korol {
namespace {

/// The board as the side to move sees it, mirrored so that a certain pawn is on the queen's side.
class AttackersView {
public:
    AttackersView(const Position& position, Square pawn)
        : position_(position), flip_(56 * index(position.turn()) + (file_of(pawn) >= 4 ? 7 : 0)) {}

    [[nodiscard]] Square operator()(Square square) const { return static_cast<Square>(index(square) ^ flip_); }
    /// These two require such a man.
    [[nodiscard]] Square attacking(Role role) const { return find(position_.turn(), role); }
    [[nodiscard]] Square defending(Role role) const { return find(opposite(position_.turn()), role); }

private:
    [[nodiscard]] Square find(Color side, Role role) const {
        return (*this)(position_.board().men(side, role).first());
    }

    const Position& position_;
    int flip_;
};

bool holds_with_rooks_pawn(const AttackersView& view) {
    using enum Square;
    const Square rook = view.defending(Role::rook);
    const Square king = view.defending(Role::king);
    const Square intruder = view.attacking(Role::king);
    switch (view.defending(Role::pawn)) {
        case a7: return rook == b6 && (king == b7 || king == b8) && distance(intruder, rook) > 3;
        case a6:
            return (rook == b5 || rook == b6 || rook == b7) && (king == a7 || king == b7) &&
                   distance(intruder, rook) > 1;
        default: return false;
    }
}

}  // namespace

bool faces_corner_fortress(const Position& position) {
    const Board& board = position.board();
    const Color attacker = position.turn();
    const SquareSet pawns = board.men(attacker, Role::pawn);
    const SquareSet bishops = board.men(attacker, Role::bishop);
    if (pawns.empty() || board.men(attacker) != (pawns | bishops | board.king(attacker))) return false;
    const AttackersView view{position, pawns.first()};
    const Square corner = view(Square::a8);
    if (distance(view.defending(Role::king), Square::a8) > 1 || bishops.meets(shade_of(corner))) return false;
    if ((pawns - SquareSet{corner}.ahead(opposite(attacker))).any()) return false;

    // In zugzwang the defender may have to put a man where a pawn can take it, and so leave the rook's file. A pawn can
    // get there by taking a bishop; a piece in any way.
    for (const Square man : board.men(opposite(attacker)) - board.men(Role::king)) {
        if (board.role_on(man) != Role::pawn || gap(file_of(view(man)), 1) <= bishops.size()) return false;
    }
    return true;
}

bool faces_rook_fortress(const Position& position) {
    const Board& board = position.board();
    const Color defender = opposite(position.turn());
    const SquareSet pawns = board.men(defender, Role::pawn);
    const SquareSet rooks = board.men(defender, Role::rook);
    if (board.men(position.turn(), Role::queen).empty() || pawns.empty() || rooks.empty()) return false;

    const AttackersView view{position, pawns.first()};
    const Square pawn = view.defending(Role::pawn);
    const Square rook = view.defending(Role::rook);
    const Square king = view.defending(Role::king);
    const Square intruder = view.attacking(Role::king);
    const bool bars_rank = rank_of(intruder) < rank_of(rook);
    const bool bars_file = file_of(intruder) > file_of(rook);
    if (distance(king, pawn) > 1) return false;
    // A rook's pawn gives the rook only one post, so it takes both barriers.
    if (file_of(pawn) == 0) return bars_rank && bars_file && holds_with_rooks_pawn(view);
    if (!pawn_attacks(defender, pawns).meets(rooks)) return false;

    const bool is_behind = rank_of(king) > rank_of(pawn);
    // Behind a knight's pawn, the king has the edge of the board to itself.
    if (bars_file && file_of(rook) == 2 && file_of(king) < 2 && file_of(pawn) == 1 && rank_of(pawn) >= 3 && is_behind)
        return true;
    if (!bars_rank) return false;
    using enum Square;
    switch (pawn) {
        // At home it leaves the queen no room behind the king.
        case b7:
        case c7:
        case d7: return rank_of(king) >= rank_of(pawn);
        case b6: return rook == c5 && (king == a7 || king == b7);
        // Nor is there room beside a knight's pawn, and one that is far advanced threatens to queen.
        case b5:
        case b4:
        case b3:
        case c3:
        case d3: return is_behind;
        default: return false;
    }
}

bool faces_vancura(const Position& position) {
    const Board& board = position.board();
    const Color attacker = position.turn();
    const SquareSet pawns = board.men(attacker, Role::pawn);
    const SquareSet rooks = board.men(opposite(attacker), Role::rook);
    if (!pawns.ahead(attacker).meets(board.men(attacker, Role::rook)) || rooks.empty() ||
        !board.attacks_from(rooks.first()).meets(pawns))
        return false;

    const AttackersView view{position, pawns.first()};
    const Square pawn = view.attacking(Role::pawn);
    const Square king = view.attacking(Role::king);
    const Square rook = view.defending(Role::rook);
    // Only from these two squares can the king be neither checked with gain of time nor skewered.
    const bool is_sheltered = view.defending(Role::king) == Square::g7 || view.defending(Role::king) == Square::h7;
    if (file_of(pawn) != 0 || !is_sheltered || distance(king, rook) == 1) return false;
    if (pawn == Square::a7) return file_of(rook) == 0 && distance(king, pawn) > 2;
    return rank_of(pawn) >= 3 && rook == square_at(5, rank_of(pawn)) && distance(king, pawn) > 1 &&
           rank_of(king) <= rank_of(pawn);
}

}  // namespace korol
