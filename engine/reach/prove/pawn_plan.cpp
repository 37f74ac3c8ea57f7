#include "engine/reach/prove/pawn_plan.hpp"

namespace korol {
namespace {

struct Actor {
    Color side;
    Fate::End state;
    /// While it is off the board, only the file counts.
    Square square;
    int home, via;

    [[nodiscard]] bool is_present() const { return state == Fate::End::present; }
    [[nodiscard]] int captures_left() const { return Fate{state, square, via}.captures(home); }
    /// How many straight steps it can afford.
    [[nodiscard]] int slack() const { return relative_rank(side, square) - 1 - captures_left(); }
};

/// It is copied to try an action, and the copy is kept if the action works.
class Stage {
public:
    Stage(const Board& board, const Fates& fates, const ByColor<Census>& census) {
        for (const Color side : colors) {
            spare_pieces_[side] = 16 - board.men(side).size() - census[side].died_at_home.size();
            for (int home = 0; home < 8; ++home) {
                const Fate& fate = fates[side][home];
                actors_[8 * index(side) + home] = {side, fate.end, fate.last, home, fate.via};
                spare_pieces_[side] -= int{fate.end == Fate::End::captured};
            }
        }
    }

    /// The pawns with something left to do. One that stays captured is taken at home, by a knight, in the last stage.
    [[nodiscard]] SmallList<int, 16> busy() const {
        SmallList<int, 16> found;
        for (int i = 0; i < 16; ++i) {
            const Actor& actor = actors_[i];
            if (actor.state == Fate::End::promoted || (actor.is_present() && actor.captures_left() > 0))
                found.push_back(i);
        }
        return found;
    }

    /// Pawns of one side on one file can trade pasts. It is never worse for the rearmost to be the one that stays.
    void put_natives_rearmost() {
        for (Actor& actor : actors_) {
            Actor& native = actors_[8 * index(actor.side) + file_of(actor.square)];
            if (!actor.is_present() || native.state == Fate::End::captured || native.captures_left() > 0) continue;
            if (relative_rank(actor.side, actor.square) >= relative_rank(actor.side, native.square)) continue;
            std::swap(actor.square, native.square);
            std::swap(actor.state, native.state);
        }
    }

    /// How many straight steps bring the pawn to the middle of the board, where its capture shuts nobody in.
    [[nodiscard]] int steps_to_the_middle(int who) const {
        const Actor& actor = actors_[who];
        return std::clamp(relative_rank(actor.side, actor.square) - 3 - actor.captures_left(), 0, actor.slack());
    }

    /// Takes back the pawn's promotion, or its last capture, after `delay` straight steps.
    bool act(int who, int delay, PawnPlan& plan, Rng& rng) {
        Actor& actor = actors_[who];
        if (delay > actor.slack()) return false;
        if (actor.state == Fate::End::promoted && (delay > 0 || actor.captures_left() == 0)) {
            return retreat(actor, plan) && is_in_order(actor.home);
        }
        for (int step = 0; step < delay; ++step) {
            if (!retreat(actor, plan)) return false;
        }
        return uncapture(actor, plan, rng);
    }

private:
    Actor* actor_on(Square square) {
        auto* found = std::ranges::find_if(
            actors_, [&](const Actor& actor) { return actor.square == square && actor.is_present(); });
        return found == actors_.end() ? nullptr : found;
    }

    /// One straight step back, pushing the side's other pawns ahead of it.
    bool retreat(Actor& actor, PawnPlan& plan) {
        if (actor.slack() == 0) return false;
        const Square before = actor.square - forward_step(actor.side);
        if (Actor* other = actor_on(before); other != nullptr && (other->side != actor.side || !retreat(*other, plan)))
            return false;
        plan.push_back({actor.side, actor.square, before});
        actor.square = before;
        actor.state = Fate::End::present;
        return true;
    }

