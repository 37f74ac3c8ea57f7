#pragma once

#include "protocol/language/language.hpp"
#include "protocol/teaching/profile/profile.hpp"

namespace korol {

/// The console's first screen. It opens with what there is to go on with.
std::vector<std::string> menu_text(const Profile& profile, const Language& language);

}  // namespace korol
