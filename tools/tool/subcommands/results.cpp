// The results that pupils have sent, as one table.

#include <fmt/format.h>

#include <set>

#include "protocol/formats/tables/csv_cells.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/streams/packer.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/teaching/pupil_result.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/io/archive.hpp"
#include "tools/tool/io/output.hpp"
#include "tools/tool/subcommands/subcommand.hpp"

namespace korol::tool {
namespace {

class ResultTable {
public:
    explicit ResultTable(const Invocation& call) : call_(call), encoding_(call.read_options().encoding) {}

    /// A messenger may export a chat as an archive, with its pictures.
    void read(const std::string& operand) {
        const std::string name = operand == "-" ? "stdin" : operand;
        const File file = operand == "-" ? File{stdin} : open_file(to_path(operand), "rb");
        ByteSource bytes = bytes_of(file.get(), file_named(to_path(operand)));
        const Packer* packer = packer_of(peek(bytes, longest_magic));
        if (packer == nullptr) return read_chat(bytes, name);
        const std::unique_ptr<Archive> archive = open_archive(bytes, *packer);
        while (const auto member = archive->next_member()) {
            if (member->empty() || has_extension_among(to_path(*member), ".txt"))
                read_chat([&](std::span<char> buffer) { return archive->read(buffer); }, name);
        }
    }

    [[nodiscard]] bool empty() const { return results_.empty(); }

    /// By pupil, and for each in the order in which they came.
    void write(Sink& out) {
        std::ranges::stable_sort(results_, {}, [](const PupilResult& result) { return folded(result.pupil); });
        out.write("pupil,lesson,topic,right,asked\n");
        for (const auto& [pupil, lesson, scores] : results_) {
            for (const auto& [topic, right, asked] : scores)
                out.write(
                    fmt::format("{},{},{},{},{}\n", csv_cell(pupil), csv_cell(lesson), csv_cell(topic), right, asked));
        }
    }

    [[nodiscard]] Message summary() const {
        std::set<std::u32string> pupils;
        for (const PupilResult& result : results_) pupils.insert(folded(result.pupil));
        return say::results_read(results_.size(), pupils.size());
    }

private:
    void read_chat(const ByteSource& bytes, const std::string& name) {
        LineSource lines{decoded(bytes, encoding_), max_record_bytes};
        read_results(lines, [&](std::size_t line, const Result<PupilResult>& result) {
            if (!result) return call_.diagnostics.refuse(name, line, result.error());
            // A reply quotes what it answers.
            if (!seen_.insert(*result).second) return;
            if (!lessons_.emplace(result->pupil, result->lesson).second)
                call_.diagnostics.warn(name, line, say::result_differs(echo(result->pupil), echo(result->lesson)));
            results_.push_back(*result);
        });
    }

    const Invocation& call_;
    std::string encoding_;
    std::vector<PupilResult> results_;
    std::set<PupilResult> seen_;
    std::set<std::pair<std::string, std::string>> lessons_;
};

}  // namespace

void run_results(const Invocation& call) {
    if (const auto& path = call.output_path(); path && !is_stream(*path) && !has_extension_among(*path, ".csv .txt"))
        throw UsageError{say::results_are_csv(echo_path(*path))};
    Output output{call};
    ResultTable table{call};
    for (const Operand& operand : call.operands()) table.read(operand.text);
    if (table.empty()) {
        if (!call.diagnostics.has_failures()) call.diagnostics.report(say::no_results);
        return call.diagnostics.count_failure();
    }
    if (call.has(option::bom)) output.write(byte_order_mark);
    table.write(output);
    output.commit();
    call.diagnostics.conclude(say::from_tool(table.summary()));
}

void declare_results(OptionList& options) {
    options.output()
        .flag(option::bom, "start the CSV with a byte-order mark, by which Excel knows UTF-8")
        .value(option::encoding, "NAME", "of the input, such as latin1 or cp1251 (default: UTF-8)");
}

}  // namespace korol::tool
