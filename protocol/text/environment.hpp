#pragma once

#include <cstdlib>
#include <string_view>

namespace korol {

/// Empty if it is not set.
inline std::string_view environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

/// As in "uk_UA.UTF-8" for "LC_MESSAGES". Unlike `setlocale`, this needs no such locale to be installed.
inline std::string_view locale_for(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"}) {
        if (!environment(variable).empty()) return environment(variable);
    }
    return {};
}

}  // namespace korol
