#include "engine/reach/prove/piece_matching.hpp"

namespace korol {
namespace {

/// A time in the plan. The pieces on the board are there before step 0.
constexpr int from_the_outset = -1;

/// A piece that needs an origin: one on the board, or a victim whose role is still open.
struct Player {
    Square square;
    int appears;
    std::optional<Role> role;
    SquareSet walls;
};

/// An origin: a home, or an un-promotion, which can take any role.
struct Part {
    Square square;
    int deadline;
    std::optional<Role> role;
};

/// A bipartite matching that covers all players and all promotions, by augmenting paths that try near origins first.
class Matcher {
public:
    static constexpr std::size_t most = 32;
    SmallList<Player, most> players;
    SmallList<Part, most> parts;
    std::array<int, most> part_of{}, player_of{};

    bool solve(Rng& rng) {
        part_of.fill(-1);
        player_of.fill(-1);
        for (std::size_t player = 0; player < players.size(); ++player) price(player, rng);
        // An augmenting path never uncovers anything, so the promotions stay covered in the second round.
        for (std::size_t part = 0; part < parts.size(); ++part) {
            std::uint32_t seen = 0;
            if (!parts[part].role && !augment(part, seen, player_of, part_of, true)) return false;
        }
        for (std::size_t player = 0; player < players.size(); ++player) {
            std::uint32_t seen = 0;
            if (part_of[player] < 0 && !augment(player, seen, part_of, player_of, false)) return false;
        }
        return true;
    }

private:
    static constexpr std::uint8_t impossible = 255;

    void price(std::size_t index, Rng& rng) {
        const Player& player = players[index];
        ByRole<SquareSet> regions{};
        for (std::size_t column = 0; column < parts.size(); ++column) {
            const Part& part = parts[column];
            // A victim that promoted is a knight, which no wall stops and which checks no king from afar.
            const Role role = player.role.value_or(part.role.value_or(Role::knight));
            costs_[index][column] = impossible;
            if (part.role.value_or(role) != role || (!part.role && role == Role::king) ||
                player.appears >= part.deadline)
                continue;
            if (regions[role].empty()) regions[role] = region_of(role, SquareSet{player.square}, player.walls);
            if (!regions[role].contains(part.square)) continue;
            costs_[index][column] = static_cast<std::uint8_t>(4 * distance(player.square, part.square) + rng.below(8));
        }
    }

    bool augment(std::size_t from, std::uint32_t& seen, std::array<int, most>& forth, std::array<int, most>& back,
                 bool from_part) {
        const auto cost = [&](std::size_t to) { return from_part ? costs_[to][from] : costs_[from][to]; };
        for (;;) {
            // A free partner beats any that is taken.
            int best = -1;
            int best_cost = 2 * impossible;
            for (std::size_t to = 0; to < (from_part ? players.size() : parts.size()); ++to) {
                const int total = cost(to) + (back[to] < 0 ? 0 : 100);
                if (((seen >> to) & 1) != 0 || cost(to) == impossible || total >= best_cost) continue;
                best = static_cast<int>(to);
                best_cost = total;
            }
            if (best < 0) return false;
            seen |= 1U << best;
            if (back[best] >= 0 && !augment(back[best], seen, forth, back, from_part)) continue;
            forth[from] = best;
            back[best] = static_cast<int>(from);
            return true;
        }
    }

    std::array<std::array<std::uint8_t, most>, most> costs_{};
};

bool cast_side(const Board& board, Color side, SquareSet unmoved, PawnPlan& plan, Casting& casting, Rng& rng) {
    const Board& start = Diagram::start().board;
    Matcher matcher;
    SquareSet walls = home_pawns(board) | unmoved;
    for (const Square square : board.men(side) - board.men(Role::pawn) - unmoved) {
        matcher.players.push_back({square, from_the_outset, board.role_on(square), walls});
    }
    for (const Square home : SquareSet::rank(side, 0) - unmoved)
        matcher.parts.push_back({home, static_cast<int>(plan.size()), start.role_on(home)});
    for (int time = 0; time < std::ssize(plan); ++time) {
        const PawnStep& step = plan[time];
        if (step.reaches_home()) walls |= step.before;
        if (step.victim == Role::pawn && relative_rank(step.side, step.now) == 6) walls |= step.now;
        if (step.side == side && step.is_promotion()) matcher.parts.push_back({step.now, time, std::nullopt});
        if (step.side != side && step.has_piece_victim())
            matcher.players.push_back({step.now, time, std::nullopt, walls});
    }
    if (!matcher.solve(rng)) return false;

    casting.vacant_homes |= SquareSet::rank(side, 0) - unmoved;
    for (std::size_t i = 0; i < matcher.players.size(); ++i) {
        const Player& player = matcher.players[i];
        const Part& part = matcher.parts[matcher.part_of[i]];
        if (part.role) casting.vacant_homes -= part.square;
        if (player.appears == from_the_outset) {
            casting.goals[player.square] = part.square;
        } else {
            plan[player.appears].victim = part.role.value_or(Role::knight);
            plan[player.appears].victim_goal = part.square;
        }
    }
    return true;
}

}  // namespace

std::optional<Casting> cast_pieces(const Board& board, SquareSet unmoved, PawnPlan& plan, Rng& rng) {
    Casting casting;
    for (const Square square : unmoved) casting.goals[square] = square;
    for (const Color side : colors) {
        if (!cast_side(board, side, unmoved, plan, casting, rng)) return std::nullopt;
    }
    return casting;
}

}  // namespace korol
