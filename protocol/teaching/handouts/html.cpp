#include "protocol/teaching/handouts/html.hpp"

#include <fmt/format.h>

#include "protocol/boards/svg_board.hpp"
#include "protocol/text/words.hpp"

namespace korol {

bool is_html_name(const fs::path& path) { return has_extension_among(path, ".html .htm"); }

std::string html_opening(const Language& language, std::string_view title, std::string_view style, Connects connects) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:{}">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}</style>
</head>
<body>
<svg width="0" height="0" style="position:absolute" aria-hidden="true">{}</svg>
)",
                       language.code(), connects == Connects::home ? "; connect-src 'self'" : "", xml_escaped(title),
                       style, svg_definitions());
}

std::string script_with_data(std::string_view id, std::string_view json, std::string_view script) {
    // A title with "</script>" in it must not end the data.
    return fmt::format(
        "<script id=\"{}\" type=\"application/json\">{}</script>\n<script type=\"module\">\n{}</script>\n", id,
        fmt::join(split(json, '<'), "\\u003c"), script);
}

}  // namespace korol
