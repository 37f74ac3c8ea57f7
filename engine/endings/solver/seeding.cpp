#include "engine/endings/solver/seeding.hpp"

#include "engine/endings/solver/exits.hpp"

namespace korol::endings {
namespace {

class Seeder {
public:
    Seeder(Workings& workings, std::size_t block, Metric metric, Reader& reader)
        : workings_(workings), block_(block), metric_(metric), reader_(reader), exits_(reader) {}

    void run() {
        const Layout& layout = workings_.layout;
        Setup setup = layout.setup_of(64 * block_);
        const SquareSet outer = layout.outer_squares(setup);
        for (const Square lane : SquareSet::all()) {
            layout.in_lanes(setup) = lane;
            outer.empty() || outer.contains(lane) ? seed_capture(setup, lane) : seed_real(setup, lane);
        }
        for (std::size_t victim = 0; victim < setup.men().size(); ++victim) {
            if (setup.men()[victim].piece.color == Color::white && !setup.home(Color::black))
                seed_king_captures(setup, victim);
        }

        workings_.unwon[block_] = unwon_;
        workings_.undecided[block_] = undecided_;
        for (const Color side : colors) {
            Givens& givens = givens_[side];
            givens.rows.assign(rows_[side].begin(), rows_[side].end());
            workings_.turns[side].next_given[block_] = givens.lanes.any() || !givens.columns.empty() ? 0 : never;
            workings_.turns[side].givens[block_] = std::move(givens);
        }
    }

private:
    static constexpr std::uint8_t never = Distances::never;

    void give(Color side, Square lane, const Distances& plies) {
        if (plies == Distances{never}) return;
        givens_[side].lanes |= lane;
        givens_[side].next[lane] = 0;
        rows_[side].push_back(plies);
    }

    void seed_real(const Setup& setup, Square lane) {
        const SquareSet white_to_move = unwon_.rows[lane] = setup.legal_squares(Color::white);
        const SquareSet black_to_move = undecided_.rows[lane] = setup.legal_squares(Color::black);
        if (!workings_.layout.is_symmetric()) {
            if (white_to_move.any())
                give(Color::white, lane, exits_.best_of_white(setup, metric_).never_off(white_to_move));
            if (black_to_move.any()) {
                const Distances best = exits_.best_of_black(setup, metric_);
                undecided_.rows[lane] &= best.equal_to(Distances::none);
                give(Color::black, lane, best.never_off(black_to_move - undecided_.rows[lane]));
            }
        }
        if (black_to_move.any()) playable_ |= lane;
    }

    void seed_king_captures(Setup setup, std::size_t victim) {
        const bool is_in_lanes = &setup.men()[victim].square == &workings_.layout.in_lanes(setup);
        Square taken = setup.men()[victim].square;
        Setup rest = setup.without(victim);
        Square& in_lanes = is_in_lanes ? taken : workings_.layout.in_lanes(rest);
        const Reader::View& view = reader_.view(rest, Metric::mate);

        Distances column{Distances::none};
        for (const Square lane : playable_) {
            in_lanes = lane;
            column[lane] = reader_.win(view, rest, taken);
        }
        const SquareSet legal = ~column.equal_to(Distances::none);
        for (const Square lane : legal) unwon_.rows[lane] |= is_in_lanes ? lane : taken;
        // No win with four men takes fifty moves.
        column = (metric_ == Metric::mate ? column : Distances{0}).never_off(legal & column.finite());
        if (column.finite().any())
            givens_[Color::white].columns.push_back({column, is_in_lanes ? std::nullopt : std::optional{taken}});
    }

    /// Only a free man can have made the capture.
    void seed_capture(const Setup& setup, Square lane) {
        const std::span<const Man> men = setup.men();
        if (setup.occupied().size() < std::ssize(men)) return;
        for (std::size_t victim = 0; victim < men.size(); ++victim) {
            const Man& taken = men[victim];
            const auto takes = [&](const Man& man) {
                return man.square == taken.square && man.piece.color != taken.piece.color && !man.is_fixed();
            };
            if (std::ranges::none_of(men, takes) && !takes({{Color::white, Role::king}, setup.king})) continue;
            if (taken.piece.color == Color::black) {
                give(Color::black, lane, exits_.after_white({setup.without(victim)}, metric_));
            } else {
                const Distances before = exits_.before_black({setup.without(victim)}, metric_);
                unwon_.rows[lane] = ~before.equal_to(Distances::none);
                give(Color::white, lane, before.after_move());
            }
        }
    }

    ByColor<Givens> givens_;
    Block unwon_{}, undecided_{};
    ByColor<SmallList<Distances, 64>> rows_;

    Workings& workings_;
    std::size_t block_;
    Metric metric_;
    Reader& reader_;
    Exits exits_;

    /// The lanes in which Black can be to move.
    SquareSet playable_;
};

}  // namespace

void seed_block(Workings& workings, std::size_t block, Metric metric, Reader& reader) {
    if (workings.layout.kept(block) == block) Seeder{workings, block, metric, reader}.run();
}

}  // namespace korol::endings
