// Draws positions in the terminal.

#include "protocol/render/summary_report.hpp"
#include "protocol/render/text_board.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/inputs.hpp"

namespace korol::tool {
namespace {

void run_show(const Invocation& call) {
    const BoardStyle style = is_terminal(stdout) ? terminal_style(call.has("ascii")) : BoardStyle{};
    StandardOutput output{StandardOutput::Text::trusted};
    Inputs inputs{call};
    inputs.for_each_chosen([&](const Entry& entry) {
        const Diagram& diagram = entry.record.diagram;
        std::vector<std::string> lines = draw_board({diagram.board}, style);
        lines.insert(lines.begin(), printable(fmt::format("{}:{}", inputs.file(), entry.line)));
        lines.insert(lines.end(), {state_sentence(diagram), "FEN: " + to_fen(diagram)});
        for (const Field& field : entry.record.fields) lines.push_back(printable(field.key + ": " + field.value));
        output.write(fmt::format("{}\n\n", fmt::join(lines, "\n")));
    });
    output.commit();
}

}  // namespace

Subcommand show_subcommand() {
    const auto declare = [](OptionList& options) {
        options.index().flag("ascii", "draw the men as letters").reading();
    };
    return {"show", "IN...", "draw the boards in the terminal", "show lesson.kpos", declare, run_show};
}

}  // namespace korol::tool
