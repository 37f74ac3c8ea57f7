// From any format to any other.

#include <fmt/format.h>

#include <unordered_set>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/inputs.hpp"
#include "tools/tool/output.hpp"

namespace korol::tool {
namespace {

void run_convert(const Invocation& call) {
    const Format& format = call.output_format();
    if (call.has("bom") && &format != &csv_format) throw UsageError{say::bom_needs_csv};
    Inputs inputs{call};
    Output output{call, &format};
    if (call.has("bom")) output.write(byte_order_mark);
    const auto writer = format.create(output);
    const bool unique = call.has("unique");
    const bool with_source = call.has("source");
    const bool keep_en_passant = call.has("keep-en-passant");
    std::unordered_set<std::string> seen;

    bool wrote_any = false;
    for (Entry entry; inputs.next_position(entry);) {
        Diagram& diagram = entry.record.diagram;
        if (unique && !seen.insert(position_identity(diagram)).second) continue;
        if (find_defects(diagram)) {
            call.diagnostics.warn(inputs.file(), entry.line, say::not_playable(why_unplayable(diagram)));
        }
        if (!keep_en_passant && diagram.en_passant) diagram = without_idle_en_passant(diagram);
        if (with_source)
            entry.record.fields.push_back({"source", fmt::format("{}:{}", printable(inputs.file()), entry.line)});

        const Failure failure = writer->write(entry.record);
        if (failure) call.diagnostics.refuse(inputs.file(), entry.line, *failure);
        wrote_any |= !failure;
    }
    if (&format == &pgn_format && inputs.has_read_games()) call.diagnostics.warn(say::moves_not_written);
    if (!wrote_any && call.diagnostics.has_failures() && call.output_path()) {
        return call.diagnostics.report(say::no_record_read);
    }
    writer->finish();
    if (const auto lost = writer->losses().warning()) call.diagnostics.warn(*lost);
    output.commit();
}

}  // namespace

Subcommand convert_subcommand() {
    const auto declare = [](OptionList& options) {
        options.output()
            .value("to", "FORMAT", "write as this format (default: by OUT's extension, or fen)")
            .flag("unique", "drop repeated positions")
            .flag("source", "record each position's file and line")
            .flag("keep-en-passant", "keep an en passant square that allows no capture")
            .flag("bom", "start a CSV with a byte-order mark, by which Excel knows UTF-8")
            .reading();
    };
    return {"convert",
            "IN...",
            "convert between kpos, fen, epd, pgn, csv and jsonl",
            "convert games.pgn -o endings.kpos",
            declare,
            run_convert};
}

}  // namespace korol::tool
