#include "engine/search/searcher.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/parallel.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/worker.hpp"

namespace korol {
namespace {

/// A prober that solves for as long as the clock allows.
std::optional<endings::Prober> timed_prober(endings::Tables* tables, int threads, const SearchObserver& observer,
                                            const StopSignal& signal, const TimeManager& time,
                                            bool (TimeManager::*allows)(Milliseconds) const,
                                            const Checkpoint& may_read) {
    if (tables == nullptr) return std::nullopt;
    const auto watch = [&observer, &signal, &time, allows](const endings::Progress& progress) {
        const bool is_small = count_men(progress.material) <= endings::few_men;
        if (signal.stopped() || !(time.*allows)(is_small ? parameters::solving_step : parameters::large_solving_step))
            return false;
        if (observer.solving) observer.solving(progress);
        return true;
    };
    return endings::Prober{*tables, watch, {threads, may_read}};
}

/// With many men they are too far off to repay solving. With the root solved, they would only make all drawing moves
/// look alike.
bool needs_endings_in_tree(const Position& root, std::span<const RootMove> root_moves, endings::Prober& prober) {
    const auto is_open = [](const RootMove& root_move) { return !root_move.known_score || root_move.needs_probes; };
    if (prober.covers(root)) return std::ranges::any_of(root_moves, is_open);
    return root.board().occupied().size() <= parameters::endings_max_root_men;
}

}  // namespace

Searcher::Searcher(std::size_t hash_megabytes, const Networks& networks)
    : networks_(networks), table_(hash_megabytes) {}

Searcher::~Searcher() = default;

void Searcher::clear() {
    if (!std::exchange(has_searched_, false)) return;
    table_.clear();
    for (auto& worker : workers_) worker = std::make_unique<Worker>(networks_);
}

void Searcher::hire(int threads) {
    const auto before = workers_.size();
    try {
        workers_.resize(std::min<std::size_t>(before, threads));
        while (std::ssize(workers_) < threads) workers_.push_back(std::make_unique<Worker>(networks_));
    } catch (const std::bad_alloc&) {
        workers_.resize(before);
        throw;
    }
}

SearchResult Searcher::search(const Game& game, const Limits& requested, const SearchSettings& settings,
                              const StopSignal& signal, const SearchObserver& observer) {
    const Skill skill = settings.skill.in(game.position());
    const Limits limits = skill.restrict(requested);
    const bool is_handicapped = !skill.is_full();
    endings::Tables* const tables = is_handicapped ? nullptr : settings.endings;
    TimeManager time{limits, signal};

    const Checkpoint is_in_time = [&] { return !time.is_out_of_time(); };
    // The root's moves take a few pages of the cache. A whole line to the mate takes thousands, and is only for show.
    bool is_for_show = false;
    const Checkpoint root_may_read = [&] {
        return is_for_show ? !signal.stopped() && time.allows_solving_in_search({}) : is_in_time();
    };
    auto for_root = timed_prober(tables, settings.threads, observer, signal, time, &TimeManager::allows_solving_root,
                                 root_may_read);
    endings::Prober* const root_prober = for_root ? &*for_root : nullptr;
    auto root_moves = list_root_moves(game, limits, skill, root_prober);
    if (root_moves.empty()) return {};
    is_for_show = true;
    time.begin_search();
    auto prober = timed_prober(tables, 1, observer, signal, time, &TimeManager::allows_solving_in_search, is_in_time);
    const bool probes_endings = prober && !limits.mate && needs_endings_in_tree(game.position(), root_moves, *prober);

    // A handicapped search starts afresh, and keeps its mistakes to itself. Its few nodes need only a small table.
    constexpr std::uint64_t nodes_per_megabyte = 100'000;
    std::optional<HashTable> small_table;
    HashTable& table = is_handicapped ? small_table.emplace(1 + *limits.nodes / nodes_per_megabyte) : table_;
    const std::unique_ptr<Worker> novice = is_handicapped ? std::make_unique<Worker>(networks_) : nullptr;
    if (!is_handicapped) {
        hire(settings.threads);
        has_searched_ = true;
    }
    const std::span<const std::unique_ptr<Worker>> workers =
        is_handicapped ? std::span{&novice, 1} : std::span{std::as_const(workers_)};
    table.begin_search();

    const auto sum = [&](std::uint64_t (Worker::*count)() const) {
        std::uint64_t total = 0;
        for (const auto& worker : workers) total += (*worker.*count)();
        return total;
    };
    const auto progress = [&](std::span<const RootMove> best) {
        SearchResult result{{},
                            sum(&Worker::nodes),
                            sum(&Worker::tablebase_hits),
                            time.elapsed(),
                            observer.iteration ? table.fullness() : 0};
        for (const RootMove& root_move : best) result.lines.push_back(presented(root_move, game, root_prober));
        // The tablebases' scores need not be in the order of the search's. A move that was overlooked stays behind.
        if (!is_handicapped) std::ranges::stable_sort(result.lines, std::greater{}, &Line::score);
        return result;
    };

    const std::size_t lines = std::min<std::size_t>(settings.lines, root_moves.size());
    SharedState shared{.game = game,
                       .limits = limits,
                       .signal = signal,
                       .time = time,
                       .tier = settings.tier,
                       .table = table,
                       .skill = skill,
                       .prober = probes_endings ? &*prober : nullptr,
                       .root_moves = std::move(root_moves),
                       .lines = lines,
                       .count_nodes = [&] { return sum(&Worker::nodes); },
                       .report =
                           [&](std::span<const RootMove> best) {
                               if (observer.iteration) observer.iteration(progress(best));
                           },
                       .announce = observer.root_move,
                       .threads = static_cast<int>(workers.size())};
    for (const auto& worker : workers) worker->prepare(shared, worker == workers.front());

    // Lazy SMP: the helpers search the same tree, and help only through the hash table.
    std::vector<RootMove> best;
    run_in_parallel(shared.threads, [&](int thread) {
        if (thread > 0) {
            shared.wait_for_start();
            if (!shared.finished) workers[thread]->iterative_deepening();
            return;
        }
        try {
            best = workers.front()->iterative_deepening();
        } catch (...) {
            shared.finish();
            throw;
        }
        shared.finish();
    });
    SearchResult result = progress(best);
    if (limits.mate && shared.mate == MateSearch::Finding::no_mate) result.no_mate_in = limits.mate_within_depth();
    for (const auto* used : {&for_root, &prober})
        result.lacked_memory |= *used && (*used)->trouble() == endings::Prober::Trouble::out_of_memory;
    return result;
}

}  // namespace korol
