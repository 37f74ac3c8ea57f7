#include "engine/tactics/backing.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/tactics/material_search.hpp"
#include "engine/tactics/safety.hpp"
#include "engine/tactics/threats.hpp"

namespace korol::tactics {

std::vector<Point> threats_behind(const Point& point) {
    if (point.line.size() < 3 || point.line.is_capture(0)) return {};
    Threats threats = find_threats(point.line.position(1));
    if (!threats.mates.empty()) return {std::move(threats.mates.front())};

    std::vector<Point> captures;
    for (Point& gain : threats.gains) {
        const auto is_on_same_man = [&](const Point& other) {
            return other.line.move(0).to() == gain.line.move(0).to();
        };
        if (gain.line.is_capture(0) && std::ranges::none_of(captures, is_on_same_man))
            captures.push_back(std::move(gain));
        if (captures.size() == 2) break;
    }
    if (captures.size() < 2) return {};

    const auto is_new = [&](const Point& threat) { return !is_legal(point.line.position(0), threat.line.move(0)); };
    const auto is_carried_out = [&](const Point& threat) {
        return point.line.capture_of(threat.line.move(0).victim_square(), 1).has_value();
    };
    // The defender can save the greater of the two, so a greater loss has some other cause.
    const bool explains = point.line.gain(point.line.size()) <= captures.back().spoils.gain + points[Role::pawn];
    return explains && std::ranges::any_of(captures, is_new) && std::ranges::any_of(captures, is_carried_out)
               ? captures
               : std::vector<Point>{};
}

std::optional<Poison> poison_behind(const Point& point) {
    const Replay& line = point.line;
    const Position& position = line.position(1);
    const Square man = line.landing(0);
    const MoveList captures = legal_moves(position, SquareSet::all(), SquareSet{man});
    if (captures.empty() || !is_en_prise(position.board(), man) || line.is_taken_at_once(0)) return std::nullopt;
    const Move capture =
        std::ranges::min(captures, {}, [&](Move each) { return worth(position.board(), each.from()); });

    const Game taken{position.after(capture)};
    const Forced forced = best_gain(taken.position(), 3);
    if (!forced.is_complete) return std::nullopt;
    auto punishment =
        forced.mates() ? point_of(taken, forced.line, line.board(0)) : find_gain(taken, forced.line, line.board(0));
    if (!punishment || punishment->tactics.empty()) return std::nullopt;
    return Poison{capture, std::move(*punishment)};
}

}  // namespace korol::tactics
