// Pictures: one SVG diagram, or a printable sheet.

#include "protocol/commands/command.hpp"
#include "protocol/render/svg_board.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/inputs.hpp"
#include "tools/tool/sheet.hpp"

namespace korol::tool {
namespace {

/// An engine command whose answer can be drawn.
struct Overlay {
    std::string_view command, title, task, key;
};

constexpr std::array<Overlay, 2> overlays{{
    {"kingmoves", "Where may the king go?", "Find every legal move of the king, and say why it may not go elsewhere.",
     "The king is boxed. A dot is a legal move, a ring a legal capture, and a cross a square that it may not enter."},
    {"attacks", "Which squares are attacked?", "For each side, find the squares that it attacks or defends.",
     "A white disc counts White's attackers of a square, and a black disc Black's."},
}};

/// Null if none is asked for.
const Overlay* chosen_overlay(const Invocation& call) {
    if (!call.has("overlay")) return nullptr;
    const std::string wanted = to_lower(*call.text("overlay"));
    const auto* found = std::ranges::find(overlays, wanted, &Overlay::command);
    if (found == overlays.end())
        throw UsageError{fmt::format("--overlay takes kingmoves or attacks, not {}", echo(wanted))};
    return found;
}

Result<Exercise> make_exercise(const Record& record, const Overlay* overlay) {
    Exercise exercise{record.diagram, record.title(), {record.diagram.board}, {}};
    if (!is_utf8(exercise.title)) return fail("the title is not UTF-8; name the file's encoding with --encoding");
    if (overlay == nullptr) return exercise;

    Workspace workspace{0};
    workspace.set(record.diagram);
    Reply reply;
    if (auto failure = command_named(overlay->command)->run({workspace, {}, true}, reply)) return *failure;
    exercise.solution = *reply.figure;
    exercise.sentences = std::move(reply.sentences);
    return exercise;
}

void run_draw(const Invocation& call) {
    const std::string extension = to_lower(path_text(call.output_path().value_or("diagram.svg").extension()));
    const bool is_sheet = extension == ".html" || extension == ".htm";
    if (!is_sheet && extension != ".svg") throw UsageError{"draw writes a diagram to OUT.svg, or a sheet to OUT.html"};
    const Overlay* overlay = chosen_overlay(call);
    if (is_sheet && overlay == nullptr) overlay = overlays.data();

    Inputs inputs{call};
    const auto output = call.open_output();
    std::optional<Sheet> sheet;
    if (is_sheet)
        sheet.emplace(*output, call.text("title").value_or(std::string{overlay->title}), overlay->task, overlay->key);
    std::optional<Exercise> last;
    inputs.for_each_chosen([&](const Entry& entry) {
        const auto exercise = make_exercise(entry.record, overlay);
        if (!exercise) return call.diagnostics.refuse(inputs.file(), entry.line, exercise.error().message);
        if (last && !sheet)
            throw UsageError{"an SVG holds one diagram; choose it with --index N, or write a sheet to OUT.html"};
        last = *exercise;
        if (sheet) sheet->add(*last);
    });

    if (!last) {
        call.diagnostics.count_failure();
        return call.diagnostics.say("there is no position to draw");
    }
    if (sheet) {
        sheet->finish();
    } else {
        const std::string title = call.text("title").value_or(last->title);
        output->write(
            svg_board(last->solution, last->diagram.turn, title.empty() ? "Chess diagram" : title, svg_definitions()));
    }
    inputs.commit(*output);
}

}  // namespace

Subcommand draw_subcommand() {
    const auto declare = [](OptionList& options) {
        options.output()
            .value("overlay", "kingmoves|attacks",
                   "the answer to mark (default: none on a diagram, kingmoves on a sheet)")
            .value("title", "TEXT", "of the diagram or the sheet")
            .index()
            .reading();
    };
    return {
        "draw",  "IN...", "an SVG diagram, or a printable HTML sheet with answers", "draw lesson.kpos -o sheet.html",
        declare, run_draw};
}

}  // namespace korol::tool
