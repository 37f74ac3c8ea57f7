#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/cpu/tier.hpp"
#include "engine/endings/tables/table_id.hpp"

namespace korol::endings {

/// The tables that are still to be solved for some that are wanted. Each needs only those of earlier waves.
struct Plan {
    std::vector<std::vector<TableId>> waves;

    static Plan of(std::span<const TableId> wanted, const std::function<bool(const TableId&)>& is_solved);

    [[nodiscard]] double effort() const;
    [[nodiscard]] bool is_slow() const;
};

/// About how many seconds the table takes, on one thread of the best tier.
double effort_of(const TableId& id);
/// About how many it takes here.
double seconds_for(double effort, Tier tier, int threads);

}  // namespace korol::endings
