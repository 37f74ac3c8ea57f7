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

/// What a page may load. Unless it says otherwise, that is nothing.
struct HtmlSources {
    std::string policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
    std::string_view links = R"(<link rel="icon" href="data:,">)";
};

/// All up to a body's own content: the head, and the drawings of the men.
std::string html_opening(const Language& language, std::string_view title, std::string_view style,
                         const HtmlSources& sources = {});
/// An element of that id, for a script to read.
std::string html_data(std::string_view id, std::string_view json);
std::string script_with_data(std::string_view id, std::string_view json, std::string_view script);
inline constexpr std::string_view html_closing = "</body>\n</html>\n";

}  // namespace korol
