#pragma once

#include "engine/search/tree/move_picker.hpp"

namespace korol {
namespace {

/// What is expected of a node: an exact score, a quick refutation, or that every move fails.
enum class NodeType : std::uint8_t { pv, cut, all };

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
    MaybeScore last_gain{};
    ThreatMap threats{};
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

struct Tried {
    SmallList<Move, 32> quiet, noisy;
};

/// One thread's search below the root. Its members are defined in the files that the comments name.
class Tree {
public:
    explicit Tree(SearchThread& thread)
        : thread_(thread), shared_(*thread.shared), table_(shared_.table), history_(*thread.history) {}

    // alpha_beta.hpp
    Score search_root_move(const RootTask& task);

private:
    Score search(Node&& node);
    Score search_node(Node& node);
    Score search_moves(Node& node);
    Score search_move(const Node& node, const MoveInfo& info, Depth extension);

    // learning.hpp
    void credit_last_move(const Node& node);
    void credit_refutation(const Node& node);
    void credit_cutoff(const Node& node, Move cutter, const Tried& tried);
    void conclude(const Node& node, Move best_move, const Tried& tried);

    // quiescence.hpp
    Score quiesce(Node& node);
    Score quiesce(Node&& node) { return quiesce(node); }
    [[nodiscard]] bool delta_pruning(const Node& node, Move move, int number);

    // pruning.hpp
    MaybeScore prune_node(const Node& node);
    static MaybeScore reverse_futility_pruning(const Node& node);
    MaybeScore null_move_pruning(const Node& node);
    static bool may_be_zugzwang(const Node& node);
    bool verify_null_move(const Node& node, Depth depth);
    MaybeScore probcut(const Node& node);
    [[nodiscard]] bool prune_noisy_move(const Node& node, const MoveInfo& info);
    [[nodiscard]] bool prune_move(const Node& node, const MoveInfo& info, MovePicker& picker);

    // depths.hpp
    struct SingularResult {
        Depth extension = 0;
        /// Set if other moves refute the node too.
        MaybeScore cutoff;
    };
    SingularResult singular_extension(const Node& node, Move move);
    [[nodiscard]] bool seems_singular(const Node& node);
    [[nodiscard]] Depth hindsight_extension(const Node& node);
    [[nodiscard]] static int base_reduction(const Node& node, const MoveInfo& info);
    [[nodiscard]] Depth late_move_reduction(const Node& node, const MoveInfo& info, bool gives_check);
    [[nodiscard]] static Depth depth_for_surprise(Score lead, Depth depth);

    // nodes.hpp
    MaybeScore enter(Node& node);
    void evaluate(Node& node);
    [[nodiscard]] bool is_draw(const Position& position, Ply ply);
    Position play(const Node& node, Move move);
    [[nodiscard]] MoveInfo move_info(const Node& node, Move move, int number);
    [[nodiscard]] MovePicker::Hints hints(const Node& node);
    [[nodiscard]] bool is_overlooked(const Node& node, Move move);

    Frame& frame(Ply ply) { return thread_.frame(ply); }
    History::Context context(Ply ply) {
        return {frame(ply - 1).continuation, frame(ply - 2).continuation, frame(ply - 4).continuation};
    }
    History::LastMoves last_moves(Ply ply) { return {frame(ply - 1).move, frame(ply - 2).move}; }

    SearchThread& thread_;
    const SharedState& shared_;
    HashTable& table_;
    History& history_;
    bool is_handicapped_ = !shared_.skill.is_full();
    /// Above zero while a null move is being verified.
    ByColor<Ply> null_move_from_ply_{};
};

}  // namespace
}  // namespace korol
