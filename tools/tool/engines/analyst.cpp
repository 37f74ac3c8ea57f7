#include "tools/tool/engines/analyst.hpp"

#include <fmt/format.h>

#include "engine/chess/movegen.hpp"
#include "engine/search/searcher.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/engines/uci_client.hpp"

namespace korol::tool {
namespace {

class OwnAnalyst final : public Analyst {
public:
    OwnAnalyst(std::size_t hash_megabytes, const Invocation& call)
        : searcher_(hash_megabytes), tables_(call.tables()), observer_{.solving = call.solving()} {}

    Result<Analysis> analyse(const Position& position, const Limits& limits) override {
        searcher_.clear();
        SearchResult found = searcher_.search(Game{position}, limits, {.endings = &tables_}, StopSignal{}, observer_);
        if (found.lacked_memory) return fail(say::no_memory_for_ending);
        Line& best = found.lines.front();
        Analysis analysis{.line = std::move(best.moves), .depth = best.depth, .nodes = found.nodes};
        if (is_mate(best.score)) {
            analysis.mate = moves_to_mate(best.score);
        } else {
            analysis.centipawns = centipawns(best.score);
        }
        return analysis;
    }

    review::Engine for_review(Failure& /*failure*/) override {
        searcher_.clear();
        return review::own_engine(searcher_);
    }

private:
    Searcher searcher_;
    endings::Tables& tables_;
    SearchObserver observer_;
};

std::string go_command(const Position& position, const Limits& limits) {
    std::string command = "go";
    if (limits.depth) command += fmt::format(" depth {}", *limits.depth);
    if (limits.nodes) command += fmt::format(" nodes {}", *limits.nodes);
    if (limits.move_time) command += fmt::format(" movetime {}", limits.move_time->count());
    if (!limits.root_moves.empty()) command += " searchmoves";
    for (const Move move : limits.root_moves) command += ' ' + move_text(position, move, notation_from(position));
    return command;
}

std::vector<Move> legal_part(Position position, std::string_view words) {
    std::vector<Move> line;
    while (const auto move = read_move(position, take_word(words))) position.play(line.emplace_back(*move));
    return line;
}

/// What an `info` line says of the best line goes into `analysis`.
void read_info(const Position& position, std::string_view words, Analysis& analysis) {
    Analysis info;
    for (std::string_view word = take_word(words); !word.empty() && word != "string"; word = take_word(words)) {
        const std::string_view value = first_word(words);
        if (word == "multipv" && value != "1") return;
        if (word == "depth") info.depth = to_number<int>(value);
        if (word == "nodes") analysis.nodes = to_number<std::uint64_t>(value);
        if (word == "cp") info.centipawns = to_number<int>(value.substr(value.starts_with('+') ? 1 : 0));
        if (word == "mate") info.mate = to_number<std::int16_t>(value);
        if (word == "pv") info.line = legal_part(position, words);
    }
    if (!info.line.empty()) analysis.line = std::move(info.line);
    if (!info.centipawns && !info.mate) return;
    analysis.centipawns = info.centipawns;
    analysis.mate = info.mate;
    if (info.depth) analysis.depth = info.depth;
}

/// Another engine's centipawns are taken for lichess's.
std::optional<review::Estimate> estimate_of(const Analysis& analysis) {
    if (const int moves = std::clamp(analysis.mate.value_or(0), -max_ply, max_ply); moves != 0)
        return review::Estimate{moves > 0 ? mating_at(2 * moves - 1) : mated_at(-2 * moves), analysis.line};
    if (!analysis.centipawns) return std::nullopt;
    return review::Estimate{std::clamp(*analysis.centipawns, -review::highest_centipawns, review::highest_centipawns),
                            analysis.line};
}

class ForeignAnalyst final : public Analyst {
public:
    ForeignAnalyst(const std::string& command, std::chrono::seconds patience, std::vector<UciClient::Setting> settings)
        : engine_(command, patience, std::move(settings)) {
        if (auto failure = engine_.start()) throw UsageError{*failure};
    }

