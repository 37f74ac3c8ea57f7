// Adds a position to a .kpos file.

#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/system/local_files.hpp"
#include "protocol/system/system.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/call/invocation.hpp"

namespace korol::tool {
namespace {

/// All of the standard input, which must be one line.
Result<std::string> read_only_line() {
    LineSource lines{decoded(bytes_of(stdin, say::standard_input), {}), max_record_bytes};
    std::string text;
    while (const auto line = lines.next()) {
        if (line->too_long) return record_too_large();
        if (trim(line->text).empty()) continue;
        if (!text.empty()) return fail(say::save_takes_one_fen);
        text = line->text;
    }
    return text;
}

}  // namespace

void run_save(const Invocation& call) {
    if (!call.has(option::fen)) throw UsageError{say::save_needs_fen};
    const std::string& file = call.operands().front().text;
    if (file == "-") throw UsageError{say::save_needs_file};

    const bool from_input = call.text(option::fen) == "-";
    const std::string_view origin = from_input ? "stdin" : "--fen";
    const Result<std::string> text = from_input ? read_only_line() : *call.text(option::fen);
    Notes notes;
    const auto diagram = text ? read_fen(*text, call.read_options().variant, notes) : text.error();
    if (!diagram) return call.diagnostics.refuse(origin, 1, diagram.error());
    for (const Message& note : notes) call.diagnostics.repair(origin, 1, note);
    if (find_defects(*diagram)) call.diagnostics.warn(origin, 1, state_sentence(*diagram));

    Record record{.diagram = without_idle_en_passant(*diagram)};
    for (const auto field : {option::title, option::note}) {
        if (const auto value = call.text(field)) record.fields.push_back({field.name, *value});
    }
    if (const auto saved = LocalFiles{}.add(to_path(file), kpos_format, record); !saved)
        throw UsageError{saved.error()};
}

void declare_save(OptionList& options) {
    options.value(option::fen, "FEN", "the position; - reads it from the standard input")
        .value(option::title, "TEXT", "a title")
        .value(option::note, "TEXT", "a note")
        .fen_rules("save nothing if the FEN needs a repair");
}

}  // namespace korol::tool