    bool uncapture(Actor& actor, PawnPlan& plan, Rng& rng) {
        const Square now = actor.square;
        if (actor.via == file_of(now)) actor.via = actor.home;
        const int file = file_of(now) + (actor.via > file_of(now) ? 1 : -1);
        const Square before = square_at(file, rank_of(now)) - forward_step(actor.side);

        // A pawn that comes to stay must arrive on the right side of the one that it started opposite.
        Actor& facing = actors_[8 * index(opposite(actor.side)) + actor.home];
        if (actor.captures_left() == 1 && is_yet_to_descend(facing)) return false;
        while (actor.captures_left() == 1 && is_settled(facing) &&
               relative_rank(actor.side, facing.square) <= relative_rank(actor.side, before)) {
            if (!retreat(facing, plan)) return false;
        }
        if (Actor* other = actor_on(before); other != nullptr && !retreat(*other, plan)) return false;
        actor.square = before;
        actor.state = Fate::End::present;

        Actor* pawn = pick_pawn_victim(opposite(actor.side), now, rng);
        if (pawn == nullptr && --spare_pieces_[opposite(actor.side)] < pieces_to_take(actor.side)) return false;
        plan.push_back({actor.side, now, before, pawn != nullptr ? Role::pawn : Role::knight});
        if (pawn == nullptr) return true;
        pawn->square = now;
        pawn->state = Fate::End::present;
        const bool bars_the_file = is_settled(*pawn) && is_yet_to_descend(actors_[8 * index(actor.side) + pawn->home]);
        return !bars_the_file && is_in_order(pawn->home);
    }

    /// A captured pawn that is due on this file. Pieces take its place now and then, if there are enough of them.
    Actor* pick_pawn_victim(Color side, Square square, Rng& rng) {
        Actor* chosen = nullptr;
        for (Actor& actor : actors_) {
            const bool fits = actor.side == side && actor.state == Fate::End::captured &&
                              file_of(actor.square) == file_of(square) && !back_ranks.contains(square) &&
                              actor.captures_left() < relative_rank(side, square);
            if (fits && (chosen == nullptr || rng.one_in(2))) chosen = &actor;
        }
        return spare_pieces_[side] > pieces_to_take(opposite(side)) && rng.one_in(3) ? nullptr : chosen;
    }

    /// How many of the side's remaining captures have no pawn for a victim.
    [[nodiscard]] int pieces_to_take(Color side) const {
        FileCounts arrivals;
        FileCounts deaths;
        for (const Actor& actor : actors_) {
            if (actor.side == side) arrivals += Fate{actor.state, actor.square, actor.via}.arrivals(actor.home);
            if (actor.side != side && actor.state == Fate::End::captured)
                deaths += FileCounts::one_on(file_of(actor.square));
        }
        return larger_of(arrivals, deaths).sum() - deaths.sum();
    }

    /// It promoted on its own file, which must be clear for it to come back.
    static bool is_yet_to_descend(const Actor& actor) {
        return actor.state == Fate::End::promoted && actor.captures_left() == 0;
    }

    static bool is_settled(const Actor& actor) { return actor.is_present() && actor.captures_left() == 0; }

    [[nodiscard]] bool is_in_order(int file) const {
        const Actor& white = actors_[file];
        const Actor& black = actors_[8 + file];
        return !is_settled(white) || !is_settled(black) || white.square < black.square;
    }

    std::array<Actor, 16> actors_{};
    /// How many pieces of a side the other's pawns may still bring back.
    ByColor<int> spare_pieces_{};
};

/// Does the first thing that works, trying pawns in random order, and captures further and further from the middle.
bool advance(Stage& stage, SmallList<int, 16> busy, PawnPlan& plan, Rng& rng, int restlessness) {
    rng.shuffle(busy);
    const std::size_t length = plan.size();
    for (int round = 0; round < 8; ++round) {
        for (const int who : busy) {
            const int usual =
                std::abs(stage.steps_to_the_middle(who) - (round % 2 == 1 ? (round + 1) / 2 : -round / 2));
            const int delay = rng.below(8) < restlessness ? rng.below(5) : usual;
            Stage trial = stage;
            if (trial.act(who, delay, plan, rng)) {
                stage = trial;
                stage.put_natives_rearmost();
                return true;
            }
            while (plan.size() > length) plan.pop_back();
        }
    }
    return false;
}

}  // namespace

std::optional<PawnPlan> rehearse(const Board& board, const Fates& fates, const ByColor<Census>& census, Rng& rng) {
    Stage stage{board, fates, census};
    stage.put_natives_rearmost();
    PawnPlan plan;
    const int restlessness = rng.below(3);
    for (auto busy = stage.busy(); !busy.empty(); busy = stage.busy()) {
        if (!advance(stage, busy, plan, rng, restlessness)) return std::nullopt;
    }
    return plan;
}

}  // namespace korol
