// Pictures: one SVG diagram, or a printable sheet.

#include <fmt/format.h>

#include "protocol/commands/command.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/render/svg_board.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/inputs.hpp"
#include "tools/tool/output.hpp"
#include "tools/tool/sheet.hpp"

namespace korol::tool {
namespace {

/// The commands whose answer can be drawn. A sheet takes the first, unless another is asked for.
std::vector<std::string> overlay_names() {
    std::vector<std::string> listed;
    for (const Command& command : all_commands()) {
        if (command.offers.sheet != nullptr) listed.emplace_back(command.name);
    }
    return listed;
}

/// Null if nothing is to be marked.
const Command* chosen_overlay(const Invocation& call, bool is_sheet) {
    if (!call.has("overlay") && !is_sheet) return nullptr;
    const std::string wanted = to_lower(call.text("overlay").value_or(overlay_names().front()));
    const Command* command = command_named(wanted);
    if (command == nullptr || command->offers.sheet == nullptr)
        throw UsageError{say::option_takes("--overlay", texts_of(overlay_names()), echo(wanted))};
    return command;
}

Result<Exercise> make_exercise(const Record& record, const Command* overlay, const endings::Watch& solving) {
    Exercise exercise{record.diagram, record.title(), {record.diagram.board}, {}};
    if (!is_utf8(exercise.title)) return fail(say::title_not_utf8);
    if (overlay == nullptr) return exercise;

    Workspace workspace{0};
    workspace.set(record.diagram);
    Reply reply;
    if (auto failure =
            overlay->run({.workspace = workspace, .arguments = {}, .for_person = true, .solving = solving}, reply))
        return *failure;
    exercise.solution = *reply.figure;
    exercise.sentences = std::move(reply.sentences);
    return exercise;
}

void run_draw(const Invocation& call) {
    const std::string extension = to_lower(path_text(call.output_path().value_or("diagram.svg").extension()));
    const bool is_sheet = extension == ".html" || extension == ".htm";
    if (!is_sheet && extension != ".svg" && !is_stream(*call.output_path()))
        throw UsageError{say::draw_needs_svg_or_html};
    const Command* overlay = chosen_overlay(call, is_sheet);

    Inputs inputs{call};
    Output output{call};
    std::optional<Sheet> sheet;
    if (is_sheet) {
        const auto& [title, task, key] = *overlay->offers.sheet;
        sheet.emplace(output, call.language(), call.text("title").value_or(call.language().words(title)), task, key);
    }
    std::optional<Exercise> last;
    inputs.for_each_chosen([&](const Entry& entry) {
        const auto exercise = make_exercise(entry.record, overlay, call.solving());
        if (!exercise) return call.diagnostics.refuse(inputs.file(), entry.line, exercise.error());
        if (last && !sheet) throw UsageError{say::svg_holds_one};
        last = *exercise;
        if (sheet) sheet->add(*last);
    });

    if (!last) {
        call.diagnostics.count_failure();
        return call.diagnostics.report(say::nothing_to_draw);
    }
    if (sheet) {
        sheet->finish();
    } else {
        const std::string title = call.text("title").value_or(last->title);
        output.write(svg_board(last->solution, last->diagram.turn,
                               title.empty() ? call.language().words(say::untitled_diagram) : title,
                               svg_definitions()));
    }
    output.commit();
}

}  // namespace

Subcommand draw_subcommand() {
    const auto declare = [](OptionList& options) {
        options.output()
            .value("overlay", fmt::to_string(fmt::join(overlay_names(), "|")).c_str(),
                   "the answer to mark (default: none on a diagram, kingmoves on a sheet)")
            .value("title", "TEXT", "of the diagram or the sheet")
            .index()
            .syzygy()
            .reading();
    };
    return {
        "draw",  "IN...", "an SVG diagram, or a printable HTML sheet with answers", "draw lesson.kpos -o sheet.html",
        declare, run_draw};
}

}  // namespace korol::tool
