#include "engine/tactics/threats.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/tactics/material_search.hpp"
#include "engine/tactics/safety.hpp"

namespace korol::tactics {
namespace {

/// Two moves show a threat. A third is looked at only to see that it holds.
constexpr int plies_to_show = 3;
constexpr int plies_to_hold = 5;
/// A game's position needs a small part of this.
constexpr int all_nodes = 2'000'000;

class ThreatFinder {
public:
    explicit ThreatFinder(const Position& passed) : game_(passed) {}

    Threats find() {
        for (const Move move : moves_) try_move(move);
        std::erase_if(threats_.gains,
                      [&, at_once = gain_at_once()](const Point& gain) { return only_delays(gain, at_once); });
        std::ranges::stable_sort(threats_.gains, std::greater{}, [](const Point& gain) { return gain.spoils.gain; });
        return std::move(threats_);
    }

private:
    [[nodiscard]] Forced search(Move move, int plies) const {
        return gain_by(position_, move, plies, all_nodes / static_cast<int>(moves_.size()));
    }

    void try_move(Move move) {
        if (auto mate = point_of(game_, {&move, 1}, position_.board()); mate && mate->mates())
            return threats_.mates.push_back(std::move(*mate));
        const Forced direct = search(move, 1);
        Forced forced = search(move, plies_to_show);
        if (!forced.is_complete) forced = direct;
        if (!forced.is_complete || forced.gain <= 0) return;
        if (forced.gain == mate_gain - plies_to_show)
            threats_.slow_mates.push_back(*point_of(game_, forced.line, position_.board()));
        // The shorter line tells it better, if it wins as much.
        const bool wins_at_once = direct.is_complete && !direct.mates() && direct.gain > 0;
        if (wins_at_once && (forced.mates() || direct.gain >= forced.gain)) forced = direct;
        if (forced.mates()) return;
        if (const Forced deep = search(move, plies_to_hold); deep.is_complete && deep.gain <= 0) return;
        auto gain = find_gain(game_, forced.line, position_.board());
        if (!gain) gain = point_of(game_, forced.line, position_.board());
        if (gain) threats_.gains.push_back(std::move(*gain));
    }

    /// It captures or promotes, and does not give more than it takes.
    [[nodiscard]] bool pays_by_itself(Move move) const {
        const Board& board = position_.board();
        if (!position_.is_capture(move)) return move.is_promotion();
        const Position next = position_.after(move);
        return worth(board, move.victim_square()) >= worth(board, move.from()) ||
               !is_en_prise(next.board(), move.to()) ||
               legal_moves(next, SquareSet::all(), SquareSet{move.to()}).empty();
    }

    [[nodiscard]] int gain_at_once() const {
        int most = threats_.mates.empty() && threats_.slow_mates.empty() ? 0 : mate_gain;
        for (const Point& gain : threats_.gains) {
            if (pays_by_itself(gain.line.move(0))) most = std::max(most, gain.spoils.gain);
        }
        return most;
    }

    /// It does not pay by itself, wins no more than can be had at once, and aims at nothing new.
    [[nodiscard]] bool only_delays(const Point& gain, int at_once) const {
        const SquareSet attacked = position_.board().attacked_by(position_.turn());
        const auto is_new = [&](const Tactic& tactic) {
            return tactic.ply == 0 && tactic.harvest && !attacked.meets(tactic.targets);
        };
        return !pays_by_itself(gain.line.move(0)) && gain.spoils.gain <= at_once &&
               std::ranges::none_of(gain.tactics, is_new);
    }

    Game game_;
    const Position& position_ = game_.position();
    MoveList moves_ = legal_moves(position_);
    Threats threats_;
};

}  // namespace

Threats find_threats(Position position) {
    if (position.in_check() || !has_legal_move(position)) return {};
    position.play_null_move();
    return ThreatFinder{position}.find();
}

}  // namespace korol::tactics
