#include "engine/tactics/material_search.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"

namespace korol::tactics {
namespace {

struct Window {
    int alpha, beta;
};

MoveList only(Move move) {
    MoveList moves;
    moves.push_back(move);
    return moves;
}

class MaterialSearch {
public:
    explicit MaterialSearch(int nodes = usual_nodes, const Prices& prices = points)
        : prices_(prices), nodes_left_(nodes) {}

    Forced run(const Position& root, MoveList moves, int plies, Window window) {
        Variation line;
        const int gain = try_moves(root, 0, moves, 0, plies, window, Move::none(), line);
        return {gain, {line.begin(), line.end()}, nodes_left_ > 0};
    }

    [[nodiscard]] static MoveList moves_at(const Position& position, int plies) {
        return plies > 0 || position.in_check() ? legal_moves(position) : noisy_moves(position);
    }

private:
    static constexpr int longest_line = 24;
    /// Past so many captures, only those on the square of the last one are tried.
    static constexpr int free_captures = 5;
    using Variation = SmallList<Move, longest_line>;

    /// `stand` is what the side to move has gained since the root.
    int search(const Position& position, int stand, int ply, int plies, Window window, Move last, Variation& line) {
        if (--nodes_left_ <= 0 || ply == longest_line) return stand;
        if (plies <= 0 && !position.in_check() && stand >= window.beta) return window.beta;
        MoveList moves = moves_at(position, plies);
        if (moves.empty() && position.in_check()) return ply - mate_gain;
        // Nobody gains by a stalemate.
        if (moves.empty() && plies > 0) return 0;
        return try_moves(position, stand, moves, ply, plies, window, last, line);
    }

    int try_moves(const Position& position, int stand, MoveList& moves, int ply, int plies, Window window, Move last,
                  Variation& line) {
        const bool may_stand = plies <= 0 && !position.in_check();
        if (may_stand) window.alpha = std::max(window.alpha, stand);

        // The biggest victim first, by the smallest man, and then the move that last refuted something here.
        const auto promise = [&](Move move) {
            const int won = points_won(position, move);
            return won > 0 ? 16 * won - index(position.board().role_on(move.from())) : int{move == killers_[ply]};
        };
        for (Move* next = moves.begin(); next != moves.end() && window.alpha < window.beta; ++next) {
            std::iter_swap(next, std::ranges::max_element(next, moves.end(), {}, promise));
            const Move move = *next;
            if (may_stand && plies < -free_captures && move.to() != last.to()) continue;
            const Position after = position.after(move);
            const int gained = stand + points_won(position, move, prices_);
            if (may_stand && !after.in_check() && gained <= window.alpha) continue;

            Variation rest;
            const int depth = plies - int{!position.in_check() || ply == 0};
            const int gain = -search(after, -gained, ply + 1, depth, {-window.beta, -window.alpha}, move, rest);
            if (gain <= window.alpha) continue;
            window.alpha = gain;
            if (!is_noisy(position, move)) killers_[ply] = move;
            line.clear();
            line.push_back(move);
            for (const Move later : rest) line.push_back(later);
        }
        return std::min(window.alpha, window.beta);
    }

    Prices prices_;
    int nodes_left_;
    std::array<Move, longest_line> killers_{};
};

}  // namespace

Forced best_gain(const Position& position, int plies) {
    if (!has_legal_move(position)) return {.gain = position.in_check() ? -mate_gain : 0};
    return MaterialSearch{}.run(position, MaterialSearch::moves_at(position, plies), plies, {-mate_gain, mate_gain});
}

Forced gain_by(const Position& position, Move first, int plies, int nodes) {
    return MaterialSearch{nodes}.run(position, only(first), plies, {0, mate_gain});
}

bool gains_by_force(const Position& position, Move first, int plies, int least, const Prices& prices) {
    const Forced found = MaterialSearch{usual_nodes, prices}.run(position, only(first), plies, {least - 1, least});
    return found.is_complete && found.gain >= least;
}

}  // namespace korol::tactics
