#pragma once

namespace korol {

/// How long one attempt at a proof goes on with what does not work.
struct Patience {
    /// For annealing the fates of the pawns.
    int fate_steps;
    /// For taking one man along its route, and how many routes may fail.
    int route_nodes, route_failures;
};

inline constexpr Patience patient{.fate_steps = 12'000, .route_nodes = 100, .route_failures = 16};
/// Most of the work goes into attempts that fail. Where another position will do, it pays to give them up early.
inline constexpr Patience hasty{.fate_steps = 3000, .route_nodes = 45, .route_failures = 6};

}  // namespace korol
