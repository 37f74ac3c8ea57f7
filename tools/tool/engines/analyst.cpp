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

int lines_wanted(const Invocation& call) { return static_cast<int>(call.number(option::multipv, 1, 256).value_or(1)); }

class OwnAnalyst final : public Analyst {
public:
    OwnAnalyst(std::size_t hash_megabytes, const Invocation& call)
        : searcher_(hash_megabytes),
          settings_{.lines = lines_wanted(call), .endings = &call.tables()},
          observer_{.solving = call.solving()} {}

    Result<std::vector<Analysis>> analyse(const Position& position, const Limits& limits) override {
        searcher_.clear();
        SearchResult found = searcher_.search(Game{position}, limits, settings_, StopSignal{}, observer_);
        if (found.lacked_memory) return fail(say::no_memory_for_ending);
        std::vector<Analysis> lines;
        for (Line& line : found.lines) {
            Analysis analysis{.line = std::move(line.moves), .depth = line.depth, .nodes = found.nodes};
            if (is_mate(line.score)) {
                analysis.mate = moves_to_mate(line.score);
            } else {
                analysis.centipawns = centipawns(line.score);
            }
            lines.push_back(std::move(analysis));
        }
        return lines;
    }

    review::Engine for_review(Failure& /*failure*/) override {
        searcher_.clear();
        return review::own_engine(searcher_);
    }

private:
    Searcher searcher_;
    SearchSettings settings_;
    SearchObserver observer_;
};

std::string go_command(const Position& position, const Limits& limits) {
    std::string command = "go";
    if (limits.depth) command += fmt::format(" depth {}", *limits.depth);
    if (limits.nodes) command += fmt::format(" nodes {}", *limits.nodes);
    if (limits.mate) command += fmt::format(" mate {}", *limits.mate);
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

/// What an `info` line says goes into the line that it is about.
void read_info(const Position& position, std::string_view words, std::span<Analysis> lines) {
    Analysis info;
    std::size_t rank = 1;
    for (std::string_view word = take_word(words); !word.empty() && word != "string"; word = take_word(words)) {
        const std::string_view value = first_word(words);
        if (word == "multipv") rank = to_number<std::size_t>(value).value_or(0);
        if (word == "depth") info.depth = to_number<int>(value);
        if (word == "nodes") info.nodes = to_number<std::uint64_t>(value);
        if (word == "cp") info.centipawns = to_number<int>(value.substr(value.starts_with('+') ? 1 : 0));
        if (word == "mate") info.mate = to_number<std::int16_t>(value);
        if (word == "pv") info.line = legal_part(position, words);
    }
    if (rank == 0 || rank > lines.size()) return;
    for (Analysis& each : lines) each.nodes = info.nodes ? info.nodes : each.nodes;
    Analysis& analysis = lines[rank - 1];
    if (!info.line.empty()) analysis.line = std::move(info.line);
    if (!info.centipawns && !info.mate) return;
    analysis.centipawns = info.centipawns;
    analysis.mate = info.mate;
    if (info.depth) analysis.depth = info.depth;
}

/// A search that was broken off may have given a move its new rank, and left it in its old one too.
std::vector<Analysis> without_repeats(std::vector<Analysis> lines) {
    MoveList seen;
    std::erase_if(lines, [&](const Analysis& each) {
        if (each.line.empty() || seen.contains(each.line.front())) return true;
        seen.push_back(each.line.front());
        return false;
    });
    return lines;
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
    ForeignAnalyst(const std::string& command, std::chrono::seconds patience, std::vector<UciClient::Setting> settings,
                   int lines)
        : engine_(command, patience, std::move(settings)), lines_(lines) {
        if (auto failure = engine_.start()) throw UsageError{*failure};
    }

    Result<std::vector<Analysis>> analyse(const Position& position, const Limits& limits) override {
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
            const auto found =
                search(game.at(game.ply() - moves.size()).position(), moves, game.position(), {.nodes = nodes});
            auto estimate = found ? estimate_of(found->front()) : std::nullopt;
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
    Result<std::vector<Analysis>> search(const Position& root, std::span<const Move> moves, const Position& position,
                                         const Limits& limits) {
        std::vector<Analysis> lines(lines_);
        Analysis& analysis = lines.front();
        std::string answer;
        const auto listen = [&](std::string_view line) {
            const std::string_view kind = take_word(line);
            if (kind == "info") read_info(position, line, lines);
            if (kind == "bestmove") answer = first_word(line);
            return kind == "bestmove";
        };
        if (auto failure = engine_.go(root, moves, go_command(position, limits), listen)) return *failure;

        const auto best = read_move(position, answer);
        if (!best) return fail(say::bad_best_move(best.error()));
        if (!limits.root_moves.empty() && std::ranges::count(limits.root_moves, *best) == 0)
            return fail(say::ignores_search_moves(move_text(position, *best, Notation::san)));
        const auto is_chosen = [&](const Analysis& each) { return !each.line.empty() && each.line.front() == *best; };
        if (const auto chosen = std::ranges::find_if(lines, is_chosen); chosen != lines.end())
            std::rotate(lines.begin(), chosen, chosen + 1);
        // What it said of another move does not hold for this one.
        if (!analysis.line.empty() && analysis.line.front() != *best) analysis = {.nodes = analysis.nodes};
        if (analysis.line.empty()) analysis.line = {*best};
        if (const Position next = position.after(*best); next.in_check() && !has_legal_move(next)) analysis.mate = 1;
        return without_repeats(std::move(lines));
    }

    UciClient engine_;
    int lines_;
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
    if (lines_wanted(call) > 1) settings.push_back({"MultiPV", std::to_string(lines_wanted(call))});
    if (const auto folders = call.text(option::syzygy)) settings.push_back({"SyzygyPath", *folders});
    for (const auto& [name, value] : call.assignments(option::engine_option)) settings.push_back({name, value});
    const auto patience = std::chrono::seconds{call.number(option::timeout, 1, 1'000'000).value_or(60)} +
                          std::chrono::duration_cast<std::chrono::seconds>(limits.move_time.value_or(Milliseconds{}));
    return std::make_unique<ForeignAnalyst>(*call.text(option::engine), patience, std::move(settings),
                                            lines_wanted(call));
}

}  // namespace korol::tool
