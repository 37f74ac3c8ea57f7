#pragma once

#include <string>

#include "protocol/files/system.hpp"
#include "protocol/language/language.hpp"

namespace korol::tool {

bool is_html_name(const fs::path& path);

/// All up to a body's own content: the head, and the drawings of the men. The page may fetch nothing.
std::string html_opening(const Language& language, std::string_view title, std::string_view style);
inline constexpr std::string_view html_closing = "</body>\n</html>\n";

}  // namespace korol::tool
