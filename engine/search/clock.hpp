#pragma once

#include "engine/search/limits.hpp"

namespace korol {

/// How settled the last iteration left the choice of move.
struct Confidence {
    int iterations_with_same_move = 0;
    /// The part of all nodes that went into the best move.
    double effort_share = 0;
    Score score_drop = 0;
    bool only_move = false;
};

/// Decides how long one search may take.
class SearchClock {
public:
    SearchClock(const Limits& limits, const Ticket& ticket);

    [[nodiscard]] Milliseconds elapsed() const { return std::chrono::duration_cast<Milliseconds>(now() - start_); }
    [[nodiscard]] bool is_out_of_time() const;
    [[nodiscard]] bool allows_another_iteration(const Confidence& confidence) const;

private:
    const Ticket& ticket_;
    Instant start_ = now();
    std::optional<Milliseconds> target_, deadline_;
};

}  // namespace korol
