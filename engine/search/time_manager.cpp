#include "engine/search/time_manager.hpp"

#include <algorithm>

namespace korol {

TimeManager::TimeManager(const Limits& limits, const StopSignal& signal) : signal_(signal) {
    if (limits.infinite) return;
    if (limits.remaining) {
        // The flag falls before the increment is added, so only what is on the clock now can be spent.
        const Milliseconds usable = std::max(*limits.remaining - limits.overhead, Milliseconds{0});
        const int moves = std::clamp(limits.moves_to_go.value_or(22), 1, 30);
        // A reserve of several overheads outlasts a moment in which the machine is busy elsewhere.
        const Milliseconds spare = std::max(usable - 8 * limits.overhead, usable / 4);
        hard_limit_ = usable * (moves == 1 ? 8 : 5) / 10;
        // Living on the increment, the clock settles where the soft limit equals it. That should leave several in hand.
        const Milliseconds most = limits.moves_to_go ? *hard_limit_ * 2 / 3 : usable / 8;
        soft_limit_ = std::min(spare / moves + limits.increment * 3 / 4, most);
        hard_limit_ = std::min(*hard_limit_, 5 * *soft_limit_);
    }
    if (limits.move_time) {
        const Milliseconds usable = *limits.move_time - limits.overhead;
        hard_limit_ = std::min(hard_limit_.value_or(usable), usable);
    }
}

bool TimeManager::is_out_of_time() const {
    // Pondering is on the opponent's time: our own clock runs from the hit.
    return hard_limit_ && !signal_.pondering() && now() - std::max(start_, signal_.ponder_hit_at()) >= *hard_limit_;
}

bool TimeManager::allows_another_iteration(const Stability& stability) const {
    if (!soft_limit_ || signal_.pondering()) return true;
    if (stability.only_move) return false;
    const double instability = 1.25 - 0.05 * std::min(stability.iterations_with_same_move, 8);
    const double rivalry = 1.9 - 1.35 * stability.effort_share;
    const double worry = std::clamp(1 + 0.01 * stability.score_drop, 0.9, 1.5);
    return now() - start_ < *soft_limit_ * (0.8 * instability * rivalry * worry);
}

}  // namespace korol
