#pragma once

#include "engine/search/limits.hpp"

namespace korol {

/// How settled the last iteration left the choice of move.
struct Stability {
    int iterations_with_same_move = 0;
    /// The part of all nodes that went into the best move.
    double node_share = 0;
    Score score_drop = 0;
    bool only_move = false;
};

/// Decides how long one search may take.
class TimeManager {
public:
    TimeManager(const Limits& limits, const StopSignal& signal);

    [[nodiscard]] Milliseconds elapsed() const { return std::chrono::duration_cast<Milliseconds>(now() - start_); }
    [[nodiscard]] bool is_out_of_time() const;
    [[nodiscard]] bool allows_another_iteration(const Stability& stability) const;

    /// Solving the root's own ending may take most of the time, since it leaves nothing to search.
    [[nodiscard]] bool allows_solving_root(Milliseconds step) const;
    [[nodiscard]] bool allows_solving_in_search(Milliseconds step) const;
    /// The soft limit counts from here.
    void begin_search() { search_start_ = now(); }

private:
    [[nodiscard]] bool has_used(Milliseconds limit) const;

    const StopSignal& signal_;
    Instant start_ = now(), search_start_ = start_;
    /// No iteration starts after the soft limit, and the search is cut off at the hard one.
    std::optional<Milliseconds> soft_limit_, hard_limit_;
};

}  // namespace korol
