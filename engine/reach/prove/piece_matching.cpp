#include "engine/reach/prove/piece_matching.hpp"

namespace korol {
namespace {

/// A time in the plan. The pieces on the board are there before step 0.
constexpr int from_the_outset = -1;

/// A piece that needs an origin: one on the board, or a victim whose role is still open.
struct UnmatchedPiece {
    Square square;
    int appears;
    std::optional<Role> role;
    SquareSet walls;
};

/// An origin: a home, or an un-promotion, which can take any role.
struct Origin {
    Square square;
    int deadline;
    std::optional<Role> role;
};

/// A bipartite matching that covers all pieces and all promotions, by augmenting paths that try near origins first.
class PieceMatcher {
public:
    static constexpr std::size_t most = 32;
    SmallList<UnmatchedPiece, most> pieces;
    SmallList<Origin, most> origins;
    std::array<int, most> origin_of{}, piece_of{};

    bool solve(Rng& rng) {
        origin_of.fill(-1);
        piece_of.fill(-1);
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) price(piece, rng);
        // An augmenting path never uncovers anything, so the promotions stay covered in the second round.
        for (std::size_t origin = 0; origin < origins.size(); ++origin) {
            std::uint32_t seen = 0;
            if (!origins[origin].role && !augment(origin, seen, piece_of, origin_of, true)) return false;
        }
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            std::uint32_t seen = 0;
            if (origin_of[piece] < 0 && !augment(piece, seen, origin_of, piece_of, false)) return false;
        }
        return true;
    }

private:
    static constexpr std::uint8_t impossible = 255;

    void price(std::size_t index, Rng& rng) {
        const UnmatchedPiece& piece = pieces[index];
        ByRole<SquareSet> regions{};
        for (std::size_t column = 0; column < origins.size(); ++column) {
            const Origin& origin = origins[column];
            // A victim that promoted is a knight, which no wall stops and which checks no king from afar.
            const Role role = piece.role.value_or(origin.role.value_or(Role::knight));
            costs_[index][column] = impossible;
            if (origin.role.value_or(role) != role || (!origin.role && role == Role::king) ||
                piece.appears >= origin.deadline)
                continue;
            if (regions[role].empty()) regions[role] = region_of(role, SquareSet{piece.square}, piece.walls);
            if (!regions[role].contains(origin.square)) continue;
            costs_[index][column] = static_cast<std::uint8_t>(4 * distance(piece.square, origin.square) + rng.below(8));
        }
    }

    bool augment(std::size_t from, std::uint32_t& seen, std::array<int, most>& forth, std::array<int, most>& back,
                 bool from_origin) {
        const auto cost = [&](std::size_t to) { return from_origin ? costs_[to][from] : costs_[from][to]; };
        for (;;) {
            // A free partner beats any that is taken.
            int best = -1;
            int best_cost = 2 * impossible;
            for (std::size_t to = 0; to < (from_origin ? pieces.size() : origins.size()); ++to) {
                const int total = cost(to) + (back[to] < 0 ? 0 : 100);
                if (((seen >> to) & 1) != 0 || cost(to) == impossible || total >= best_cost) continue;
                best = static_cast<int>(to);
                best_cost = total;
            }
            if (best < 0) return false;
            seen |= 1U << best;
            if (back[best] >= 0 && !augment(back[best], seen, forth, back, from_origin)) continue;
            forth[from] = best;
            back[best] = static_cast<int>(from);
            return true;
        }
    }

    std::array<std::array<std::uint8_t, most>, most> costs_{};
};

bool match_side(const Board& board, Color side, SquareSet unmoved, PawnPlan& plan, PieceMatching& matching, Rng& rng) {
    const Board& start = Diagram::start().board;
    PieceMatcher matcher;
    SquareSet walls = home_pawns(board) | unmoved;
    for (const Square square : board.men(side) - board.men(Role::pawn) - unmoved) {
        matcher.pieces.push_back({square, from_the_outset, board.role_on(square), walls});
    }
    for (const Square home : SquareSet::rank(side, 0) - unmoved)
        matcher.origins.push_back({home, static_cast<int>(plan.size()), start.role_on(home)});
    for (int time = 0; time < std::ssize(plan); ++time) {
        const PawnStep& step = plan[time];
        if (step.reaches_home()) walls |= step.before;
        if (step.victim == Role::pawn && relative_rank(step.side, step.now) == 6) walls |= step.now;
        if (step.side == side && step.is_promotion()) matcher.origins.push_back({step.now, time, std::nullopt});
        if (step.side != side && step.has_piece_victim())
            matcher.pieces.push_back({step.now, time, std::nullopt, walls});
    }
    if (!matcher.solve(rng)) return false;

    matching.vacant_homes |= SquareSet::rank(side, 0) - unmoved;
    for (std::size_t i = 0; i < matcher.pieces.size(); ++i) {
        const UnmatchedPiece& piece = matcher.pieces[i];
        const Origin& origin = matcher.origins[matcher.origin_of[i]];
        if (origin.role) matching.vacant_homes -= origin.square;
        if (piece.appears == from_the_outset) {
            matching.goals[piece.square] = origin.square;
        } else {
            plan[piece.appears].victim = origin.role.value_or(Role::knight);
            plan[piece.appears].victim_goal = origin.square;
        }
    }
    return true;
}

}  // namespace

std::optional<PieceMatching> match_pieces(const Board& board, SquareSet unmoved, PawnPlan& plan, Rng& rng) {
    PieceMatching matching;
    for (const Square square : unmoved) matching.goals[square] = square;
    for (const Color side : colors) {
        if (!match_side(board, side, unmoved, plan, matching, rng)) return std::nullopt;
    }
    return matching;
}

}  // namespace korol
