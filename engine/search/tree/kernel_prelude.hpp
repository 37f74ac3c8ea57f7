#pragma once

// All that the parts of kernel.cpp use from outside. They include nothing else but each other, so that no shared
// inline function is first seen where the wider instructions are switched on. Such a function gets them only where it
// is inlined, which `gnu::flatten` sees to.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

#include "engine/chess/move_sets.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/chess/position_play.hpp"
#include "engine/cpu/target.hpp"
#include "engine/eval/fortress.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/search_thread.hpp"
#include "engine/search/see.hpp"
