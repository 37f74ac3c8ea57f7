#include "engine/review/mistake.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/review/second_look.hpp"
#include "engine/tactics/material_search.hpp"
#include "engine/tactics/safety.hpp"

namespace korol::review {
namespace {

using tactics::Point;

/// A longer mate is named only if nothing nearer shows the point.
constexpr int short_mate_plies = 7;
constexpr int longest_mate_plies = 19;

std::optional<Point> mate_in(const Game& game, const Estimate& estimate) {
    if (!is_mate(estimate.score) || estimate.score < 0 || std::ssize(estimate.line) > longest_mate_plies)
        return std::nullopt;
    auto point = tactics::point_of(game, estimate.line, game.position().board());
    return point && point->mates() ? point : std::nullopt;
}

/// Whether the material is the real point. A pawn is not why a game is thrown away, and a piece that is given later on
/// for so little is a sacrifice.
bool accounts_for(const Point& point, int points_lost, Score best, Score played) {
    constexpr Score decided = 1000;
    constexpr Score most_for_a_pawn = 500;
    constexpr Score least_for_a_piece = 200;
    if (points_lost <= 0) return false;
    const int doubt = point.line.size() > 7 ? 2 : int{point.line.size() > 2};
    if (point.spoils.gain > points[Role::pawn] && best - played < doubt * least_for_a_piece) return false;
    const Score drop = std::clamp(best, -decided, decided) - std::clamp(played, -decided, decided);
    return points_lost > points[Role::pawn] || drop <= most_for_a_pawn;
}

/// If both lines win the same man, that is not what was missed.
bool takes_as_much(const Game& game, std::span<const Move> played, const Point& won) {
    const Move move = played.front();
    const auto ply = game.position().is_capture(move) ? won.line.capture_of(move.victim_square(), 0) : std::nullopt;
    return ply && won.spoils.gain <= (*ply == 0 ? won.line.gain(1) : tactics::settled_gain(game, played, 1));
}

/// The line may decline a capture that the best move allows just as well.
bool is_lost_anyway(const Position& position, Move best, const Point& lost) {
    const Position next = position.after(best);
    const Move capture = lost.line.move(0);
    return lost.line.is_capture(0) && is_legal(next, capture) && next.is_capture(capture) &&
           tactics::gains_by_force(next, capture, 4, lost.spoils.gain + tactics::points_won(position, best));
}

/// Gives the mistake its points. A gain counts only if the other move's line does not have it too.
void find_points(Mistake& mistake, const Game& game, const Estimate& best, const Estimate& played) {
    const Board& board = game.position().board();
    const Game next = after(game, mistake.played);
    const Estimate reply{-played.score, {played.line.begin() + 1, played.line.end()}};
    const auto gain_in = [&](const Estimate& other, const Point& point) {
        return tactics::settled_gain(game, other.line, point.line.size() + 1);
    };

    auto lost = tactics::find_gain(next, reply.line, board);
    auto won = tactics::find_gain(game, best.line, board);
    if (lost && accounts_for(*lost, lost->spoils.gain + gain_in(best, *lost), best.score, played.score) &&
        !is_lost_anyway(mistake.position, best.line.front(), *lost))
        mistake.allowed = std::move(lost);
    if (won && !takes_as_much(game, played.line, *won) &&
        accounts_for(*won, won->spoils.gain - gain_in(played, *won), best.score, played.score))
        mistake.missed = std::move(won);

    const auto prefer = [](std::optional<Point>& point, std::optional<Point> mate) {
        if (mate && (!point || mate->line.size() <= short_mate_plies)) point = std::move(mate);
    };
    prefer(mistake.allowed, mate_in(next, reply));
    prefer(mistake.missed, mate_in(game, best));

    // Beside a greater point, a pawn at the end of a line is only noise.
    for (const auto& [point, other] :
         {std::pair{&mistake.missed, &mistake.allowed}, {&mistake.allowed, &mistake.missed}}) {
        const bool is_slight =
            *point && !(*point)->mates() && (*point)->spoils.gain == points[Role::pawn] && (*point)->line.size() > 1;
        if (is_slight && *other) point->reset();
    }
}

/// For a refutation that the search calls level.
void find_escape(Mistake& mistake, Game game) {
    constexpr std::size_t longest_escape = 8;
    game.play(mistake.played);
    std::vector<Key> seen{game.position().key()};
    bool has_only_checked = true;
    for (std::size_t ply = 0; ply < std::min(mistake.refutation.size(), longest_escape); ++ply) {
        game.play(mistake.refutation[ply]);
        const Position& position = game.position();
        has_only_checked &= ply % 2 == 1 || position.in_check();
        if (ply == 0 && game.termination() == Termination::repetition) mistake.escape = Escape::repetition;
        if (has_only_checked && std::ranges::count(seen, position.key()) != 0) mistake.escape = Escape::perpetual_check;
        seen.push_back(position.key());
        if (!mistake.escape) continue;
        mistake.refutation.erase(mistake.refutation.begin() + std::ssize(seen) - 1, mistake.refutation.end());
        mistake.allowed.reset();
        return;
    }
}

Kind kind_by_points(const Mistake& mistake) {
    const auto& [missed, allowed] = std::tie(mistake.missed, mistake.allowed);
    if (allowed && allowed->mates()) return Kind::allows_mate;
    if (missed && missed->mates()) return Kind::misses_mate;
    if (allowed && (!missed || allowed->spoils.gain >= missed->spoils.gain)) return Kind::loses_material;
    return missed ? Kind::misses_material : Kind::other;
}

std::optional<Slip> find_slip(const Mistake& mistake) {
    const Point& point = *mistake.allowed;
    const tactics::Replay& line = point.line;
    if (point.mates() || line.size() > 2 || !line.is_capture(0) || line.move(0).is_promotion() ||
        mistake.played.is_castling())
        return std::nullopt;
    const Move capture = line.move(0);
    if (line.size() == 2 && line.move(1).to() != capture.to()) return std::nullopt;
    const Square victim = capture.victim_square();
    if (victim == mistake.played.to()) return Slip::steps_into_capture;

    const Board& before = mistake.position.board();
    if (between(capture.from(), victim).contains(mistake.played.from())) return Slip::opens_line;
    if (!before.attacks_from(capture.from()).contains(victim)) return std::nullopt;
    if (tactics::is_en_prise(before, victim)) return Slip::ignores_threat;
    return tactics::is_loose(line.board(0), victim) ? std::optional{Slip::unguards} : std::nullopt;
}

/// Nothing unless the tables show that the move has changed the result, and the best one keeps it.
void ask_tables(Mistake& mistake, endings::Prober& prober) {
    const Position& position = mistake.position;
    for (const Position& each : {position, position.after(mistake.played), position.after(mistake.best())}) {
        if (!prober.probe(each)) return;
    }
    MoveList both;
    for (const Move move : {mistake.played, mistake.best()}) both.push_back(move);
    const std::vector<endings::MoveCommentary> said = comment_on(position, both, prober);
    const endings::MoveCommentary& worse = said.back();
    if (worse.move != mistake.played || worse.outcome->result >= said.front().outcome->result) return;
    mistake.exact = {worse, said.front()};
    mistake.kind = said.front().outcome->is_win() ? Kind::loses_win : Kind::loses_draw;
    if (worse.refutation) mistake.refutation = {worse.refutation};
}

/// Cuts the lines to their points, and adds what follows from those.
Mistake completed(Mistake mistake) {
    const auto cut = [](std::span<const Move> line, const std::optional<Point>& point) {
        const auto kept = point ? point->line.moves() : line.first(line.empty() ? 0 : 1);
        return std::vector(kept.begin(), kept.end());
    };
    mistake.line = cut(mistake.line, mistake.missed);
    if (!mistake.escape) mistake.refutation = cut(mistake.refutation, mistake.allowed);
    if (!mistake.exact) mistake.kind = kind_by_points(mistake);
    if (mistake.allowed) mistake.slip = find_slip(mistake);
    return mistake;
}

}  // namespace

const Point* Mistake::point() const {
    if (kind == Kind::allows_mate || kind == Kind::loses_material) return &*allowed;
    return kind == Kind::misses_mate || kind == Kind::misses_material ? &*missed : nullptr;
}

std::optional<Mistake> find_mistake(const Game& game, Estimate best, Estimate played, Assessor& assessor) {
    const std::optional<Grade> grade = grade_of(best.score, played.score);
    if (!grade || best.line.empty() || best.line.front() == played.line.front()) return std::nullopt;
    if (ends_alike(game, best, played, assessor)) return std::nullopt;
    if (!best.is_exact) make_tellable(game, best, played, assessor);
    Mistake mistake{game.position(), played.line.front(), *grade};
    mistake.line = best.line;
    mistake.refutation.assign(played.line.begin() + 1, played.line.end());
    if (played.line.size() == 1 && played.is_exact) mistake.draws = after(game, mistake.played).termination();

    if (best.is_exact && played.is_exact) ask_tables(mistake, assessor.prober());
    if (!mistake.exact) find_points(mistake, game, best, played);
    if (!mistake.exact && played.score == draw_score) find_escape(mistake, game);
    return completed(std::move(mistake));
}

Mistake refuted(const Game& game, Move best, const Estimate& played, endings::Prober& prober) {
    const Game next = after(game, played.line.front());
    const Estimate reply{-played.score, {played.line.begin() + 1, played.line.end()}};
    Mistake mistake{game.position(), played.line.front(), Grade::mistake, Kind::other, {best}, reply.line};
    if (reply.line.empty()) mistake.draws = next.termination();
    if (played.is_exact && prober.covers(mistake.position)) ask_tables(mistake, prober);
    if (mistake.exact) return completed(std::move(mistake));

    constexpr int plain_plies = 3;
    /// Whoever is still so far ahead has made a sacrifice, or has lost nothing that matters.
    constexpr Score winning = 300;
    const auto start = std::span{reply.line}.first(std::min<std::size_t>(reply.line.size(), plain_plies));
    if (std::ssize(reply.line) <= short_mate_plies) mistake.allowed = mate_in(next, reply);
    // To show that a loss is not forced may take long, so it has to be plain at once.
    if (!mistake.allowed && !start.empty() && played.score < winning &&
        tactics::gains_by_force(next.position(), start.front(), 2, 2)) {
        auto lost = tactics::find_gain(next, start, mistake.position.board());
        if (lost && lost->line.size() <= plain_plies && lost->spoils.has_piece() && lost->spoils.is_plain)
            mistake.allowed = std::move(lost);
    }
    return completed(std::move(mistake));
}

Mistake replay_mistake(Mistake written, endings::Prober& prober) {
    const Game game{written.position};
    const Game next = after(game, written.played);
    const Board& board = written.position.board();
    const Kind kind = written.kind;
    if (kind == Kind::allows_mate || kind == Kind::loses_material)
        written.allowed = tactics::claim_of(next, written.refutation, board);
    if (kind == Kind::misses_mate || kind == Kind::misses_material)
        written.missed = tactics::claim_of(game, written.line, board);
    if (kind == Kind::loses_win || kind == Kind::loses_draw) ask_tables(written, prober);
    if (kind == Kind::other || written.missed) find_escape(written, game);
    if (written.refutation.empty() && next.termination() != Termination::checkmate) written.draws = next.termination();
    return completed(std::move(written));
}

}  // namespace korol::review
