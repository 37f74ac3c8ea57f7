#include "engine/reach/prove/pawn_fates.hpp"

#include <limits>

namespace korol {
namespace {

using End = Fate::End;

/// The sums over one side's fates.
struct FateTotals {
    FileCounts arrivals, deaths;
    int dark_promotions = 0, light_promotions = 0;
    /// Captures for which a pawn has not advanced far enough.
    int overreach = 0;

    void add(Color side, int home, const Fate& fate, int sign) {
        arrivals += fate.arrivals(home) * sign;
        int advance = relative_rank(side, fate.last) - 1;
        if (fate.end == End::captured) {
            deaths += FileCounts::one_on(file_of(fate.last)) * sign;
            advance = 4;
        } else if (fate.end == End::promoted) {
            (dark_squares.contains(fate.last) ? dark_promotions : light_promotions) += sign;
        }
        overreach += sign * std::max(0, fate.captures(home) - advance);
    }
};

class FateAnnealer {
public:
    FateAnnealer(const Board& board, const ByColor<Census>& census, Rng& rng) : census_(census), rng_(rng) {
        for (const Color side : colors) seat(side, board.men(side, Role::pawn));
        for (int file = 0; file < 8; ++file) jams_ += int{is_jammed(file)};
    }

    std::optional<Fates> run(int steps) {
        // Once the fates fit, a little more time goes into making them simple.
        constexpr int polish = 40;
        std::optional<Fates> best;
        int best_energy = std::numeric_limits<int>::max();
        Energy current = energy();
        for (int step = 0; step <= steps; ++step) {
            if (current.faults == 0 && current.total < best_energy) {
                if (!best) steps = step + polish;
                best = fates_;
                best_energy = current.total;
            }
            try_change(current);
        }
        return best;
    }

private:
    struct Energy {
        int faults, total;
    };
    static constexpr int fault_weight = 6;

    /// Starts each pawn from the nearest free file, the least advanced first.
    void seat(Color side, SquareSet pawns) {
        auto& fates = fates_[side];
        for (int home = 0; home < 8; ++home) fates[home] = gone(side, End::captured, home, home);
        for (int rank = 1; rank < 7; ++rank) {
            for (const Square pawn : SquareSet::rank(side, rank) & pawns) {
                int nearest = -1;
                for (int home = 0; home < 8; ++home) {
                    if (fates[home].end == End::present) continue;
                    if (nearest < 0 || gap(home, file_of(pawn)) < gap(nearest, file_of(pawn))) nearest = home;
                }
                fates[nearest] = {End::present, pawn, nearest};
            }
        }
        for (int home = 0; home < 8; ++home) totals_[side].add(side, home, fates[home], 1);
    }

    static Fate gone(Color side, End end, int home, int file) {
        return {end, relative(side, square_at(file, 7)), home};
    }

    void set(Color side, int home, const Fate& fate) {
        totals_[side].add(side, home, fates_[side][home], -1);
        totals_[side].add(side, home, fate, 1);
        jams_ -= int{is_jammed(home)};
        fates_[side][home] = fate;
        jams_ += int{is_jammed(home)};
    }

    int file_near(int file) {
        constexpr std::array<int, 16> offsets{0, 0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, 2, -2, 0};
        const int offset = rng_.one_in(24) ? rng_.between(-4, 4) : rng_.pick(offsets);
        return std::clamp(file + offset, 0, 7);
    }

    /// The fate of another pawn, as this one would meet it.
    Fate inherited(Color side, Fate fate, int home) {
        if (fate.end != End::present && rng_.one_in(2)) return gone(side, fate.end, home, file_near(home));
        fate.via = home;
        return fate;
    }

    void try_change(Energy& current) {
        const Color side = rng_.pick(colors);
        const int home = rng_.below(8);
        const Fate old = fates_[side][home];
        int other = home;
        const int kind = rng_.below(10);
        if (kind < (old.end == End::present ? 8 : 3)) other = rng_.one_in(4) ? rng_.below(8) : file_near(home);
        const Fate other_old = fates_[side][other];
        const FateTotals old_totals = totals_[side];
        const int old_jams = jams_;

        if (other != home) {
            set(side, home, inherited(side, other_old, home));
            set(side, other, inherited(side, old, other));
        } else if (old.end == End::present || kind == 9) {
            set(side, home, {old.end, old.last, file_near(home)});
        } else {
            const End end = rng_.one_in(2) ? End::captured : End::promoted;
            set(side, home, gone(side, end, home, file_near(home)));
        }

        // Each unit of energy that a change adds takes over a third off its chance.
        const Energy changed = energy();
        bool accepted = true;
        for (int rise = changed.total - current.total; rise > 0 && accepted; --rise) accepted = rng_.below(100) < 62;
        if (accepted) {
            current = changed;
            return;
        }
        fates_[side][other] = other_old;
        fates_[side][home] = old;
        totals_[side] = old_totals;
        jams_ = old_jams;
    }

    static bool stays_on_file(const Fate& fate, int home) {
        return fate.end != End::captured && fate.via == home && file_of(fate.last) == home;
    }

    /// Two pawns that never leave their file cannot pass each other.
    [[nodiscard]] bool is_jammed(int file) const {
        const Fate& white = fates_[Color::white][file];
        const Fate& black = fates_[Color::black][file];
        return stays_on_file(white, file) && stays_on_file(black, file) && white.last > black.last;
    }

    [[nodiscard]] Energy energy() const {
        int faults = 0;
        int effort = 0;
        for (const Color side : colors) {
            const FateTotals& ours = totals_[side];
            const Census& census = census_[side];
            const int promotions = ours.dark_promotions + ours.light_promotions;
            const int victims = larger_of(ours.arrivals, totals_[opposite(side)].deaths).sum();
            faults +=
                ours.overreach + std::max(0, victims - census_[opposite(side)].victims) +
                std::max(census.promotions - promotions, std::max(0, census.dark_bishops - ours.dark_promotions) +
                                                             std::max(0, census.light_bishops - ours.light_promotions));
            effort += ours.arrivals.sum() + 2 * std::max(0, promotions - census.promotions);
        }
        faults += jams_;
        return {faults, fault_weight * faults + effort};
    }

    const ByColor<Census>& census_;
    Rng& rng_;
    Fates fates_{};
    ByColor<FateTotals> totals_{};
    int jams_ = 0;
};

}  // namespace

[[gnu::flatten]] std::optional<Fates> choose_fates(const Board& board, const ByColor<Census>& census, int steps,
                                                   Rng& rng) {
    return FateAnnealer{board, census, rng}.run(steps);
}

}  // namespace korol
