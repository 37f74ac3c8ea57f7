#pragma once

#include "protocol/teaching/profile/profile.hpp"

// A profile as the text of its file.

namespace korol {

inline constexpr int profile_version = 1;
/// No sound one comes near it.
inline constexpr std::size_t most_profile_bytes = std::size_t{64} << 20;

std::string to_json(const Profile& profile);

enum class ProfileFault : std::uint8_t { damaged, too_new };
Expected<Profile, ProfileFault> read_profile(std::string_view text);

/// As in 2027-01-31.
std::string date_text(Day day);

}  // namespace korol
