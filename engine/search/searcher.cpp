#include "engine/search/searcher.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/parallel.hpp"
#include "engine/search/worker.hpp"

namespace korol {

Searcher::Searcher(std::size_t hash_megabytes, const Weights& weights) : weights_(weights), table_(hash_megabytes) {}

Searcher::~Searcher() = default;

void Searcher::clear() {
    if (!std::exchange(has_searched_, false)) return;
    table_.clear();
    for (auto& worker : workers_) worker = std::make_unique<Worker>(weights_);
}

void Searcher::hire(int threads) {
    const auto before = workers_.size();
    try {
        workers_.resize(std::min<std::size_t>(before, threads));
        while (std::ssize(workers_) < threads) workers_.push_back(std::make_unique<Worker>(weights_));
    } catch (const std::bad_alloc&) {
        workers_.resize(before);
        throw;
    }
}

SearchResult Searcher::search(const Game& game, const Limits& requested, const SearchSettings& settings,
                              const StopSignal& signal, const Observer& observe) {
    const Limits limits = settings.skill.restrict(requested);
    const TimeManager time{limits, signal};
    auto root_moves = list_root_moves(game, limits, settings.skill.is_full() && !limits.mate);
    if (root_moves.empty()) return {};

    // A handicapped search starts afresh, and keeps its mistakes to itself. Its few nodes need only a small table.
    const bool is_handicapped = !settings.skill.is_full();
    std::optional<HashTable> small_table;
    HashTable& table = is_handicapped ? small_table.emplace(1) : table_;
    const std::unique_ptr<Worker> novice = is_handicapped ? std::make_unique<Worker>(weights_) : nullptr;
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
        SearchResult result{
            {}, sum(&Worker::nodes), sum(&Worker::tablebase_hits), time.elapsed(), observe ? table.fullness() : 0};
        for (const RootMove& root_move : best) result.lines.push_back(presented(root_move, game));
        // The tablebases' scores need not be in the order of the search's.
        std::ranges::stable_sort(result.lines, std::greater{}, &Line::score);
        return result;
    };

    const std::size_t lines = std::min<std::size_t>(settings.lines, root_moves.size());
    SharedState shared{.game = game,
                       .limits = limits,
                       .signal = signal,
                       .time = time,
                       .kernels = kernels(settings.tier),
                       .table = table,
                       .skill = settings.skill,
                       .root_moves = std::move(root_moves),
                       .lines = lines,
                       .count_nodes = [&] { return sum(&Worker::nodes); },
                       .report =
                           [&](std::span<const RootMove> best) {
                               if (observe) observe(progress(best));
                           },
                       .threads = static_cast<int>(workers.size())};
    for (const auto& worker : workers) worker->prepare(shared, worker == workers.front());

    // Lazy SMP: the helpers search the same tree, and help only through the hash table.
    std::vector<RootMove> best;
    run_in_parallel(shared.threads, [&](int thread) {
        if (thread > 0) {
            shared.started.wait(false);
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
    return result;
}

}  // namespace korol
