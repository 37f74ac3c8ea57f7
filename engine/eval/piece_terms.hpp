#pragma once

#include "engine/eval/pawn_terms.hpp"

namespace korol::eval {

/// What one side attacks. The piece terms gather it, and the king and threat terms read it.
struct AttackMap {
    ByRole<SquareSet> by_role{};
    SquareSet once, twice;
    /// Of the squares round the other king: how many pieces bear on them, and how often each role does.
    int zone_attackers = 0;
    ByRole<int> zone_attacks{};

    void add(Role role, SquareSet attacked) {
        by_role[role] |= attacked;
        twice |= once & attacked;
        once |= attacked;
    }
};

/// Nine squares, also for a king on the edge.
inline SquareSet king_zone(Square king) {
    const Square middle = square_at(std::clamp(file_of(king), 1, 6), std::clamp(rank_of(king), 1, 6));
    return king_attacks(middle) | middle;
}

template <Color Us, Role Minor, class Ledger>
void evaluate_minor(const Board& board, Square square, Ledger& ledger) {
    constexpr Color them = opposite(Us);
    constexpr int kind = Minor == Role::bishop ? 1 : 0;
    const SquareSet man{square};
    const SquareSet pawns = board.men(Us, Role::pawn);
    const int rank = relative_rank(Us, square);

    if (rank >= 3 && rank <= 5 && !man.ahead(Us).beside().meets(board.men(them, Role::pawn))) {
        ledger.add(Us, Term::outpost, 2 * kind + int{pawn_attacks(Us, pawns).meets(man)});
    }
    ledger.add(Us, Term::behind_pawn, kind, man.forward(Us).meets(board.men(Role::pawn)));

    if constexpr (Minor == Role::bishop) {
        constexpr SquareSet centre = Square::d4 | Square::e4 | Square::d5 | Square::e5;
        const SquareSet in_the_way = pawns & shade_of(square);
        ledger.add(Us, Term::pawns_on_shade, 0, in_the_way.size());
        ledger.add(Us, Term::pawns_on_shade, 1, (in_the_way & board.occupied().backward(Us)).size());
        ledger.add(Us, Term::long_diagonal, 0, (bishop_attacks(square, board.men(Role::pawn)) & centre).several());
    }
}

template <Color Us, Role Kind, class Ledger>
void evaluate_pieces_of(const Board& board, SquareSet pinned, SquareSet room, AttackMap& map, Ledger& ledger) {
    constexpr Color them = opposite(Us);
    constexpr auto mobility = static_cast<Term>(static_cast<int>(Term::knight_mobility) + index(Kind) - 1);
    const SquareSet zone = king_zone(board.king(them));

    // Bishops and rooks look through the men that they back up.
    SquareSet blockers = board.occupied();
    if constexpr (Kind == Role::bishop) blockers -= board.men(Role::queen);
    if constexpr (Kind == Role::rook) blockers -= board.men(Role::queen) | board.men(Us, Role::rook);

    for (const Square square : board.men(Us, Kind)) {
        SquareSet attacked = attacks({Us, Kind}, square, blockers);
        if (pinned.contains(square)) attacked &= ray(board.king(Us), square);
        map.add(Kind, attacked);
        map.zone_attackers += int{attacked.meets(zone)};
        map.zone_attacks[Kind] += (attacked & zone).size();

        ledger.add(Us, Term::material, index(Kind));
        ledger.add(Us, Term::per_own_pawn, index(Kind), board.men(Us, Role::pawn).size() - 5);
        ledger.add(Us, Term::placement, 32 * index(Kind) + 4 * relative_rank(Us, square) + from_edge(file_of(square)));
        ledger.add(Us, mobility, (attacked & room).size());
        ledger.add(Us, Term::near_own_king, index(Kind) - 1, 4 - distance(square, board.king(Us)));
        ledger.add(Us, Term::near_enemy_king, index(Kind) - 1, 4 - distance(square, board.king(them)));

        if constexpr (Kind == Role::knight || Kind == Role::bishop) evaluate_minor<Us, Kind>(board, square, ledger);
        if constexpr (Kind == Role::rook) {
            const SquareSet pawns = SquareSet::file(file_of(square)) & board.men(Role::pawn);
            ledger.add(Us, Term::rook_file, pawns.empty(), !pawns.meets(board.men(Us)));
        }
    }
}

template <Color Us, class Ledger>
AttackMap evaluate_pieces(const Board& board, SquareSet pinned, Ledger& ledger) {
    constexpr Color them = opposite(Us);
    const SquareSet pawns = board.men(Us, Role::pawn);
    AttackMap map;
    map.add(Role::pawn, pawns.forward(Us).east());
    map.add(Role::pawn, pawns.forward(Us).west());
    map.add(Role::king, king_attacks(board.king(Us)));

    const SquareSet stuck_pawns = pawns & (board.occupied().backward(Us) | SquareSet::rank(Us, 1));
    const SquareSet room = ~(stuck_pawns | board.king(Us) | pawn_attacks(them, board.men(them, Role::pawn)));
    evaluate_pieces_of<Us, Role::knight>(board, pinned, room, map, ledger);
    evaluate_pieces_of<Us, Role::bishop>(board, pinned, room, map, ledger);
    evaluate_pieces_of<Us, Role::rook>(board, pinned, room, map, ledger);
    evaluate_pieces_of<Us, Role::queen>(board, pinned, room, map, ledger);

    const SquareSet bishops = board.men(Us, Role::bishop);
    ledger.add(Us, Term::bishop_pair, 0, bishops.meets(dark_squares) && bishops.meets(~dark_squares));
    return map;
}

}  // namespace korol::eval
