// The engine's analysis commands, over every position of some files.

#include "protocol/commands/command.hpp"
#include "protocol/render/text_board.hpp"
#include "tools/tool/inputs.hpp"
#include "tools/tool/pipeline.hpp"

namespace korol::tool {
namespace {

struct AnalysisBatch {
    struct Item {
        Entry entry;
        std::string_view file;
        /// Where its lines end in `output`.
        std::size_t end = 0;
    };
    std::vector<Item> items;
    std::size_t size = 0;
    std::string output;
};

class BulkAnalysis {
public:
    BulkAnalysis(const Command& command, const Invocation& call)
        : command_(command),
          call_(call),
          arguments_(call.arguments(command.parameters)),
          variant_(call.read_options().variant),
          games_(call.has("to") || (command.name == "validate" && call.output_path() &&
                                    format_by_extension(*call.output_path()) == &pgn_format)),
          inputs_(call, Inputs::Wanted::positions_only) {
        if (games_ && &call.output_format() != &pgn_format) throw UsageError{"proofs can only be written as pgn"};
    }

    void run() {
        const auto output = call_.open_output();
        run_pipeline<AnalysisBatch>(
            call_.threads(), [&](AnalysisBatch& batch, std::size_t size) { return fill(batch, size); },
            [&](AnalysisBatch& batch) { work(batch); }, [&](AnalysisBatch& batch) { drain(batch, *output); });
        inputs_.commit(*output);
    }

private:
    bool fill(AnalysisBatch& batch, std::size_t size) {
        batch.items.resize(size);
        for (batch.size = 0; batch.size < size && inputs_.next_entry(batch.items[batch.size].entry); ++batch.size) {
            batch.items[batch.size].file = inputs_.file();
        }
        return batch.size > 0;
    }

    void work(AnalysisBatch& batch) const {
        Workspace workspace{0};
        Reply reply;
        batch.output.clear();
        for (auto& [entry, file, end] : std::span{batch.items}.first(batch.size)) {
            if (entry.kind == Entry::Kind::position) {
                workspace.set(entry.record.diagram);
                reply.clear();
                Failure failure = command_.run({workspace, arguments_, false, variant_}, reply);
                if (!failure)
                    failure =
                        games_ ? append_game(entry.record, reply, batch.output) : append_lines(reply, batch.output);
                if (failure) entry.refuse(entry.line, *failure);
            }
            if (entry.is_refused() && !games_) batch.output.append("ERROR ").append(entry.cause).push_back('\n');
            end = batch.output.size();
        }
    }

    static Failure append_lines(const Reply& reply, std::string& out) {
        if (reply.figure) {
            for (const std::string& line : draw_board(*reply.figure, {})) out.append("| ").append(line).push_back('\n');
        }
        for (const std::string& line : reply.sentences) out.append("| ").append(line).push_back('\n');
        out.append(reply.result).push_back('\n');
        return std::nullopt;
    }

    static Failure append_game(const Record& record, const Reply& reply, std::string& out) {
        if (!reply.proof) return fail("there is no game to write: {}", reply.result);
        StringSink game;
        Failure failure = pgn_format.create(game)->write(
            {record.diagram, {{"Event", "Proof game"}, {"Target", to_fen(record.diagram)}}, *reply.proof});
        out += game.text;
        return failure;
    }

    /// The output goes first, so that `--strict` stops just after the line that it objects to.
    void drain(const AnalysisBatch& batch, Sink& output) const {
        std::size_t written = 0;
        for (const auto& [entry, file, end] : std::span{batch.items}.first(batch.size)) {
            if (!entry.is_refused() && entry.notes.empty()) continue;
            output.write(std::string_view{batch.output}.substr(written, end - written));
            written = end;
            call_.diagnostics.report(file, entry);
        }
        output.write(std::string_view{batch.output}.substr(written));
    }

    const Command& command_;
    const Invocation& call_;
    Arguments arguments_;
    Variant variant_;
    /// Proofs are written as games, in place of the result lines.
    bool games_;
    Inputs inputs_;
};

}  // namespace

std::vector<Subcommand> analysis_subcommands() {
    std::vector<Subcommand> subcommands;
    for (const Command& command : all_commands()) {
        if (command.group != Command::Group::analysis) continue;
        const auto declare = [&command](OptionList& options) {
            options.parameters(command.parameters).reading().output().threads();
            if (command.name == "validate")
                options.value("to", "pgn", "write each proof as a game, to play through in a GUI");
        };
        subcommands.push_back({std::string{command.name}, "IN...", command.summary,
                               fmt::format("{} lesson.kpos --explain", command.name), declare,
                               [&command](const Invocation& call) { BulkAnalysis{command, call}.run(); }});
    }
    return subcommands;
}

}  // namespace korol::tool
