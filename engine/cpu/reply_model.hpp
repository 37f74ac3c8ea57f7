#pragma once

// Part of kernels.cpp: counts the replies to most moves without playing them.

#include "engine/cpu/king_zone.hpp"

namespace korol {
namespace {

/// A calm move takes nothing and does not matter to the other king. The replies to it are those that the other side
/// has now, plus what leaving one square changes, plus what filling another changes. Only pawns and sliders notice.
template <Color Mover>
class ReplyModel {
public:
    explicit ReplyModel(const Position& position) : board_(position.board()), zone_(position) {
        const SquareSet free = board_.men(replier) - zone_.pinned();
        replies_ = zone_.king_moves();
        for (const Square from : free& board_.men(Role::knight)) {
            replies_ += (knight_attacks(from) - board_.men(replier)).size();
        }
        for (const Square from : free& board_.diagonal_sliders())
            add_slider(from, bishop_attacks(from, board_.occupied()));
        for (const Square from : free& board_.straight_sliders())
            add_slider(from, rook_attacks(from, board_.occupied()));

        // The squares that matter to a pinned man or a promoting pawn are sensitive, so their moves are a constant.
        const SquareSet promoting = board_.men(replier, Role::pawn) & SquareSet::rank(replier, 6);
        add_pawns((free & board_.men(Role::pawn)) - promoting);
        if (const SquareSet rest = zone_.pinned() | promoting; rest.any()) {
            before_promoting_ = promoting.forward(replier) | pawn_attacks(replier, promoting);
            MoveCounter counter;
            detail::visit_army_moves(board_, replier, {.checkers = {}, .pinned = zone_.pinned()}, {.from = rest},
                                     counter);
            replies_ += counter.count;
        }
    }

    /// Counts the replies to the calm ones among a man's moves, and returns the targets of the others.
    SquareSet absorb(Role role, Square from, SquareSet targets) {
        const SquareSet sensitive = zone_.sensitive(role) | before_promoting_;
        if (sensitive.contains(from)) return targets;

        SquareSet calm = targets - sensitive - board_.occupied();
        int replies = replies_;
        if (noticed_.contains(from)) {
            // Where both squares lie on the path of one enemy man, the two changes are not independent.
            replies += pawn_gain_on_leaving(SquareSet{from});
            if (double_step_paths_.contains(from)) calm -= SquareSet::file(file_of(from)) & double_step_paths_;
            if (slider_reach_.contains(from)) replies += slider_gain_on_leaving(from, calm);
        }
        total_ += replies * calm.size() + gain_on_filling(calm);
        return targets - calm;
    }

    /// The same for many pawn pushes at once. It leaves those that need a closer look.
    SquareSet absorb_pushes(int step, SquareSet targets) {
        const SquareSet sensitive = zone_.sensitive(Role::pawn) | before_promoting_;
        const SquareSet awkward_origins = sensitive | slider_reach_ | double_step_paths_;
        const SquareSet calm = targets - sensitive - SquareSet{std::rotl(awkward_origins.bits(), step)};
        const SquareSet origins{std::rotr(calm.bits(), step)};
        total_ += replies_ * calm.size() + pawn_gain_on_leaving(origins) + gain_on_filling(calm);
        return targets - calm;
    }

    /// The replies to all the moves absorbed.
    [[nodiscard]] int total() const {
        int total = total_;
        for (std::size_t i = 0; i < slider_count_; ++i) {
            const auto [from, reach] = sliders_[i];
            for (const Square to : SquareSet{reach} & filled_) {
                const SquareSet cut_off = (SquareSet{reach} & ray(from, to)) - between(from, to) - to;
                total -= arrivals_[to] * cut_off.size();
            }
        }
        return total;
    }

private:
    static constexpr Color replier = opposite(Mover);

    /// A queen counts as two.
    struct Slider {
        Square from;
        std::uint64_t reach;
    };

    void add_slider(Square from, SquareSet attacked) {
        const SquareSet reach = attacked - board_.men(replier);
        sliders_[slider_count_++] = {from, reach.bits()};
        slider_reach_ |= reach;
        replies_ += reach.size();
    }

    void add_pawns(SquareSet pawns) {
        const SquareSet empty = ~board_.occupied();
        const SquareSet ahead = pawns.forward(replier);
        const SquareSet passing = ahead & SquareSet::rank(replier, 2);
        east_captures_ = ahead.east();
        west_captures_ = ahead.west();
        pushes_ = ahead | (passing & empty).forward(replier);
        double_step_gates_ = passing & empty.backward(replier);
        double_step_paths_ = passing | passing.forward(replier);
        noticed_ = east_captures_ | west_captures_ | pushes_ | double_step_paths_ | slider_reach_;
        replies_ += (pushes_ & empty).size() + (east_captures_ & board_.men(Mover)).size() +
                    (west_captures_ & board_.men(Mover)).size();
    }

    [[nodiscard]] int pawn_gain_on_leaving(SquareSet squares) const {
        return (squares & pushes_).size() + (squares & double_step_gates_).size() - (squares & east_captures_).size() -
               (squares & west_captures_).size();
    }

    int slider_gain_on_leaving(Square square, SquareSet& calm) const {
        int gain = 0;
        for (std::size_t i = 0; i < slider_count_; ++i) {
            if (!SquareSet{sliders_[i].reach}.contains(square)) continue;
            const SquareSet line = ray(sliders_[i].from, square);
            const SquareSet beyond = line - between(sliders_[i].from, square);
            gain +=
                ((attacks({replier, Role::queen}, square, board_.occupied()) & beyond) - board_.men(replier)).size();
            calm -= line;
        }
        return gain;
    }

    /// What the sliders lose is settled in `total`, once per square rather than once per move.
    int gain_on_filling(SquareSet squares) {
        for (const Square to : squares& slider_reach_) ++arrivals_[to];
        filled_ |= squares;
        return -pawn_gain_on_leaving(squares);
    }

    const Board& board_;
    KingZone<Mover> zone_;
    int replies_ = 0;
    int total_ = 0;

    SquareSet east_captures_, west_captures_, before_promoting_;
    /// Where a pawn can step, or could if that one square were empty.
    SquareSet pushes_;
    /// Squares that decide a double step as well as a single one.
    SquareSet double_step_gates_, double_step_paths_;

    SquareSet slider_reach_, noticed_, filled_;
    BySquare<std::uint8_t> arrivals_{};
    std::size_t slider_count_ = 0;
    std::array<Slider, 128> sliders_;
};

}  // namespace
}  // namespace korol
