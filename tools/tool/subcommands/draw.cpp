// Pictures: one SVG diagram, or a printable sheet.

#include <fmt/format.h>

#include "protocol/boards/svg_board.hpp"
#include "protocol/commands/command.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/io/inputs.hpp"
#include "tools/tool/io/output.hpp"

namespace korol::tool {
namespace {

constexpr std::string_view no_overlay = "none";
constexpr std::size_t longest_caption = 400;

/// The commands whose answer can be drawn. A sheet takes the first, unless another is asked for.
std::vector<std::string> overlay_names() {
    std::vector<std::string> listed;
    for (const Command& command : all_commands()) {
        if (command.offers.sheet != nullptr) listed.emplace_back(command.name);
    }
    listed.emplace_back(no_overlay);
    return listed;
}

/// Null if nothing is to be marked.
const Command* chosen_overlay(const Invocation& call, bool is_sheet) {
    if (!call.has(option::overlay) && !is_sheet) return nullptr;
    const std::string wanted = to_lower(call.text(option::overlay).value_or(overlay_names().front()));
    if (wanted == no_overlay) return nullptr;
    const Command* command = command_named(wanted);
    if (command == nullptr || command->offers.sheet == nullptr)
        throw UsageError{say::option_takes("--overlay", texts_of(overlay_names()), echo(wanted))};
    return command;
}

Result<Panel> make_panel(const Record& record, const Command* overlay, const Invocation& call) {
    const std::string title = record.title();
    if (!is_utf8(title)) return fail(say::title_not_utf8);
    Panel panel{{record.diagram}, {record.diagram}};
    if (!title.empty()) panel.credits = {say::verbatim(title)};
    // A lesson's prompt asks its own question, which an overlay would not answer.
    const Field* own = record.find("caption");
    if (own == nullptr && overlay == nullptr) own = record.find("prompt");
    if (auto failure = own != nullptr ? require_utf8(*own) : std::nullopt) return *failure;
    std::string caption = own != nullptr ? known_value(record.fields, {own->key}) : "";
    if (caption.empty()) caption = printable(call.text(option::caption).value_or(""));
    if (width_of(caption) > longest_caption) return fail(say::caption_too_long(longest_caption));
    if (!caption.empty()) panel.prompt = {say::verbatim(caption)};
    if (overlay == nullptr) return panel;

    Workspace workspace{0};
    workspace.set(record.diagram);
    Notes notes;
    const endings::Watch solving = call.solving();
    const auto answer = overlay->run({.workspace = workspace,
                                      .arguments = {},
                                      .notes = notes,
                                      .language = english(),
                                      .tables = call.tables(),
                                      .solving = solving});
    if (!answer) return answer.error();
    Explanation shown = answer->explanation({.for_person = true});
    panel.solution = *shown.figure;
    panel.answer = std::move(shown.sentences);
    return panel;
}

/// Returns whether there was any.
bool for_each_panel(const Invocation& call, Inputs& inputs, const Command* overlay,
                    const std::function<void(const Panel&)>& use) {
    bool found = false;
    inputs.for_each_chosen([&](const Entry& entry) {
        const auto panel = make_panel(entry.record, overlay, call);
        if (!panel) return call.diagnostics.refuse(inputs.file(), entry.line, panel.error());
        use(*panel);
        found = true;
    });
    if (!found) {
        call.diagnostics.count_failure();
        call.diagnostics.report(say::nothing_to_draw);
    }
    return found;
}

void draw_sheet(const Invocation& call) {
    const Command* overlay = chosen_overlay(call, true);
    if (overlay == nullptr && call.has(option::key)) throw UsageError{say::no_key_without_overlay};
    Inputs inputs{call};
    SheetOutput output{call};
    if (overlay != nullptr) {
        const auto& [title, task, legend] = *overlay->offers.sheet;
        output.sheet.begin(call.text(option::title).value_or(call.language().words(title)), task, legend);
    } else {
        output.sheet.begin_without_key(
            call.text(option::title).value_or(call.language().words(say::mixed_lesson_title)));
    }
    if (for_each_panel(call, inputs, overlay, [&](const Panel& panel) { output.sheet.add(panel); }))
        output.sheet.finish();
}

void draw_diagram(const Invocation& call) {
    const std::string extension = to_lower(path_text(call.output_path().value_or("diagram.svg").extension()));
    if (extension != ".svg" && !is_stream(*call.output_path())) throw UsageError{say::draw_needs_svg_or_html};
    refuse_sheet_options(call);
    const Command* overlay = chosen_overlay(call, false);

    Inputs inputs{call};
    Output output{call};
    std::optional<Panel> only;
    const auto keep = [&](const Panel& panel) {
        if (std::exchange(only, panel)) throw UsageError{say::svg_holds_one};
    };
    if (!for_each_panel(call, inputs, overlay, keep)) return;

    const std::string title = call.text(option::title).value_or(call.language().words(say::paragraph(only->credits)));
    output.write(svg_board(only->solution, title.empty() ? call.language().words(say::untitled_diagram) : title,
                           svg_definitions(), call.language().words(say::paragraph(only->prompt))));
    output.commit();
}

}  // namespace

void run_draw(const Invocation& call) {
    (is_html_name(call.output_path().value_or("")) ? draw_sheet : draw_diagram)(call);
}

void declare_draw(OptionList& options) {
    options.output()
        .value(option::overlay, fmt::to_string(fmt::join(overlay_names(), "|")).c_str(),
               "the answer to mark (default: none on a diagram, kingmoves on a sheet)")
        .value(option::title, "TEXT", "of the diagram or the sheet")
        .value(option::caption, "TEXT", "under each board that has no field caption of its own")
        .index()
        .endings()
        .reading();
    declare_sheet(options);
}

}  // namespace korol::tool
