#include "engine/reach/prove/route.hpp"

namespace korol {
namespace {

/// For a king, the attacked squares; for another piece, those from which it would give check.
SquareSet awkward_squares(const Board& board, Square square) {
    const Piece piece = board.piece_on(square);
    const Color them = opposite(piece.color);
    return piece.role == Role::king ? board.attacked_by(them)
                                    : attacks(piece, board.king(them), board.occupied() - square);
}

}  // namespace

SquareSet obstacles_for(const BackwardState& state, Square piece) {
    const Board& board = state.board;
    const SquareSet solid = board.men(Role::pawn) | state.unmoved;
    if (board.role_on(piece) != Role::king) return solid;
    const Color them = opposite(board.color_on(piece));
    SquareSet guarded = pawn_attacks(them, board.men(them, Role::pawn));
    for (const Square guard : state.unmoved & board.men(them))
        guarded |= attacks(board.piece_on(guard), guard, SquareSet::all());
    return solid | guarded;
}

[[gnu::flatten]] std::optional<Route> find_route(const BackwardState& state, Square piece) {
    const Board& board = state.board;
    const Piece mover = board.piece_on(piece);
    const Square goal = state.goals[piece];
    const SquareSet obstacles = obstacles_for(state, piece);
    const SquareSet others = board.occupied() - piece;
    const SquareSet awkward = awkward_squares(board, piece);

    // Dijkstra's algorithm, with a set of squares for each cost.
    constexpr int dearest = 72;
    std::array<SquareSet, dearest> frontier{};
    BySquare<std::uint8_t> costs;
    costs.values.fill(dearest);
    BySquare<Square> previous{};
    SquareSet settled;
    frontier[0] |= piece;
    costs[piece] = 0;

    for (int cost = 0; cost + 3 <= costs[goal] && cost < dearest; ++cost) {
        const SquareSet fresh = frontier[cost] - settled;
        settled |= fresh;
        for (const Square from : fresh) {
            for (const Square to : attacks(mover, from, obstacles) - obstacles - settled) {
                int total = cost + 3 + (awkward.contains(to) ? 3 : 0);
                for (SquareSet in_the_way = (between(from, to) | to) & others; in_the_way.any();
                     in_the_way -= in_the_way.first())
                    total += 3;
                if (total >= costs[to]) continue;
                costs[to] = static_cast<std::uint8_t>(total);
                previous[to] = from;
                frontier[total] |= to;
            }
        }
    }
    if (costs[goal] == dearest) return std::nullopt;

    Route route;
    for (Square square = goal; square != piece; square = previous[square])
        route.push_back({{{square, previous[square]}}});
    std::ranges::reverse(route);
    return route;
}

std::optional<Route> find_triangle(const BackwardState& state, Square piece) {
    const Board& board = state.board;
    const SquareSet blockers = board.occupied() - board.men(Role::knight) - piece;
    const SquareSet barred = blockers | obstacles_for(state, piece);
    const auto reach = [&](Square from) { return attacks(board.piece_on(piece), from, blockers) - barred; };
    for (const Square first : reach(piece)) {
        for (const Square second : reach(first) & reach(piece)) {
            Route route;
            for (const Move move : {Move{first, piece}, Move{second, first}, Move{piece, second}})
                route.push_back({{move}});
            return route;
        }
    }
    return std::nullopt;
}

}  // namespace korol
