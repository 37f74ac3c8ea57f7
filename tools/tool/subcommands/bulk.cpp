// The engine's analysis commands, over every position of some files.

#include <fmt/format.h>

#include "engine/chess/playback.hpp"
#include "protocol/boards/text_board.hpp"
#include "protocol/commands/command.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/verdict_report.hpp"
#include "tools/tool/io/inputs.hpp"
#include "tools/tool/io/output.hpp"
#include "tools/tool/subcommands/subcommand.hpp"

namespace korol::tool {
namespace {

/// Playing through a game is quicker than setting up each position, and takes that work off the reading thread.
constexpr std::size_t positions_per_entry = 256;

struct AnswerBatch : EntryBatch {
    /// What there is to report, after so much of the output.
    struct Trouble {
        std::size_t offset;
        Item item;
    };

    std::string output;
    std::vector<Trouble> troubles;
};

class BulkAnalysis {
public:
    BulkAnalysis(const Command& command, const Invocation& call)
        : command_(command),
          call_(call),
          arguments_(call.arguments(command.parameters)),
          style_{.json = arguments_.has(arg::json),
                 .explain = arguments_.has(arg::explain),
                 .variant = call.read_options().variant},
          plays_through_(call.read_options().selection == Selection::all),
          is_quick_(command.offers.quick_line != nullptr &&
                    std::ranges::none_of(command.parameters, [&](const Parameter* it) { return arguments_.has(*it); })),
          games_(command.offers.proofs &&
                 (call.has(option::to) ||
                  (call.output_path() && format_by_extension(*call.output_path()) == &pgn_format))),
          inputs_(Inputs::positions_of(call, positions_per_entry)) {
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
        Notes notes;
        const endings::Watch solving = call_.solving();
        const Call call{workspace,      arguments_, notes,         call_.language(), call_.tables(),
                        style_.variant, nullptr,    no_checkpoint, solving};
        const auto answer = [&] { return append_answer(call, batch.output); };
        batch.output.clear();
        batch.troubles.clear();
        for (const auto& [entry, file] : batch.items) {
            if (entry.kind != Entry::Kind::position) {
                add_trouble(batch, {entry, file}, std::nullopt);
                continue;
            }
            if (is_quick_ && entry.notes.empty() && answer_quickly(entry, batch.output)) continue;
            workspace.set(entry.record.diagram);
            if (const Failure failure = answer(); failure || !entry.notes.empty())
                add_trouble(batch, {entry, file}, failure);
            if (!plays_through_ || entry.moves.empty()) continue;
            for (Game game = entry.game(); game.step_forward();) {
                workspace.set(game.position());
                if (const Failure failure = answer()) add_trouble(batch, {{.line = entry.line}, file}, failure);
            }
        }
    }

    /// Returns false if the entry is not playable.
    bool answer_quickly(const Entry& entry, std::string& out) const {
        const auto answer = [&](const Diagram& diagram) {
            command_.offers.quick_line(out, diagram, style_.notation());
            out += '\n';
        };
        if (find_defects(entry.record.diagram)) return false;
        Diagram diagram = entry.record.diagram;
        repair(diagram);
        answer(diagram);
        if (!plays_through_) return true;
        Playback game{diagram};
        for (const Move move : entry.moves) {
            game.play(move);
            answer(game.settle());
        }
        return true;
    }

    void add_trouble(AnswerBatch& batch, EntryBatch::Item item, const Failure& failure) const {
        if (failure) item.entry.refuse(item.entry.line, *failure);
        // It stands for a result line, which no language changes. The standard error has it too.
        if (item.entry.is_refused() && !games_)
            batch.output.append("ERROR ").append(english().words(item.entry.cause)).push_back('\n');
        batch.troubles.push_back({batch.output.size(), std::move(item)});
    }

    Failure append_answer(const Call& call, std::string& out) const {
        const Result<Answer> answer = command_.run(call);
        if (!answer) return answer.error();
        if (games_) return append_game(*answer, out);
        const std::size_t start = out.size();
        try {
            if (style_.explain) append_explanation(answer->explanation(style_), out);
            answer->write_result(out, style_);
        } catch (const ThrownError& caught) {
            out.resize(start);
            return caught.error();
        }
        out += '\n';
        return std::nullopt;
    }

    void append_explanation(const Explanation& shown, std::string& out) const {
        if (shown.figure) {
            for (const std::string& line : draw_board(*shown.figure, {}, call_.language()))
                out.append("| ").append(line).push_back('\n');
        }
        for (const Message& sentence : shown.sentences) {
            out += "| ";
            call_.language().append(out, sentence);
            out += '\n';
        }
    }

    Failure append_game(const Answer& answer, std::string& out) const {
        const auto& [diagram, verdict, with_proof] = answer.as<VerdictReport>();
        const auto* moves = std::get_if<Proof>(&verdict);
        if (moves == nullptr) return fail(say::no_game_to_write(answer.result(style_)));
        StringSink game;
        Failure failure =
            pgn_format.create(game)->write(game_of(*moves, {{"Event", "Proof game"}, {"Target", to_fen(diagram)}}));
        out += game.text;
        return failure;
    }

    /// The output goes first, so that `--strict` stops just after the line that it objects to.
    bool drain(const AnswerBatch& batch, Sink& output) const {
        std::size_t written = 0;
        for (const auto& [offset, item] : batch.troubles) {
            output.write(std::string_view{batch.output}.substr(written, offset - written));
            written = offset;
            call_.diagnostics.report(item.file, item.entry);
        }
        output.write(std::string_view{batch.output}.substr(written));
        return true;
    }

    const Command& command_;
    const Invocation& call_;
    Arguments arguments_;
    Style style_;
    bool plays_through_, is_quick_;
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
            if (command.offers.outcomes) options.endings();
            if (command.offers.proofs)
                options.value(option::to, "pgn", "write each proof as a game, to play through in a GUI");
        };
        subcommands.push_back({std::string{command.name}, Operands::inputs, english().words(command.summary),
                               fmt::format("{} lesson.kpos --explain", command.name), declare,
                               [&command](const Invocation& call) { BulkAnalysis{command, call}.run(); }});
    }
    return subcommands;
}

}  // namespace korol::tool
