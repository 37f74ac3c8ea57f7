#include "engine/endings/best_play.hpp"

#include <algorithm>
#include <climits>

#include "engine/chess/movegen.hpp"

namespace korol::endings {
namespace {

/// The winner is glad to set the clock back. Where nobody wins, it is natural to take, to leave nothing hanging, to set
/// traps, and to go where the pawn is.
std::array<int, 4> naturalness(const Position& position, Move move, Outcome outcome, Prober& prober) {
    const Position next = position.after(move);
    if (!outcome.is_draw()) return {int{outcome.is_win() == (next.clock() == 0)}};

    bool hangs = false;
    int traps = 0;
    for (const Move reply : legal_moves(next)) {
        hangs |= next.is_capture(reply);
        traps += int{prober.probe(next.after(reply)).value_or(Outcome{}).is_win()};
    }
    const SquareSet pawns = next.board().men(Role::pawn);
    const Square goal = pawns.any() ? pawns.first() : next.king(next.turn());
    return {int{position.is_capture(move)}, int{!hangs}, traps, -distance(next.king(position.turn()), goal)};
}

}  // namespace

std::vector<MoveOutcome> judge_moves(const Position& position, const MoveList& moves, Prober& prober) {
    std::vector<MoveOutcome> judged;
    for (const Move move : moves) {
        const auto theirs = prober.probe(position.after(move));
        judged.push_back({move, theirs ? std::optional{theirs->for_last_mover()} : std::nullopt});
    }
    std::ranges::stable_sort(judged, std::greater{},
                             [](const MoveOutcome& it) { return it.outcome ? it.outcome->merit() : INT_MIN; });
    return judged;
}

std::vector<Move> keeping_moves(const Position& position, Prober& prober) {
    const auto outcome = prober.probe(position);
    std::vector<Move> keeping;
    if (!outcome) return keeping;
    for (const auto& [move, after] : judge_moves(position, legal_moves(position), prober)) {
        if (!after) return {};
        if (after->result == outcome->result) keeping.push_back(move);
    }
    return keeping;
}

Move best_move(const Position& position, Prober& prober) {
    Move best = Move::none();
    std::array<int, 4> most_natural{};
    const std::vector<MoveOutcome> judged = judge_moves(position, legal_moves(position), prober);
    for (const auto& [move, outcome] : judged) {
        if (!judged.back().outcome || outcome != judged.front().outcome) break;
        const auto natural = naturalness(position, move, *outcome, prober);
        if (best && natural <= most_natural) continue;
        best = move;
        most_natural = natural;
    }
    return best;
}

std::vector<Move> best_line(Position position, Prober& prober) {
    constexpr int plies_of_a_draw = 8;
    const auto outcome = prober.probe(position);
    std::vector<Move> line;
    if (!outcome || (!outcome->is_draw() && !outcome->moves)) return line;

    std::vector<Key> seen;
    const int plies = outcome->is_draw() ? plies_of_a_draw : outcome->plies();
    while (std::ssize(line) < plies && !is_insufficient_material(position.board()) &&
           std::ranges::count(seen, position.key()) == 0) {
        const Move move = best_move(position, prober);
        if (!move) break;
        seen.push_back(position.key());
        position.play(line.emplace_back(move));
    }
    return line;
}

bool is_zugzwang(Position position, Prober& prober) {
    const auto outcome = prober.probe(position);
    if (!outcome || position.in_check() || !has_legal_move(position)) return false;
    position.play_null_move();
    const auto passed = prober.probe(position);
    return passed && passed->for_last_mover().result > outcome->result;
}

std::optional<tablebase::MoveVerdict> judge_by_clock(const Position& position, Move move, Prober& prober) {
    using enum tablebase::Wdl;
    const Position next = position.after(move);
    const auto theirs = prober.covers(position) ? prober.probe(next) : std::nullopt;
    if (!theirs) return std::nullopt;
    if (theirs->is_draw()) return tablebase::MoveVerdict{move, draw, 0};

    const bool wins = theirs->is_loss();
    // A mate stands even on the hundredth ply, or past it.
    const bool is_over = next.clock() >= fifty_move_plies && theirs->plies() > 0;
    const int spare = std::max(fifty_move_plies - next.clock(), 0);
    std::optional<int> plies = theirs->plies();
    if (*plies > spare && !is_over) plies = prober.plies_to_zeroing(next, wins ? position.turn() : next.turn());
    if (!plies) return std::nullopt;
    if (*plies > spare) return tablebase::MoveVerdict{move, wins ? cursed_win : blessed_loss, std::nullopt};
    return tablebase::MoveVerdict{move, wins ? win : loss, next.clock() == 0 ? 1 : *plies + 1};
}

bool is_cut_short(Game game, std::span<const Move> line) {
    for (const Move move : line) {
        if (game.is_drawn_by_rule()) return true;
        game.play(move);
    }
    return false;
}

}  // namespace korol::endings
