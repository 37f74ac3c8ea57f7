#include "engine/reach/prove/pawn_plan.hpp"

namespace korol {
namespace {

struct PawnState {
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
class PawnBoard {
public:
    PawnBoard(const Board& board, const Fates& fates, const ByColor<Census>& census) {
        for (const Color side : colors) {
            spare_pieces_[side] = 16 - board.men(side).size() - census[side].died_at_home.size();
            for (int home = 0; home < 8; ++home) {
                const Fate& fate = fates[side][home];
                pawns_[8 * index(side) + home] = {side, fate.end, fate.last, home, fate.via};
                spare_pieces_[side] -= int{fate.end == Fate::End::captured};
            }
        }
    }

    /// The pawns with something left to do. One that stays captured is taken at home, by a knight, in the last stage.
    [[nodiscard]] SmallList<int, 16> busy() const {
        SmallList<int, 16> found;
        for (int i = 0; i < 16; ++i) {
            const PawnState& pawn = pawns_[i];
            if (pawn.state == Fate::End::promoted || (pawn.is_present() && pawn.captures_left() > 0))
                found.push_back(i);
        }
        return found;
    }

    /// Pawns of one side on one file can trade pasts. It is never worse for the rearmost to be the one that stays.
    void put_natives_rearmost() {
        for (PawnState& pawn : pawns_) {
            PawnState& native = pawns_[8 * index(pawn.side) + file_of(pawn.square)];
            if (!pawn.is_present() || native.state == Fate::End::captured || native.captures_left() > 0) continue;
            if (relative_rank(pawn.side, pawn.square) >= relative_rank(pawn.side, native.square)) continue;
            std::swap(pawn.square, native.square);
            std::swap(pawn.state, native.state);
        }
    }

    /// How many straight steps bring the pawn to the middle of the board, where its capture shuts nobody in.
    [[nodiscard]] int steps_to_the_middle(int number) const {
        const PawnState& pawn = pawns_[number];
        return std::clamp(relative_rank(pawn.side, pawn.square) - 3 - pawn.captures_left(), 0, pawn.slack());
    }

    /// Takes back the pawn's promotion, or its last capture, after `delay` straight steps.
    bool take_back(int number, int delay, PawnPlan& plan, Rng& rng) {
        PawnState& pawn = pawns_[number];
        if (delay > pawn.slack()) return false;
        if (pawn.state == Fate::End::promoted && (delay > 0 || pawn.captures_left() == 0)) {
            return retreat(pawn, plan) && is_in_order(pawn.home);
        }
        for (int step = 0; step < delay; ++step) {
            if (!retreat(pawn, plan)) return false;
        }
        return uncapture(pawn, plan, rng);
    }

private:
    PawnState* pawn_on(Square square) {
        const auto found = std::ranges::find_if(
            pawns_, [&](const PawnState& pawn) { return pawn.square == square && pawn.is_present(); });
        return found == pawns_.end() ? nullptr : &*found;
    }

    /// One straight step back, pushing the side's other pawns ahead of it.
    bool retreat(PawnState& pawn, PawnPlan& plan) {
        if (pawn.slack() == 0) return false;
        const Square before = pawn.square - forward_step(pawn.side);
        if (PawnState* other = pawn_on(before);
            other != nullptr && (other->side != pawn.side || !retreat(*other, plan)))
            return false;
        assert(!back_ranks.contains(before));
        plan.push_back({pawn.side, pawn.square, before});
        pawn.square = before;
        pawn.state = Fate::End::present;
        return true;
    }

