#pragma once

#include <string>

#include "protocol/language/language.hpp"
#include "protocol/streams/path.hpp"

namespace korol {

namespace embedded {
/// The files of ../web.
extern const std::string_view sheet_css, review_css, page_css, page_html, page_js;
}  // namespace embedded

bool is_html_name(const fs::path& path);

enum class Connects : std::uint8_t { nowhere, home };

/// All up to a body's own content: the head, and the drawings of the men. The page may fetch nothing.
std::string html_opening(const Language& language, std::string_view title, std::string_view style,
                         Connects connects = Connects::nowhere);
/// The script finds its data in the element of that id.
std::string script_with_data(std::string_view id, std::string_view json, std::string_view script);
inline constexpr std::string_view html_closing = "</body>\n</html>\n";

}  // namespace korol
