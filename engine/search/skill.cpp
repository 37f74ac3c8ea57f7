#include "engine/search/skill.hpp"

namespace korol {

Limits Skill::restrict(Limits limits) const {
    if (is_full()) return limits;
    std::uint64_t nodes = 200;
    for (int step = 0; step < level_; ++step) nodes += nodes / 4;
    limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
    limits.depth = std::min(limits.depth.value_or(max_depth), 1 + level_ / 2);
    return limits;
}

Score Skill::misjudgement(const Position& position) const {
    const Score range = 4 * (full - level_);
    return Rng{seed_, position.key()}.between(-range, range);
}

bool Skill::overlooks(const Position& position, Move move) const {
    const Color side = position.turn();
    const int retreat = relative_rank(side, move.to()) < relative_rank(side, move.from());
    const int from_afar = distance(move.from(), move.to()) >= 3;
    const int by_knight = position.board().role_on(move.from()) == Role::knight;
    const int percent = std::max(0, 14 - level_) * (1 + 2 * (retreat + from_afar + by_knight));
    return Rng{seed_, (move.from() | move.to()).bits()}.below(100) < percent;
}

}  // namespace korol
