#pragma once

// Part of kernel.cpp: counts the replies to most moves without playing them.

#include "engine/perft/king_zone.hpp"
#include "engine/perft/lane_moves.hpp"

namespace korol {
namespace {

/// A number below 32 on every square, as one set for each of its bits.
class SquareWeights {
public:
    /// Adds a number that is given in the same way.
    void add(Lanes ones, Lanes twos = Lanes{}, Lanes fours = Lanes{}) {
        const std::array<Lanes, planes> addend{ones, twos, fours};
        Lanes carry{};
#pragma GCC unroll 5
        for (std::size_t bit = 0; bit < planes; ++bit) {
            const Lanes differing = bits_[bit] ^ addend[bit];
            const Lanes next_carry = (bits_[bit] & addend[bit]) | (differing & carry);
            bits_[bit] = differing ^ carry;
            carry = next_carry;
        }
    }

    [[nodiscard]] Lanes sum_over(Lanes squares) const {
        Lanes sum{};
#pragma GCC unroll 5
        for (std::size_t bit = planes; bit-- > 0;) sum += sum + sizes(bits_[bit] & squares);
        return sum;
    }

private:
    static constexpr std::size_t planes = 5;
    std::array<Lanes, planes> bits_{};
};

/// A calm move takes nothing and does not matter to the other king. The replies to it are those that the other side
/// has now, plus those that the man hinders where it stands, less those that it will hinder where it lands. Only pawns
/// and sliders can be hindered.
///
/// Each `absorb` counts the replies to the calm ones among some moves, and returns the targets of the others.
template <Color Mover>
class ReplyModel {
public:
    /// In these boards the mover has passed.
    explicit ReplyModel(const LaneBoards& boards) : boards_(boards), zone_(boards) {
        const LaneMoves<replier> replies{boards};
        replies_ = replies.count();
        weigh_pawns(replies);
        if (any(boards.straight & boards.ours)) {
            weigh_line<0, 1>(replies);
            weigh_line<1, 0>(replies);
        }
        if (any(boards.diagonal & boards.ours)) {
            weigh_line<1, 1>(replies);
            weigh_line<-1, 1>(replies);
        }
    }

    /// Those of a man's moves along one line whose two squares lie in the way of the same slider.
    template <int Files, int Ranks>
    [[nodiscard]] Lanes entangled(Lanes from, Lanes targets) const {
        return if_any(from & under_fire_[line_of(Files, Ranks)], targets);
    }

    Lanes absorb_slider(Lanes from, Lanes targets, Lanes entangled_targets) {
        return absorb(from, targets, zone_.for_slider(from) | entangled_targets);
    }
    Lanes absorb_knight(Lanes from, Lanes targets) { return absorb(from, targets, zone_.for_knights()); }
    /// No king may stay on the line of a check, so its moves are never entangled.
    Lanes absorb_king(Lanes from, Lanes targets) { return absorb(from, targets, zone_.for_king()); }

    /// Of all the pawns that go straight on by so many ranks.
    template <int Ranks>
    Lanes absorb_pushes(Lanes targets) {
        const Lanes sensitive = zone_.for_pawns() | before_promoting_;
        const Lanes awkward = step<0, Ranks>(sensitive | under_fire_[line_of(0, 1)]) |
                              (step<0, Ranks>(double_step_paths_) & double_step_paths_);
        const Lanes calm = targets & ~(sensitive | awkward);
        total_ += product(sizes(calm), replies_) + hindered_.sum_over(step<0, -Ranks>(calm)) - hindered_.sum_over(calm);
        return targets & ~calm;
    }

    /// The replies to all the moves absorbed.
    [[nodiscard]] Lanes total() const { return total_; }

private:
    static constexpr Color replier = opposite(Mover);
    static constexpr int up = upwards<replier>;

    Lanes absorb(Lanes from, Lanes targets, Lanes sensitive) {
        const Lanes path = from & double_step_paths_;
        sensitive |= before_promoting_ | ((path << 8 | path >> 8) & double_step_paths_);
        const Lanes calm = if_none(from & sensitive, targets & boards_.empty() & ~sensitive);
        total_ += product(sizes(calm), replies_ + hindered_.sum_over(from)) - hindered_.sum_over(calm);
        return targets & ~calm;
    }

    /// A man that a pawn can take hinders less than none. So every square gets two more, which cancels out.
    void weigh_pawns(const LaneMoves<replier>& replies) {
        const Lanes ahead = replies.template pawn_reach<0>();
        const Lanes east = replies.template pawn_reach<1>();
        const Lanes west = replies.template pawn_reach<-1>();
        const Lanes passing = ahead & SquareSet::rank(replier, 2).bits();
        hindered_.add(east ^ west, ~(east | west));
        const Lanes gates = passing & step<0, -up>(boards_.empty());
        hindered_.add((ahead & ~gates) | step<0, up>(passing & boards_.empty()), gates);
        double_step_paths_ = passing | step<0, up>(passing);
        before_promoting_ = (ahead | east | west) & SquareSet::rank(replier, 7).bits();
    }

    /// A man in a slider's way hinders its moves to the squares beyond.
    template <int Files, int Ranks>
    void weigh(Lanes sliders) {
        const Lanes reach = slide<Files, Ranks>(sliders, boards_.empty());
        under_fire_[line_of(Files, Ranks)] |= reach;
        // The squares with at least one, two and so on beyond them.
        std::array<Lanes, 6> beyond{step<-Files, -Ranks>(~boards_.ours)};
#pragma GCC unroll 5
        for (std::size_t i = 1; i < beyond.size(); ++i)
            beyond[i] = step<-Files, -Ranks>(beyond[i - 1] & boards_.empty());
        const Lanes twos = beyond[1] ^ beyond[3] ^ beyond[5];
        hindered_.add((beyond[0] ^ beyond[2] ^ beyond[4] ^ twos) & reach, twos & reach, beyond[3] & reach);
    }

    template <int Files, int Ranks>
    void weigh_line(const LaneMoves<replier>& replies) {
        const Lanes sliders = boards_.sliders<Files, Ranks>() & replies.template movers<Files, Ranks>();
        weigh<Files, Ranks>(sliders);
        weigh<-Files, -Ranks>(sliders);
    }

    const LaneBoards& boards_;
    KingZone<replier> zone_;
    Lanes replies_{}, total_{};
    /// The replies that one of the mover's men takes away by standing on a square.
    SquareWeights hindered_;
    /// By `line_of`.
    std::array<Lanes, 4> under_fire_{};
    /// Where both squares of a move lie on one of these, the two changes are not independent.
    Lanes double_step_paths_{};
    Lanes before_promoting_{};
};

/// For the plies in which every move has to be played.
struct NoModel {
    template <int Files, int Ranks>
    static Lanes entangled(Lanes /*from*/, Lanes targets) {
        return targets;
    }
    static Lanes absorb_slider(Lanes /*from*/, Lanes targets, Lanes /*entangled*/) { return targets; }
    static Lanes absorb_knight(Lanes /*from*/, Lanes targets) { return targets; }
    static Lanes absorb_king(Lanes /*from*/, Lanes targets) { return targets; }
    template <int Ranks>
    static Lanes absorb_pushes(Lanes targets) {
        return targets;
    }
};

}  // namespace
}  // namespace korol
