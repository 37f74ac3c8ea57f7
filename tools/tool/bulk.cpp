// The engine's analysis commands, over every position of some files.

#include <fmt/format.h>

#include "protocol/commands/command.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/render/text_board.hpp"
#include "tools/tool/inputs.hpp"
#include "tools/tool/output.hpp"

namespace korol::tool {
namespace {

struct AnswerBatch : EntryBatch {
    std::string output;
    /// Where each item's lines end in it.
    std::vector<std::size_t> ends;
};

class BulkAnalysis {
public:
    BulkAnalysis(const Command& command, const Invocation& call)
        : command_(command),
          call_(call),
          arguments_(call.arguments(command.parameters)),
          variant_(call.read_options().variant),
          games_(call.has("to") || (command.offers.game != nullptr && call.output_path() &&
                                    format_by_extension(*call.output_path()) == &pgn_format)),
          inputs_(Inputs::positions_of(call)) {
        if (games_ && &call.output_format() != &pgn_format) throw UsageError{say::proofs_only_as_pgn};
    }

    void run() {
        Output output{call_};
        inputs_.in_parallel<AnswerBatch>(
            call_.threads(), [&](AnswerBatch& batch, int /*thread*/) { work(batch); },
            [&](const AnswerBatch& batch) { return drain(batch, output); });
        output.commit();
    }

private:
    void work(AnswerBatch& batch) const {
        Workspace workspace{0};
        Reply reply;
        const endings::Watch solving = call_.solving();
        batch.output.clear();
        batch.ends.clear();
        for (auto& [entry, file] : batch.items) {
            if (entry.kind == Entry::Kind::position) {
                workspace.set(entry.record.diagram);
                const Call call{workspace, arguments_, call_.language(), false, variant_, no_checkpoint, solving};
                const Failure failure =
                    games_ ? append_game(call, batch.output) : append_reply(call, reply, batch.output);
                if (failure) entry.refuse(entry.line, *failure);
            }
            // It stands for a result line, which no language changes. The standard error has it too.
            if (entry.is_refused() && !games_)
                batch.output.append("ERROR ").append(english().words(entry.cause)).push_back('\n');
            batch.ends.push_back(batch.output.size());
        }
    }

    Failure append_reply(const Call& call, Reply& reply, std::string& out) const {
        reply.clear();
        if (auto failure = command_.run(call, reply)) return failure;
        if (reply.figure) {
            for (const std::string& line : draw_board(*reply.figure, {}, call_.language()))
                out.append("| ").append(line).push_back('\n');
        }
        for (const Message& sentence : reply.sentences) {
            out += "| ";
            call_.language().append(out, sentence);
            out += '\n';
        }
        out.append(reply.result).push_back('\n');
        return std::nullopt;
    }

    Failure append_game(const Call& call, std::string& out) const {
        const auto moves = command_.offers.game(call);
        if (!moves) return moves.error();
        const Diagram& diagram = call.workspace.diagram();
        StringSink game;
        Failure failure =
            pgn_format.create(game)->write(game_of(*moves, {{"Event", "Proof game"}, {"Target", to_fen(diagram)}}));
        out += game.text;
        return failure;
    }

    /// The output goes first, so that `--strict` stops just after the line that it objects to.
    bool drain(const AnswerBatch& batch, Sink& output) const {
        std::size_t written = 0;
        for (std::size_t i = 0; i < batch.items.size(); ++i) {
            const auto& [entry, file] = batch.items[i];
            if (!entry.is_refused() && entry.notes.empty()) continue;
            output.write(std::string_view{batch.output}.substr(written, batch.ends[i] - written));
            written = batch.ends[i];
            call_.diagnostics.report(file, entry);
        }
        output.write(std::string_view{batch.output}.substr(written));
        return true;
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

std::vector<Subcommand> bulk_subcommands() {
    std::vector<Subcommand> subcommands;
    for (const Command& command : all_commands()) {
        if (!command.offers.bulk) continue;
        const auto declare = [&command](OptionList& options) {
            options.parameters(command.parameters).reading().output().threads();
            if (command.offers.outcomes) options.syzygy();
            if (command.offers.game != nullptr)
                options.value("to", "pgn", "write each proof as a game, to play through in a GUI");
        };
        subcommands.push_back({std::string{command.name}, "IN...", english().words(command.summary),
                               fmt::format("{} lesson.kpos --explain", command.name), declare,
                               [&command](const Invocation& call) { BulkAnalysis{command, call}.run(); }});
    }
    return subcommands;
}

}  // namespace korol::tool
