#include "engine/search/searcher.hpp"

#include "engine/base/parallel.hpp"
#include "engine/search/worker.hpp"

namespace korol {

Searcher::Searcher(std::size_t hash_megabytes, const Weights& weights) : weights_(weights), table_(hash_megabytes) {}

Searcher::~Searcher() = default;

void Searcher::clear() {
    if (workers_.empty()) return;
    table_.clear();
    workers_.clear();
}

SearchResult Searcher::search(const Game& game, const Limits& requested, const SearchSettings& settings,
                              const StopSignal& signal, const Observer& observe) {
    const Limits limits = settings.skill.restrict(requested);
    const TimeManager time{limits, signal};
    auto root_moves = list_root_moves(game.position(), limits, settings.skill.is_full() && !limits.mate);
    if (root_moves.empty()) return {};

    const int threads = settings.skill.is_full() ? settings.threads : 1;
    workers_.resize(std::min<std::size_t>(workers_.size(), threads));
    while (std::ssize(workers_) < threads) workers_.push_back(std::make_unique<Worker>(weights_));
    table_.begin_search();

    const auto sum = [&](std::uint64_t (Worker::*count)() const) {
        std::uint64_t total = 0;
        for (const auto& worker : workers_) total += (*worker.*count)();
        return total;
    };
    const auto progress = [&](std::span<const RootMove> best) {
        SearchResult result{
            {}, sum(&Worker::nodes), sum(&Worker::tablebase_hits), time.elapsed(), observe ? table_.fullness() : 0};
        for (const RootMove& root_move : best) result.lines.push_back(presented(root_move, game));
        return result;
    };

    const std::size_t lines = std::min<std::size_t>(settings.lines, root_moves.size());
    SharedState shared{.game = game,
                       .limits = limits,
                       .signal = signal,
                       .time = time,
                       .kernels = kernels(settings.tier),
                       .table = table_,
                       .skill = settings.skill,
                       .root_moves = std::move(root_moves),
                       .lines = lines,
                       .count_nodes = [&] { return sum(&Worker::nodes); },
                       .report =
                           [&](std::span<const RootMove> best) {
                               if (observe) observe(progress(best));
                           }};
    for (const auto& worker : workers_) worker->prepare(shared, worker == workers_.front());

    // Lazy SMP: the helpers search the same tree, and help only through the hash table.
    std::vector<RootMove> best;
    run_in_parallel(threads, [&](int thread) {
        auto found = workers_[thread]->iterative_deepening();
        if (thread != 0) return;
        best = std::move(found);
        shared.finished = true;
    });
    return progress(best);
}

}  // namespace korol
