#pragma once

#include "engine/query/query.hpp"
#include "protocol/commands/parameters.hpp"

namespace korol {

/// Refuses a query that plainly no position can meet.
Result<Query> read_query(const Arguments& arguments);

}  // namespace korol
