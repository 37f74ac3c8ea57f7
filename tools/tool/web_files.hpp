#pragma once

#include <string_view>

// The files of tools/web, which the build embeds.

namespace korol::tool::web {

extern const std::string_view sheet_css, page_css, page_html, page_js;

}  // namespace korol::tool::web
