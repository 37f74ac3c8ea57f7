#pragma once

#include <atomic>

#include "engine/cpu/perft_table.hpp"
#include "engine/cpu/tier.hpp"

namespace korol {

/// As `Kernels::count_leaves`, but it counts no subtree that the table knows, and tells the table the others.
std::uint64_t count_leaves_hashed(const Position& position, int depth, const Kernels& kernels, PerftTable& table,
                                  const std::atomic<bool>& stop);

}  // namespace korol
