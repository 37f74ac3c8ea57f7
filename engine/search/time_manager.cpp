#include "engine/search/time_manager.hpp"

#include <algorithm>

#include "engine/search/parameters.hpp"

namespace korol {

TimeManager::TimeManager(const Limits& limits, const StopSignal& signal) : signal_(signal) {
    using namespace parameters;
    if (limits.infinite) return;
    if (limits.remaining) {
        // The flag falls before the increment is added, so only what is on the clock now can be spent.
        const Milliseconds usable = std::max(*limits.remaining - limits.overhead, Milliseconds{0});
        const int moves = std::clamp(limits.moves_to_go.value_or(default_moves_to_go), 1, max_moves_to_go);
        // A reserve of several overheads outlasts a moment in which the machine is busy elsewhere.
        const Milliseconds spare = std::max(usable - reserve_overheads * limits.overhead, usable / 4);
        hard_limit_ = usable * (moves == 1 ? last_move_hard_limit_tenths : hard_limit_tenths) / 10;
        // Living on the increment, the clock settles where the soft limit equals it. That should leave several in hand.
        const Milliseconds most = limits.moves_to_go ? *hard_limit_ * 2 / 3 : usable / soft_limit_divisor;
        soft_limit_ = std::min(spare / moves + limits.increment, most);
        hard_limit_ = std::min(*hard_limit_, hard_limit_per_soft_limit * *soft_limit_);
    }
    if (limits.move_time) {
        const Milliseconds usable = *limits.move_time - limits.overhead;
        hard_limit_ = std::min(hard_limit_.value_or(usable), usable);
    }
}

bool TimeManager::has_used(Milliseconds limit) const {
    // Pondering is on the opponent's time: our own clock runs from the hit.
    return !signal_.pondering() && now() - std::max(start_, signal_.ponder_hit_at()) >= limit;
}

bool TimeManager::is_out_of_time() const { return hard_limit_ && has_used(*hard_limit_); }

bool TimeManager::allows_solving_root(Milliseconds step) const {
    return !hard_limit_ || !has_used(*hard_limit_ * 2 / 3 - step);
}

bool TimeManager::allows_solving_in_search(Milliseconds step) const {
    return !hard_limit_ || !has_used(std::min(soft_limit_.value_or(*hard_limit_), *hard_limit_) / 2 - step);
}

bool TimeManager::allows_another_iteration(const Stability& stability) const {
    if (!soft_limit_ || signal_.pondering()) return true;
    if (stability.only_move) return false;
    using namespace parameters;
    const int stable = std::min(stability.iterations_with_same_move, instability_max_iterations);
    const double by_move = instability_base - instability_per_iteration * stable;
    const double by_nodes = node_share_base - node_share_weight * stability.node_share;
    const double by_score =
        std::clamp(1 + score_drop_weight * stability.score_drop, score_drop_min_factor, score_drop_max_factor);
    return now() - search_start_ < *soft_limit_ * (soft_limit_scale * by_move * by_nodes * by_score);
}

}  // namespace korol
