// How much deeper or shallower than its siblings a move is searched.

#include "engine/search/worker.hpp"

namespace korol {
namespace {

/// 32 times the natural logarithm, summed in integers so that every platform gets the same table.
constexpr auto logarithms = [] {
    std::array<int, 64> table{};
    int sum = 0;
    for (int number = 2; number < 64; ++number) {
        sum += 2 * 32 * 1024 / (2 * number - 1);
        table[number] = (sum + 1024) / 1024;
    }
    return table;
}();

}  // namespace

/// A hash move that is much better than all the others is searched deeper.
Worker::SingularResult Worker::singular_extension(const Node& node, Move move) {
    const HashEntry& hashed = node.hashed;
    if (!selective_ || move != hashed.move || node.excluded || node.depth < 6 || node.ply >= 2 * root_depth_ ||
        hashed.depth < node.depth - 3 || !hashed.is_lower_bound() || is_decisive(hashed.score)) {
        return {};
    }

    const Score bar = hashed.score - node.depth * 3 / 2;
    const NodeType type = node.type == NodeType::cut ? NodeType::cut : NodeType::all;
    const Score others = search({node.position, node.ply, (node.depth - 1) / 2, Window::above(bar - 1), type, move});
    if (others < bar) {
        const bool by_far = !node.is_pv() && others < bar - 20 && frame(node.ply).double_extensions < 6;
        return {.extension = by_far ? 2 : 1};
    }
    if (others >= node.window.beta && !node.is_pv() && !is_decisive(others)) return {.cutoff = others};
    return {.extension = hashed.score >= node.window.beta || node.type == NodeType::cut ? -2 : 0};
}

/// In 1024ths of a ply.
int Worker::base_reduction(Depth depth, int move_number) {
    return 800 + logarithms[std::min(depth, 63)] * logarithms[std::min(move_number, 63)] * 27 / 64;
}

Depth Worker::late_move_reduction(const Node& node, const MoveInfo& info, bool gives_check) {
    if (!selective_ || node.depth < 2 || info.number <= (node.ply == 0 ? 2 : 1)) return 0;

    int amount = base_reduction(node.depth, info.number) - info.history / 10;
    if (info.noisy) amount -= 1100;
    if (gives_check) amount -= 1000;
    // A sacrifice at the root looks worst just before it works.
    if (node.ply == 0) amount /= 2;
    if (node.is_pv() || node.hashed.was_pv) amount -= 900;
    if (node.type == NodeType::cut) amount += 1300;
    if (!node.improving) amount += 500;
    if (info.move == frame(node.ply).killer) amount -= 700;
    if (frame(node.ply + 1).cutoffs > 3) amount += 700;
    return amount / 1024;
}

}  // namespace korol
