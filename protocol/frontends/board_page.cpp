#include "protocol/frontends/board_page.hpp"

#include <fmt/format.h>

#include "engine/search/skill.hpp"
#include "protocol/boards/svg_board.hpp"
#include "protocol/boards/text_board.hpp"
#include "protocol/commands/open_file.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/frontends/board_words.hpp"
#include "protocol/language/phrases/web.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/text/json_writer.hpp"

namespace korol {
namespace embedded {
/// The files of web/.
extern const std::string_view board_css, board_html, board_js;
}  // namespace embedded

namespace {

void write_words(JsonWriter& json, const Language& language) {
    const auto word = [&](std::string_view key, const Message& message) {
        json.key(key).any_text(language.words(message));
    };
    for (const auto& [key, message] : board_words()) word(key, message);
    for (std::size_t mark = 1; mark < mark_count; ++mark)
        word(fmt::format("mark-{}", mark_names.values[mark]), meaning_of(static_cast<Mark>(mark)));
    for (const Color side : colors) {
        for (const Role role : roles) word(piece_id({side, role}), say::web_piece(side, role));
    }
}

/// All that the page must know before Korol has answered, and after it has stopped.
void write_facts(JsonWriter& json) {
    json.key("words").object([&] {
        for (const Language* language : all_languages())
            json.key(language->code()).object([&] { write_words(json, *language); });
    });
    json.key("marks").texts(std::span{mark_names.values}.subspan(1));
    json.key("palette").array(colors, [&](Color side) {
        json.objects(by_importance, [&](Role role) {
            json.key("drawing").text(piece_id({side, role}));
            json.key("letter").text(std::string{letter({side, role})});
        });
    });
    json.key("formats").texts(format_names());
    json.key("mostBytes").number(OpenFile::most_bytes);
    json.key("lowestElo").number(Skill::lowest_elo);
    json.key("highestElo").number(Skill::highest_elo);
}

std::string json_object(const auto& write_members) {
    std::string text;
    {
        JsonWriter json{text};
        json.object([&] { write_members(json); });
    }
    return text;
}

std::string whole_page(const Language& language, const HtmlSources& sources, std::string_view more) {
    return fmt::format("{}{}{}{}{}", html_opening(language, program_name, embedded::board_css, sources),
                       embedded::board_html, more,
                       script_with_data("given", json_object(write_facts), embedded::board_js), html_closing);
}

/// The page does not know the reader's language unless its script runs.
std::string without_scripts() {
    std::string lines;
    for (const Language* language : all_languages())
        lines += fmt::format(R"(<p lang="{}">{}</p>)", language->code(),
                             xml_escaped(language->words(say::web_needs_scripts)));
    return fmt::format("<noscript>{}</noscript>\n", lines);
}

}  // namespace

std::string board_page(const Language& language) {
    HtmlSources sources;
    sources.policy += "; connect-src 'self'";
    return whole_page(language, sources, {});
}

std::string board_page(const BuiltInEngine& engine) {
    HtmlSources sources{fmt::format(
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; "
        "img-src data:{0}; worker-src blob:{0}; manifest-src 'self'",
        engine.is_hosted ? " 'self'" : "")};
    if (engine.is_hosted)
        sources.links = R"(<link rel="manifest" href="manifest.json"><link rel="icon" href="icon.png">)"
                        R"(<link rel="apple-touch-icon" href="icon.png">)";
    const std::string parts = json_object([&](JsonWriter& json) {
        json.key("script").any_text(engine.script);
        json.key("code").text(engine.code);
    });
    return whole_page(english(), sources, without_scripts() + html_data("engine", parts));
}

}  // namespace korol
