#pragma once

#include "engine/endings/solver/workings.hpp"
#include "engine/endings/tables/reader.hpp"

namespace korol::endings {

/// Fills in what is known of a block before the first sweep: its legal cells, and all that other tables give.
/// If the reader has missed a table, it must be done again.
void seed_block(Workings& workings, std::size_t block, Metric metric, Reader& reader);

}  // namespace korol::endings
