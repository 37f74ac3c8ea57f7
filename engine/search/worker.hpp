#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "engine/base/wakeup.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/search/hash_table.hpp"
#include "engine/search/mate_search.hpp"
#include "engine/search/move_picker.hpp"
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
    const EvaluationKernel& kernel;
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

/// One thread's search. Its members are defined in the files that the comments name.
class Worker {
public:
    explicit Worker(const nnue::Network& network) : evaluator_(network) {}

    // iterative_deepening.cpp
    void prepare(SharedState& shared, bool is_main);
    /// Returns the best lines, the best first.
    std::vector<RootMove> iterative_deepening();

    [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    [[nodiscard]] std::uint64_t tablebase_hits() const { return tablebase_hits_.load(std::memory_order_relaxed); }

private:
    /// What is expected of a node: an exact score, a quick refutation, or that every move fails.
    enum class NodeType : std::uint8_t { pv, cut, all };

    struct Window {
        Score alpha, beta;

        [[nodiscard]] Window flipped() const { return {-beta, -alpha}; }
        static Window above(Score score) { return {score, score + 1}; }
    };

    /// One visit to a position.
    struct Node {
        const Position& position;
        Ply ply;
        Depth depth;
        Window window;
        NodeType type;
        /// Left out, to see whether the position depends on it.
        Move excluded = Move::none();

        HashEntry hashed{};
        Score raw_evaluation = no_score;
        /// The evaluation, bettered by the hash entry where that knows more.
        Score estimate = no_score;
        bool improving = false;
        /// How much the last move raised the evaluation of the side that made it. Unknown around a check.
        std::optional<Score> last_gain{};
        SquareSet threats{};
        /// Of the moves so far.
        Score best = -infinite_score;

        [[nodiscard]] bool is_pv() const { return type == NodeType::pv; }
    };

    /// A move about to be searched.
    struct MoveInfo {
        Move move;
        /// Counting from 1.
        int number;
        bool noisy;
        int history;
    };

    /// One ply of the search stack: what the nodes of a line know of each other.
    struct Frame {
        Move move = Move::none();
        ContinuationHistory* continuation = nullptr;
        /// The move's own, if it is quiet and outside the quiescence search.
        HistoryScore* butterfly = nullptr;
        Score evaluation = no_score;
        Move killer = Move::none();
        int cutoffs = 0;
        int double_extensions = 0;
        int plies_from_null = 0;
        SmallList<Move, max_ply> pv;
    };

    struct Tried {
        SmallList<Move, 32> quiet, noisy;
    };

    // iterative_deepening.cpp
    void guess_root_scores();
    std::vector<RootMove> deepen();
    void give_mate_search_a_turn();
    void search_for_mate(std::uint64_t more_nodes);
    [[nodiscard]] std::vector<RootMove> with_proved_mates(std::vector<RootMove> best) const;
    [[nodiscard]] bool answers_mate(std::span<const RootMove> lines) const;
    void aspiration_search(std::size_t slot);
    Score search_root(std::size_t slot, Depth depth, Window window);
    [[nodiscard]] bool is_resolved() const;

    // alpha_beta.cpp
    Score search(Node node);
    Score search_moves(Node& node);
    Score search_move(const Node& node, const MoveInfo& info, Depth extension);
    void credit_last_move(const Node& node);
    void conclude(const Node& node, Move best_move, const Tried& tried);

    // quiescence.cpp
    Score quiesce(Node node);
    [[nodiscard]] bool delta_pruning(const Node& node, Move move, int number);

    // pruning.cpp
    std::optional<Score> prune_node(const Node& node);
    static std::optional<Score> reverse_futility_pruning(const Node& node);
    std::optional<Score> null_move_pruning(const Node& node);
    static bool may_be_zugzwang(const Node& node);
    bool verify_null_move(const Node& node, Depth depth);
    std::optional<Score> probcut(const Node& node);
    [[nodiscard]] bool prune_noisy_move(const Node& node, const MoveInfo& info);
    [[nodiscard]] bool prune_move(const Node& node, const MoveInfo& info, MovePicker& picker);

    // depths.cpp
    struct SingularResult {
        Depth extension = 0;
        /// Set if other moves refute the node too.
        std::optional<Score> cutoff;
    };
    SingularResult singular_extension(const Node& node, Move move);
    [[nodiscard]] static int base_reduction(const Node& node, const MoveInfo& info);
    [[nodiscard]] Depth late_move_reduction(const Node& node, const MoveInfo& info, bool gives_check);
    [[nodiscard]] static Depth depth_for_surprise(Score lead, Depth depth);

    // probes.cpp
    std::optional<Score> probe_endings(const Node& node);
    std::optional<Score> probe_tablebase(const Node& node);

    // nodes.cpp
    std::optional<Score> enter(Node& node);
    void evaluate(Node& node);
    [[nodiscard]] Score static_evaluation(const Position& position);
    [[nodiscard]] bool is_draw(const Position& position, Ply ply);
    void check_limits();
    Position play(const Node& node, Move move);
    void extend_pv(Ply ply, Move move);
    [[nodiscard]] MoveInfo move_info(const Node& node, Move move, int number);
    [[nodiscard]] MovePicker::Hints hints(const Node& node);
    [[nodiscard]] bool is_overlooked(const Node& node, Move move);

    static constexpr Ply frames_before_root = 4;
    Frame& frame(Ply ply) { return frames_[ply + frames_before_root]; }
    History::Context context(Ply ply) {
        return {frame(ply - 1).continuation, frame(ply - 2).continuation, frame(ply - 4).continuation};
    }
    History::LastMoves last_moves(Ply ply) { return {frame(ply - 1).move, frame(ply - 2).move}; }

    Evaluator evaluator_;
    std::unique_ptr<History> history_ = std::make_unique<History>();
    std::array<Frame, frames_before_root + max_ply + 2> frames_;
    /// The game's history, then the positions of the current line from `root_index_` on.
    std::array<Key, fifty_move_plies + max_ply + 2> keys_{};

    SharedState* shared_ = nullptr;
    std::vector<RootMove> root_moves_;
    int root_index_ = 0;
    Depth root_depth_ = 0;
    Ply selective_depth_ = 0;
    bool is_main_ = false;
    bool aborted_ = false;
    /// Above zero while a null move is being verified.
    ByColor<Ply> null_move_from_ply_{};
    /// Only the main thread has one.
    std::optional<MateSearch> mate_search_;
    std::uint64_t mate_search_until_ = 0;
    /// Only while a helper searches, since a prober holds on to the tables.
    std::optional<endings::Prober> helper_prober_;
    std::uint64_t next_check_ = 0;
    std::atomic<std::uint64_t> nodes_ = 0, tablebase_hits_ = 0;
};

}  // namespace korol