    bool uncapture(PawnState& pawn, PawnPlan& plan, Rng& rng) {
        const Square now = pawn.square;
        if (pawn.via == file_of(now)) pawn.via = pawn.home;
        const int file = file_of(now) + (pawn.via > file_of(now) ? 1 : -1);
        const Square before = square_at(file, rank_of(now)) - forward_step(pawn.side);

        // A pawn that comes to stay must arrive on the right side of the one that it started opposite.
        PawnState& facing = pawns_[8 * index(opposite(pawn.side)) + pawn.home];
        if (pawn.captures_left() == 1 && is_yet_to_descend(facing)) return false;
        while (pawn.captures_left() == 1 && is_settled(facing) &&
               relative_rank(pawn.side, facing.square) <= relative_rank(pawn.side, before)) {
            if (!retreat(facing, plan)) return false;
        }
        if (PawnState* other = pawn_on(before); other != nullptr && !retreat(*other, plan)) return false;
        pawn.square = before;
        pawn.state = Fate::End::present;

        PawnState* victim = pick_pawn_victim(opposite(pawn.side), now, rng);
        if (victim == nullptr && --spare_pieces_[opposite(pawn.side)] < pieces_to_take(pawn.side)) return false;
        plan.push_back({pawn.side, now, before, victim != nullptr ? Role::pawn : Role::knight});
        if (victim == nullptr) return true;
        victim->square = now;
        victim->state = Fate::End::present;
        const bool bars_the_file =
            is_settled(*victim) && is_yet_to_descend(pawns_[8 * index(pawn.side) + victim->home]);
        return !bars_the_file && is_in_order(victim->home);
    }

    /// A captured pawn that is due on this file. Pieces take its place now and then, if there are enough of them.
    PawnState* pick_pawn_victim(Color side, Square square, Rng& rng) {
        PawnState* chosen = nullptr;
        for (PawnState& pawn : pawns_) {
            const bool fits = pawn.side == side && pawn.state == Fate::End::captured &&
                              file_of(pawn.square) == file_of(square) && !back_ranks.contains(square) &&
                              pawn.captures_left() < relative_rank(side, square);
            if (fits && (chosen == nullptr || rng.one_in(2))) chosen = &pawn;
        }
        return spare_pieces_[side] > pieces_to_take(opposite(side)) && rng.one_in(3) ? nullptr : chosen;
    }

    /// How many of the side's remaining captures have no pawn for a victim.
    [[nodiscard]] int pieces_to_take(Color side) const {
        FileCounts arrivals;
        FileCounts deaths;
        for (const PawnState& pawn : pawns_) {
            if (pawn.side == side) arrivals += Fate{pawn.state, pawn.square, pawn.via}.arrivals(pawn.home);
            if (pawn.side != side && pawn.state == Fate::End::captured)
                deaths += FileCounts::one_on(file_of(pawn.square));
        }
        return larger_of(arrivals, deaths).sum() - deaths.sum();
    }

    /// It promoted on its own file, which must be clear for it to come back.
    static bool is_yet_to_descend(const PawnState& pawn) {
        return pawn.state == Fate::End::promoted && pawn.captures_left() == 0;
    }

    static bool is_settled(const PawnState& pawn) { return pawn.is_present() && pawn.captures_left() == 0; }

    [[nodiscard]] bool is_in_order(int file) const {
        const PawnState& white = pawns_[file];
        const PawnState& black = pawns_[8 + file];
        return !is_settled(white) || !is_settled(black) || white.square < black.square;
    }

    std::array<PawnState, 16> pawns_{};
    /// How many pieces of a side the other's pawns may still bring back.
    ByColor<int> spare_pieces_{};
};

/// Does the first thing that works, trying pawns in random order, and captures further and further from the middle.
bool advance(PawnBoard& pawns, SmallList<int, 16> busy, PawnPlan& plan, Rng& rng, int randomness) {
    rng.shuffle(busy);
    const std::size_t length = plan.size();
    for (int round = 0; round < 8; ++round) {
        for (const int number : busy) {
            const int usual =
                std::abs(pawns.steps_to_the_middle(number) - (round % 2 == 1 ? (round + 1) / 2 : -round / 2));
            const int delay = rng.below(8) < randomness ? rng.below(5) : usual;
            PawnBoard trial = pawns;
            if (trial.take_back(number, delay, plan, rng)) {
                pawns = trial;
                pawns.put_natives_rearmost();
                return true;
            }
            while (plan.size() > length) plan.pop_back();
        }
    }
    return false;
}

}  // namespace

std::optional<PawnPlan> plan_pawn_moves(const Board& board, const Fates& fates, const ByColor<Census>& census,
                                        Rng& rng) {
    PawnBoard pawns{board, fates, census};
    pawns.put_natives_rearmost();
    PawnPlan plan;
    const int randomness = rng.below(3);
    for (auto busy = pawns.busy(); !busy.empty(); busy = pawns.busy()) {
        if (!advance(pawns, busy, plan, rng, randomness)) return std::nullopt;
    }
    return plan;
}

}  // namespace korol
