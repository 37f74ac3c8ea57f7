// The engine's `random`, many times over.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/verdict_report.hpp"
#include "tools/tool/finding/added_fields.hpp"
#include "tools/tool/io/output.hpp"
#include "tools/tool/io/pipeline.hpp"

namespace korol::tool {
namespace {

struct RandomBatch {
    std::uint64_t first = 0;
    std::vector<RandomPosition> drawn;
    /// For each of them.
    std::vector<std::vector<Field>> added;
    /// It ends the run, after the records that came before it.
    Failure failure;
};

void draw_batch(const Arguments& arguments, std::uint64_t seed, const Invocation& call, RandomBatch& batch) {
    for (std::size_t i = 0; i < batch.drawn.size(); ++i) {
        auto drawn = commands::draw_random(arguments, seed, batch.first + i, call.prober());
        if (!drawn) {
            batch.failure = drawn.error();
            return batch.drawn.resize(i);
        }
        batch.drawn[i] = std::move(*drawn);
    }
}

void write_random(const RandomPosition& drawn, std::span<const Field> added, bool with_proof, const Format& format,
                  Writer& writer, Sink& output) {
    const Proof proof = drawn.proof.value_or(Proof{});
    Record record{drawn.diagram};
    if (&format == &pgn_format && !proof.empty()) record = game_of(proof);
    record.fields.assign(added.begin(), added.end());
    if (&format != &pgn_format && with_proof) {
        const std::string moves = proof_text(proof, Notation::uci);
        if (&format == &fen_format) return output.write(fmt::format("{}\t{}\n", to_fen(drawn.diagram), moves));
        if (!moves.empty()) record.fields.push_back({"proof", moves});
    }
    if (auto failure = writer.write(record)) throw UsageError{*failure};
}

}  // namespace

void run_random(const Invocation& call) {
    const std::uint64_t count = call.number(option::count, 0).value_or(1);
    const std::uint64_t start = call.number(option::start, 0, UINT64_MAX - count).value_or(0);
    const Format& format = call.output_format(call.has(option::add) ? &csv_format : &fen_format);
    if (call.has(option::add) && &format == &fen_format) throw UsageError{say::fen_holds_no_fields};
    const AddedFields added{call};
    const Arguments arguments = call.arguments(command_of(commands::random).own_parameters());
    const std::uint64_t seed = call.seed(arguments[arg::seed]);

    Output output{call, &format};
    const auto writer = format.create(output);
    for (const std::string_view key : added.named()) writer->expect(key);
    std::uint64_t handed_out = 0;
    const auto fill = [&](RandomBatch& batch, std::size_t size) {
        batch.first = start + handed_out;
        // Towards the end the batches shrink, so that the threads finish together.
        batch.drawn.resize(std::min<std::uint64_t>(size, (count - handed_out) / 4 + (count > handed_out ? 1 : 0)));
        handed_out += batch.drawn.size();
        return !batch.drawn.empty();
    };
    const auto drain = [&](RandomBatch& batch) {
        for (std::size_t i = 0; i < batch.drawn.size(); ++i)
            write_random(batch.drawn[i], batch.added[i], arguments.has(arg::proof), format, *writer, output);
        if (batch.failure) throw UsageError{*batch.failure};
        const std::uint64_t done = batch.first - start + batch.drawn.size();
        call.diagnostics.show_progress({done, count, done});
        return true;
    };
    const auto work = [&](RandomBatch& batch, int /*thread*/) {
        draw_batch(arguments, seed, call, batch);
        batch.added.clear();
        for (const RandomPosition& drawn : batch.drawn) batch.added.push_back(added.at({drawn.diagram}));
    };
    run_pipeline<RandomBatch>(call.threads(), fill, work, drain);
    writer->finish();
    output.commit();
}

void declare_random(OptionList& options) {
    options.value(option::count, "N", "how many positions (default: 1)")
        .value(option::start, "I", "the number of the first, from 0, to split a job")
        .parameters(command_of(commands::random).own_parameters())
        .value(option::to, "FORMAT", "write as this format (default: fen; csv with --add)");
    declare_added_fields(options);
    options.endings().output().threads();
}

}  // namespace korol::tool
