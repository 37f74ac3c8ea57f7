#include "protocol/teaching/handouts/html.hpp"

#include <fmt/format.h>

#include "protocol/boards/svg_board.hpp"
#include "protocol/text/words.hpp"

namespace korol {

bool is_html_name(const fs::path& path) { return has_extension_among(path, ".html .htm"); }

std::string html_opening(const Language& language, std::string_view title, std::string_view style,
                         const HtmlSources& sources) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{}">
{}
<title>{}</title>
<style>
{}</style>
</head>
<body>
<svg width="0" height="0" style="position:absolute" aria-hidden="true">{}</svg>
)",
                       language.code(), sources.policy, sources.links, xml_escaped(title), style, svg_definitions());
}

std::string html_data(std::string_view id, std::string_view json) {
    // A title with "</script>" in it must not end the data.
    return fmt::format("<script id=\"{}\" type=\"application/json\">{}</script>\n", id,
                       fmt::join(split(json, '<'), "\\u003c"));
}

std::string script_with_data(std::string_view id, std::string_view json, std::string_view script) {
    return fmt::format("{}<script type=\"module\">\n{}</script>\n", html_data(id, json), script);
}

}  // namespace korol
