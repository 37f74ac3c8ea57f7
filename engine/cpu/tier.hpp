#pragma once

#include <array>
#include <cstdint>

namespace korol {

/// The instruction sets that the hot code is built for. Each includes the one before.
enum class Tier : std::uint8_t { baseline, avx2, avx512 };
inline constexpr std::array tiers{Tier::baseline, Tier::avx2, Tier::avx512};

#if defined(__x86_64__)
inline constexpr bool has_wide_tiers = true;
#else
inline constexpr bool has_wide_tiers = false;
#endif

/// The highest tier that this processor runs.
Tier best_tier();

}  // namespace korol