    Result<Analysis> analyse(const Position& position, const Limits& limits) override {
        if (auto failure = start_afresh()) return *failure;
        return search(position, {}, position, limits);
    }

    review::Engine for_review(Failure& failure) override {
        failure = start_afresh();
        return [this, &failure](const Game& game, std::uint64_t nodes) -> std::optional<review::Estimate> {
            if (failure) return std::nullopt;
            // Only the moves that could lead to a repetition are sent, and so never a null move.
            auto moves = game.moves().first(game.ply()).last(game.history().size());
            while (std::ranges::count(moves, Move::none()) != 0) moves = moves.subspan(1);
            const Result<Analysis> found =
                search(game.at(game.ply() - moves.size()).position(), moves, game.position(), {.nodes = nodes});
            auto estimate = found ? estimate_of(*found) : std::nullopt;
            if (!estimate) failure = found ? fail(say::engine_gave_no_score) : found.error();
            return estimate;
        };
    }

private:
    Failure start_afresh() {
        if (auto failure = engine_.start()) return failure;
        return engine_.new_game();
    }

    /// The moves lead from the root to the position.
    Result<Analysis> search(const Position& root, std::span<const Move> moves, const Position& position,
                            const Limits& limits) {
        Analysis analysis;
        std::string answer;
        const auto listen = [&](std::string_view line) {
            const std::string_view kind = take_word(line);
            if (kind == "info") read_info(position, line, analysis);
            if (kind == "bestmove") answer = first_word(line);
            return kind == "bestmove";
        };
        if (auto failure = engine_.go(root, moves, go_command(position, limits), listen)) return *failure;

        const auto best = read_move(position, answer);
        if (!best) return fail(say::bad_best_move(best.error()));
        if (!limits.root_moves.empty() && std::ranges::count(limits.root_moves, *best) == 0)
            return fail(say::ignores_search_moves(move_text(position, *best, Notation::san)));
        // What it said of another move does not hold for this one.
        if (!analysis.line.empty() && analysis.line.front() != *best) analysis = {.nodes = analysis.nodes};
        if (analysis.line.empty()) analysis.line = {*best};
        if (const Position next = position.after(*best); next.in_check() && !has_legal_move(next)) analysis.mate = 1;
        return analysis;
    }

    UciClient engine_;
};

}  // namespace

void declare_analyst(OptionList& options) {
    options.value(option::hash, "MB", "the hash table of each thread (default: 16, or the engine's own)")
        .value(option::engine, "CMD", "ask this UCI engine, one for each thread; no shell is used")
        .values(option::engine_option, "NAME=VALUE", "set an option of that engine; may repeat")
        .value(option::timeout, "SECONDS", "how long it may take, beyond any time that it is given (default: 60)");
}

std::unique_ptr<Analyst> hire_analyst(const Invocation& call, const Limits& limits) {
    call.require_with(option::engine_option, option::engine);
    const auto hash = call.number(option::hash, 1, 65536);
    if (!call.has(option::engine))
        return std::make_unique<OwnAnalyst>(hash.value_or(HashTable::default_megabytes), call);

    std::vector<UciClient::Setting> settings;
    if (hash) settings.push_back({"Hash", std::to_string(*hash)});
    if (const auto folders = call.text(option::syzygy)) settings.push_back({"SyzygyPath", *folders});
    for (const auto& [name, value] : call.assignments(option::engine_option)) settings.push_back({name, value});
    const auto patience = std::chrono::seconds{call.number(option::timeout, 1, 1'000'000).value_or(60)} +
                          std::chrono::duration_cast<std::chrono::seconds>(limits.move_time.value_or(Milliseconds{}));
    return std::make_unique<ForeignAnalyst>(*call.text(option::engine), patience, std::move(settings));
}

}  // namespace korol::tool
