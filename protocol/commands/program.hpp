#pragma once

#include <string_view>

#include "engine/cpu/tier.hpp"
#include "protocol/language/error.hpp"

// What both programs say about themselves.

namespace korol {

inline constexpr std::string_view program_name = "Korol";
inline constexpr std::string_view program_authors = "the Korol authors";
std::string_view program_version();

inline constexpr EnumArray<Tier, std::string_view, 3> tier_names{"baseline", "avx2", "avx512"};

/// A different one on each call.
std::uint64_t fresh_seed();

/// The tier that `--cpu` names, if this processor has it.
Result<Tier> choose_tier(std::string_view name);

}  // namespace korol
