#include "engine/search/clock.hpp"

#include <algorithm>

namespace korol {

SearchClock::SearchClock(const Limits& limits, const Ticket& ticket) : ticket_(ticket) {
    if (limits.infinite) return;
    if (limits.remaining) {
        // The flag falls before the increment is added, so only what is on the clock now can be spent.
        const Milliseconds usable = std::max(*limits.remaining - limits.overhead, Milliseconds{0});
        const int moves = std::clamp(limits.moves_to_go.value_or(22), 1, 30);
        // A reserve of several overheads outlasts a moment in which the machine is busy elsewhere.
        const Milliseconds spare = std::max(usable - 8 * limits.overhead, usable / 4);
        deadline_ = usable * (moves == 1 ? 8 : 5) / 10;
        // Living on the increment, the clock settles where the target equals it. That should leave several in hand.
        const Milliseconds most = limits.moves_to_go ? *deadline_ * 2 / 3 : usable / 8;
        target_ = std::min(spare / moves + limits.increment * 3 / 4, most);
        deadline_ = std::min(*deadline_, 5 * *target_);
    }
    if (limits.move_time) {
        const Milliseconds usable = *limits.move_time - limits.overhead;
        deadline_ = std::min(deadline_.value_or(usable), usable);
    }
}

bool SearchClock::is_out_of_time() const {
    // Pondering is on the opponent's time: our own clock runs from the hit.
    return deadline_ && !ticket_.pondering() && now() - std::max(start_, ticket_.ponder_hit_at()) >= *deadline_;
}

bool SearchClock::allows_another_iteration(const Confidence& confidence) const {
    if (!target_ || ticket_.pondering()) return true;
    if (confidence.only_move) return false;
    const double instability = 1.25 - 0.05 * std::min(confidence.iterations_with_same_move, 8);
    const double rivalry = 1.9 - 1.35 * confidence.effort_share;
    const double worry = std::clamp(1 + 0.01 * confidence.score_drop, 0.9, 1.5);
    return now() - start_ < *target_ * (0.8 * instability * rivalry * worry);
}

}  // namespace korol
