#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "engine/base/wakeup.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/search/hash_table.hpp"
#include "engine/search/history.hpp"
#include "engine/search/mate_search.hpp"
#include "engine/search/root_moves.hpp"
#include "engine/search/skill.hpp"
#include "engine/search/time_manager.hpp"

namespace korol {

/// What all threads of one search share.
struct SharedState {
    const Game& game;
    const Limits& limits;
    const StopSignal& signal;
    const TimeManager& time;
    Tier tier;
    HashTable& table;
    Skill skill;
    /// The main thread's. Null unless the tree is to be probed for solved endings.
    endings::Prober* prober;
    std::vector<RootMove> root_moves;
    std::size_t lines;
    /// Of all threads.
    std::function<std::uint64_t()> count_nodes;
    /// The main thread calls it after each iteration.
    std::function<void(std::span<const RootMove>)> report;
    /// And this before each root move. It may be empty.
    const std::function<void(Move, int number)>& announce;
    int threads = 1;
    /// The helpers wait for the first iteration, so that even a crowd of them cannot keep it from finishing.
    std::atomic<bool> started = false, finished = false;
    Wakeup helpers{};
    MateSearch::Finding mate = MateSearch::Finding::open;

    void start_helpers() {
        if (!started.exchange(true)) helpers.wake_all();
    }
    void wait_for_start() const {
        helpers.sleep_until([this] { return started.load(); });
    }
    void finish() {
        finished = true;
        start_helpers();
    }
};

struct Window {
    Score alpha, beta;

    [[nodiscard]] Window flipped() const { return {-beta, -alpha}; }
    static Window above(Score score) { return {score, score + 1}; }
};

/// One ply of the search stack: what the nodes of a line know of each other.
struct Frame {
    Move move = Move::none();
    ContinuationHistory* continuation = nullptr;
    /// The move's own, if it is quiet and outside the quiescence search.
    HistoryScore* butterfly = nullptr;
    /// These two are set along with `butterfly`.
    Piece mover{};
    int move_number = 0;
    /// While the move is searched less deeply, by how much.
    Depth reduction = 0;
    Score evaluation = no_score;
    Move killer = Move::none();
    int cutoffs = 0;
    int double_extensions = 0;
    int plies_from_null = 0;
    SmallList<Move, max_ply> pv;
};

/// What one thread keeps between the root and the tree, and the work of the tree that is too rare to build for each
/// tier.
struct SearchThread {
    explicit SearchThread(const Networks& networks) : evaluator(networks) {}

    void prepare(SharedState& search, bool as_main);

    Frame& frame(Ply ply) { return frames[ply + frames_before_root]; }
    /// The line of that ply becomes the move, and the line of the next.
    void extend_pv(Ply ply, Move move);

    [[nodiscard]] std::uint64_t nodes() const { return node_count.load(std::memory_order_relaxed); }
    void count_node() { node_count.store(nodes() + 1, std::memory_order_relaxed); }
    /// Looks at the limits every so many nodes.
    bool must_stop() {
        if (nodes() >= next_check) check_limits();
        return aborted;
    }

    [[nodiscard]] Score static_evaluation(const Position& position) {
        const Score score = evaluation_kernel->evaluate(position, evaluator);
        return shared->skill.is_full() ? score : score + misjudgement(position);
    }

    /// From solved endings. Requires that the search has a prober.
    MaybeScore probe_endings(const Position& position, Ply ply);
    /// From Syzygy tables.
    MaybeScore probe_tablebase(const Position& position, Ply ply);
    void check_limits();
    /// Requires a handicap.
    [[nodiscard]] Score misjudgement(const Position& position) const;

    static constexpr Ply frames_before_root = 4;

    Evaluator evaluator;
    SharedState* shared = nullptr;
    bool is_main = false;
    bool aborted = false;
    /// Not when the root is in the tables: its moves are ranked then, and the search is left to look for the mate.
    bool probes_tablebase = false;
    /// Of the move at the root that is being searched.
    Score appeal = 0;
    Depth root_depth = 0;
    Ply selective_depth = 0;
    int root_index = 0;
    std::uint64_t next_check = 0;
    std::atomic<std::uint64_t> node_count = 0, tablebase_hits = 0;
    /// Only while a helper searches, since a prober holds on to the tables.
    std::optional<endings::Prober> helper_prober;

    const EvaluationKernel* evaluation_kernel = nullptr;
    std::unique_ptr<History> history = std::make_unique<History>();
    std::array<Frame, frames_before_root + max_ply + 2> frames;
    /// The game's history, then the positions of the current line from `root_index` on.
    std::array<Key, fifty_move_plies + max_ply + 2> keys{};
};

/// A move at the root, and how it is to be searched.
struct RootTask {
    Move move;
    /// Counting from 1.
    int number;
    Depth depth;
    Window window;
    /// Of the moves before it.
    Score best;
};

/// The tree below the root: see tree/kernel.cpp.
struct SearchKernel {
    /// It leaves the line after the move in the frame of ply 1.
    Score (*search_root_move)(SearchThread& thread, const RootTask& task);
};
extern const SearchKernel baseline_tree, avx2_tree, avx512_tree;

/// Requires `tier <= best_tier()`.
inline const SearchKernel& search_kernel([[maybe_unused]] Tier tier) {
    if constexpr (has_wide_tiers) {
        if (tier != Tier::baseline) return tier == Tier::avx2 ? avx2_tree : avx512_tree;
    }
    return baseline_tree;
}

}  // namespace korol
