// Draws positions in the terminal.

#include <fmt/format.h>

#include "protocol/boards/text_board.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/io/inputs.hpp"

namespace korol::tool {

void run_show(const Invocation& call) {
    const BoardStyle style = is_terminal(stdout) ? terminal_style(call.has(option::ascii)) : BoardStyle{};
    StandardOutput output{StandardOutput::Text::trusted};
    Inputs inputs{call};
    inputs.for_each_chosen([&](const Entry& entry) {
        const Diagram& diagram = entry.record.diagram;
        std::vector<std::string> lines = draw_board({diagram}, style, call.language());
        lines.insert(lines.begin(), printable(fmt::format("{}:{}", inputs.file(), entry.line)));
        for (const Message& sentence : {state_sentence(diagram), say::fen_is(to_fen(diagram))})
            lines.push_back(call.language().words(sentence));
        Failure unreadable;
        for (const Field& field : entry.record.fields) {
            const Failure failure = require_utf8(field);
            if (!failure) lines.push_back(printable(field.key + ": " + field.value));
            if (!unreadable) unreadable = failure;
        }
        output.write(fmt::format("{}\n\n", fmt::join(lines, "\n")));
        if (unreadable) call.diagnostics.refuse(inputs.file(), entry.line, *unreadable);
    });
    output.commit();
}

void declare_show(OptionList& options) { options.index().flag(option::ascii, "draw the pieces as letters").reading(); }

}  // namespace korol::tool
