#pragma once

// All that the parts of kernel.cpp use from outside. They include nothing else but each other, so that no shared
// inline function is first seen where the wider instructions are switched on.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "engine/base/rng.hpp"
#include "engine/base/small_list.hpp"
#include "engine/chess/castling.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/cpu/target.hpp"
#include "engine/perft/perft.hpp"
