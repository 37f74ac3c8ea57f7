#include "engine/tactics/point.hpp"

#include <algorithm>

#include "engine/chess/material.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/tactics/material_search.hpp"

namespace korol::tactics {
namespace {

/// A learner can follow so much.
constexpr int longest_gain = 9;
constexpr int longest_pawn_gain = 5;
constexpr int most_quiet_moves = 2;
/// For so many plies more, a gain must not be given back.
constexpr int plies_to_keep = 4;

/// With the captures that are left at its end.
Replay played_out(const Game& game, std::span<const Move> line, int most_plies) {
    std::vector<Move> moves(line.begin(), line.begin() + std::min<std::ptrdiff_t>(std::ssize(line), most_plies));
    Position end = game.position();
    for (const Move move : moves) end.play(move);
    std::ranges::copy(best_gain(end, 0).line, std::back_inserter(moves));
    return {game, moves};
}

bool is_forcing(const Replay& line, int ply) {
    return is_noisy(line.position(ply), line.move(ply)) || line.gives_check(ply) || line.position(ply).in_check();
}

/// The first ply from this one on before which nothing is left to settle.
int next_rest(const Replay& line, int ply) {
    while (ply < line.size() && is_forcing(line, ply)) ++ply;
    return ply;
}

/// Whether the line may be cut before this ply, and what it has gained by then be called won.
bool can_end_at(const Replay& line, int ply, int least) {
    if (!is_noisy(line.position(ply - 1), line.move(ply - 1)) || line.gain(ply) < least) return false;
    if (line.is_taken_at_once(ply - 1) || line.gain(next_rest(line, ply)) < line.gain(ply)) return false;
    const int kept = line.gain(next_rest(line, std::min(ply + plies_to_keep, line.size())));
    return kept >= least && kept >= line.gain(ply) - points[Role::pawn];
}

/// The man that has just moved gave check, and captures next: a fork.
bool takes_again(const Replay& line, int ply) {
    return ply % 2 == 1 && ply + 1 < line.size() && line.gives_check(ply - 1) && line.is_capture(ply + 1) &&
           line.move(ply + 1).from() == line.landing(ply - 1);
}

bool has_lost_piece(const Replay& line, int ply) {
    const Spoils spoils = Spoils::between(line.board(0), line.board(ply), line.attacker());
    return spoils.promoted || spoils.has_piece();
}

bool can_be_taken_back(const Replay& line, int ply) {
    if (ply % 2 == 0) return false;
    const Position& position = line.position(ply);
    return std::ranges::any_of(legal_moves(position, SquareSet::all(), SquareSet{line.landing(ply - 1)}),
                               [&](Move capture) { return gains_by_force(position, capture, 1, 1); });
}

/// Before that ply, the defender has pushed a pawn of his own accord to where it is taken at once.
bool has_offered_pawn(const Replay& line, int ply) {
    for (int push = 1; push + 1 < ply; push += 2) {
        const bool is_pawn = line.board(push).role_on(line.move(push).from()) == Role::pawn;
        if (is_pawn && !is_forcing(line, push) && line.is_taken_at_once(push)) return true;
    }
    return false;
}

bool is_forced(const Replay& line, int plies, int least, const Prices& prices = points) {
    constexpr int deepest = 6;
    for (int depth = 2; depth <= std::min(plies + 3, deepest); depth += 2) {
        if (gains_by_force(line.position(0), line.move(0), depth, least, prices)) return true;
    }
    return false;
}

/// What that ply takes is won, and not just traded.
bool is_among_spoils(const Point& point, int ply) {
    const Role taken = point.line.board(ply).role_on(point.line.move(ply).victim_square());
    return std::ranges::any_of(roles,
                               [&](Role role) { return points[role] == points[taken] && point.spoils.won[role] > 0; });
}

/// The line begins with a sacrifice, which this makes good.
bool wins_back(const Replay& line, const Tactic& tactic) {
    return tactic.ply == 2 && line.gain(2) < 0 && line.gain(*tactic.harvest + 1) > 0;
}

}  // namespace

Spoils Spoils::between(const Board& before, const Board& after, Color side) {
    Spoils spoils{.gain = material_lead(after, side) - material_lead(before, side)};
    const auto lost = [&](Color owner, Role role) {
        return before.men(owner, role).size() - after.men(owner, role).size();
    };
    ByRole<int> net{};
    for (const Role role : roles) {
        const int own = lost(side, role);
        const int theirs = lost(opposite(side), role);
        spoils.is_plain &= theirs >= 0 && own >= (spoils.promoted ? 0 : -1);
        if (own < 0) spoils.promoted = role;
        net[role] = theirs - std::max(own, 0);
    }
    if (spoils.promoted) ++net[Role::pawn];
    // A bishop for a knight is an even trade too.
    while (net[Role::knight] * net[Role::bishop] < 0) {
        for (const Role minor : {Role::knight, Role::bishop}) net[minor] -= net[minor] > 0 ? 1 : -1;
    }
    for (const Role role : roles) (net[role] > 0 ? spoils.won : spoils.given)[role] = std::abs(net[role]);
    return spoils;
}

Motifs Point::motifs() const {
    Motifs all;
    for (const Tactic& tactic : tactics) all.add(tactic.motif);
    return all;
}

const Tactic* main_tactic(const Point& point) {
    const Replay& line = point.line;
    const auto explains = [&](const Tactic& tactic) {
        if (tactic.motif == Motif::promotion || tactic.motif == Motif::hanging_piece) return false;
        if (tactic.harvest) return point.mates() || is_among_spoils(point, *tactic.harvest) || wins_back(line, tactic);
        if (tactic.motif != Motif::pin) return line.size() <= tactic.ply + 4;
        // A pin that only stands there is the point if it is why a capture cannot be answered.
        return line.is_capture(tactic.ply) &&
               line.board(tactic.ply + 1).attacks_from(*tactic.front).contains(line.landing(tactic.ply));
    };
    const auto found = std::ranges::find_if(point.tactics, explains);
    return found == point.tactics.end() ? nullptr : &*found;
}

std::optional<Point> point_of(const Game& game, std::span<const Move> line, const Board& since) {
    Replay replay{game, line};
    const Spoils spoils = Spoils::between(since, replay.board(replay.size()), replay.attacker());
    if (line.empty() || (!replay.ends_in_mate() && spoils.gain <= 0)) return std::nullopt;
    std::vector<Tactic> tactics = find_motifs(replay);
    return Point{std::move(replay), spoils, std::move(tactics)};
}

std::optional<Point> claim_of(const Game& game, std::span<const Move> line, const Board& since) {
    auto point = point_of(game, line, since);
    if (!point || point->mates() || !point->spoils.has_piece()) return point;
    const Replay& replay = point->line;
    const int end = replay.size();
    // A knight for a pawn is still "a knight", but two pawns in its stead are not.
    const int slack = point->spoils.gain > points[Role::pawn] ? points[Role::pawn] : 0;
    const auto lead_in_pieces = [&](int ply) {
        return material_lead(replay.board(ply), replay.attacker(), pieces_only);
    };
    point->spoils.is_plain &=
        is_forced(replay, end, replay.gain(end) - slack) &&
        (end <= 2 || is_forced(replay, end, lead_in_pieces(end) - lead_in_pieces(0), pieces_only));
    return point;
}

std::optional<Point> find_gain(const Game& game, std::span<const Move> line, const Board& since) {
    const Replay replay = played_out(game, line, longest_gain + plies_to_keep + 1);
    const int owed = material_lead(since, replay.attacker()) - material_lead(replay.board(0), replay.attacker());
    int end = 0;
    int best = 0;
    int last = std::min(replay.size(), longest_gain);
    for (int ply = 1, quiet_moves = 0; ply <= last; ++ply) {
        quiet_moves += int{ply % 2 == 1 && !is_forcing(replay, ply - 1)};
        if (quiet_moves > most_quiet_moves) break;
        const int gain = replay.gain(ply) - owed;
        const bool is_more_pawns = best > 0 && !has_lost_piece(replay, ply);
        if (gain <= 2 * best || is_more_pawns || !can_end_at(replay, ply, owed + 1)) continue;
        // A search gives a pawn for all sorts of reasons, and may put a recapture off. Then every defence has to fail.
        const bool is_pawns = !has_lost_piece(replay, ply);
        const bool is_slow = quiet_moves > 1 && ply > longest_pawn_gain;
        if (is_pawns && (is_slow || has_offered_pawn(replay, ply))) continue;
        const bool is_in_doubt = is_pawns || gain == points[Role::pawn] || (ply > 1 && can_be_taken_back(replay, ply));
        if (is_in_doubt && !is_forced(replay, ply, replay.gain(ply))) continue;
        end = ply;
        best = gain;
        // What a beaten side gives up later is not the point, but a pawn may be only the start.
        if (best > points[Role::pawn]) last = takes_again(replay, ply) ? std::min(last, ply + 3) : ply;
    }
    return claim_of(game, replay.moves().first(end), since);
}

int settled_gain(const Game& game, std::span<const Move> line, int plies) {
    const Replay replay = played_out(game, line, plies + plies_to_keep);
    return replay.gain(next_rest(replay, std::min(plies, replay.size())));
}

std::optional<Point> follow_up(const Game& game, std::span<const Move> line) {
    const Replay given{game, line};
    const Forced rest = best_gain(given.position(given.size()), given.size() % 2 == 1 ? 1 : 0);
    std::vector<Move> moves(line.begin(), line.end());
    if (rest.is_complete) std::ranges::copy(rest.line, std::back_inserter(moves));
    auto point = point_of(game, moves, game.position().board());
    if (!point) return point;
    // A line that has made its point is not read for another.
    const std::vector<Tactic> shown = find_motifs(given);
    if (!shown.empty() || given.gain(given.size()) > points[Role::pawn]) point->tactics = shown;
    std::erase_if(point->tactics, [&](const Tactic& tactic) { return tactic.ply >= given.size(); });
    return point;
}

}  // namespace korol::tactics
