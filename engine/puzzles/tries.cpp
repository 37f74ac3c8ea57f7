#include "engine/puzzles/tries.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/tactics/material_search.hpp"

namespace korol::puzzles {
namespace {

using review::Estimate;
using Verdict = Try::Verdict;

/// A glance finds the refutation of most moves. The few that survive it get a look.
constexpr std::uint64_t a_glance = 500;
constexpr std::uint64_t a_second_glance = 6000;
constexpr std::uint64_t a_look = 20'000;

class Judge {
public:
    Judge(const Puzzle& puzzle, std::size_t ply, endings::Prober& prober)
        : puzzle_(puzzle),
          game_(puzzle.game.at(ply)),
          key_(puzzle.game.moves()[ply]),
          moves_left_(puzzle.moves_from(ply)),
          assessor_(review::own_engine(searcher_), prober) {}

    std::vector<Try> judge_all() {
        std::vector<Estimate> estimates;
        for (const Move move : legal_moves(game_.position())) estimates.push_back(glance_at(move));
        if (puzzle_.aim != Puzzle::Aim::mate) look_closer(estimates);

        std::vector<Try> tries;
        for (const Estimate& each : estimates) tries.push_back(judge(each));
        return tries;
    }

private:
    Estimate estimate(Move move, std::uint64_t nodes) {
        return assessor_.assess(review::after(game_, move), nodes).before(move);
    }

    /// A glance may choose a reply that runs into a blow, often the puzzle's own. One more, from there, finds that out.
    Estimate glance_at(Move move) {
        constexpr Score surprise = 150;
        Estimate first = estimate(move, a_glance);
        if (first.is_exact || first.line.size() < 2 || is_loss(first.score)) return first;
        const Estimate next = assessor_.assess(review::after(review::after(game_, move), first.line[1]), a_glance);
        return next.score - first.score > surprise ? estimate(move, a_second_glance) : first;
    }

    void look_closer(std::vector<Estimate>& estimates) {
        const auto move_of = [](const Estimate& each) { return each.line.front(); };
        Estimate& key = *std::ranges::find(estimates, key_, move_of);
        const auto is_rival = [&](const Estimate& each) {
            return &each != &key && each.score >= key.score - 3 * tolerance(key.score);
        };
        // A king that has escaped one mate may have walked into a longer one.
        const std::uint64_t nodes = puzzle_.aim == Puzzle::Aim::parry_mate ? 4 * a_look : a_look;
        if (std::ranges::any_of(estimates, is_rival)) key = estimate(key_, std::max(nodes, 2 * a_look));
        for (Estimate& each : estimates) {
            if (is_rival(each)) each = estimate(move_of(each), nodes);
        }
        bar_ = key.score;
        // A flawed solution must not lower the bar for other moves.
        const Score best = std::ranges::max(estimates, {}, &Estimate::score).score;
        if (!is_decisive(best) || review::grade_of(best, bar_) == review::Grade::blunder) bar_ = best;
        const auto mistakes = std::ranges::count_if(estimates, [&](const Estimate& each) {
            return review::grade_of(bar_, each.score) == review::Grade::blunder;
        });
        is_about_strength_ = puzzle_.aim != Puzzle::Aim::other || key.is_exact || 2 * mistakes >= std::ssize(estimates);
    }

    bool is_as_good(const Estimate& tried) {
        const Move move = tried.line.front();
        if (puzzle_.aim == Puzzle::Aim::mate) {
            if (const auto mates = forces_mate(game_, move, moves_left_)) return *mates;
            return estimate(move, a_look).score >= mating_at(2 * moves_left_ - 1);
        }
        if (is_win(bar_)) return is_win(tried.score);
        return tried.score >= bar_ - tolerance(bar_);
    }

    Try judge(const Estimate& tried) {
        const Move move = tried.line.front();
        const Move reply = tried.line.size() > 1 ? tried.line[1] : Move::none();
        if (move == key_) return {move, Verdict::solution, reply};
        if (is_as_good(tried))
            return {move,
                    is_about_strength_ || tried.score == mating_at(1) ? Verdict::as_good : Verdict::beside_the_point,
                    reply};

        if (puzzle_.aim == Puzzle::Aim::mate && is_mate(tried.score) && tried.score > 0)
            return {move, Verdict::mates_later, reply};
        Try worse{move, Verdict::worse, reply, review::refuted(game_, key_, tried, assessor_.prober())};
        if (!reply || worse.mistake->allowed || worse.mistake->exact) return worse;
        const Game next = review::after(game_, move);
        if (puzzle_.aim == Puzzle::Aim::mate && moves_left_ > 1) {
            if (const auto escape = escape_from_mate(next, moves_left_ - 1, reply))
                return {move, Verdict::lets_mate_go, *escape};
        }
        if (puzzle_.aim == Puzzle::Aim::gain && is_gain_gone(next.position().after(reply), tried.score))
            worse.verdict = Verdict::lets_gain_go;
        return worse;
    }

    [[nodiscard]] bool is_gain_gone(const Position& position, Score score) const {
        if (review::grade_of(bar_, score) < review::Grade::mistake) return false;
        return !is_legal(position, key_) || !tactics::gains_by_force(position, key_, std::min(moves_left_, 2), 2);
    }

    const Puzzle& puzzle_;
    Game game_;
    Move key_;
    int moves_left_;
    Searcher searcher_{1};
    review::Assessor assessor_;
    /// What the best move is worth.
    Score bar_ = draw_score;
    /// Otherwise its author wants one move for reasons of their own.
    bool is_about_strength_ = true;
};

}  // namespace

std::vector<Try> judge_tries(const Puzzle& puzzle, std::size_t ply, endings::Prober& prober) {
    return Judge{puzzle, ply, prober}.judge_all();
}

}  // namespace korol::puzzles
