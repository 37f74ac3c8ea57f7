#include "engine/puzzles/puzzle.hpp"

#include <algorithm>

#include "engine/analysis/summary.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/review/retrial.hpp"
#include "engine/search/mate_search.hpp"

namespace korol::puzzles {
namespace {

std::optional<bool> has_mate_by(const Game& game, std::span<const Move> first_moves, int moves) {
    int nodes_left = 400'000;
    MateSearch search{game, {first_moves.begin(), first_moves.end()}, moves, 1, [&] { return --nodes_left > 0; }};
    const MateSearch::Finding finding = search.run();
    return finding == MateSearch::Finding::open ? std::nullopt : std::optional{finding == MateSearch::Finding::mate};
}

/// A line may stop short, as at a fork, and leave the rest to the reader.
std::optional<tactics::Point> gain_of(const Game& game) {
    const Board& board = game.position().board();
    if (auto gain = tactics::find_gain(game, game.moves(), board)) return gain;
    const auto implied = tactics::follow_up(game, game.moves());
    return implied && !implied->mates() ? tactics::find_gain(game, implied->line.moves(), board) : std::nullopt;
}

std::optional<Flaw> find_flaw_in_mate(const Puzzle& puzzle, endings::Prober& prober) {
    constexpr std::uint64_t nodes = 400'000;
    const std::span<const Move> line = puzzle.game.moves();
    for (std::size_t ply = 0; ply + 1 < line.size(); ply += 2) {
        const int moves = puzzle.moves_from(ply);
        if (forces_mate(puzzle.game.at(ply), line[ply], moves) == true) continue;
        const Game next = puzzle.game.at(ply + 1);
        Searcher searcher{4};
        const review::Estimate defence = review::Assessor{review::own_engine(searcher), prober}.assess(next, nodes);
        if (defence.score <= mated_at(2 * moves - 2)) continue;
        const auto escape = escape_from_mate(next, moves - 1, defence.line.empty() ? Move::none() : defence.line[0]);
        return escape ? Flaw{Flaw::Kind::escape, ply + 1, *escape} : Flaw{Flaw::Kind::unproved_mate};
    }
    return std::nullopt;
}

}  // namespace

Puzzle Puzzle::of(const Position& start, std::vector<Move> line) {
    if (line.size() % 2 == 0) line.pop_back();
    const Game game{start, std::move(line)};
    if (auto mate = tactics::point_of(game, game.moves(), start.board()); mate && mate->mates())
        return {game, Aim::mate, std::move(mate)};
    if (auto gain = gain_of(game)) return {game, Aim::gain, std::move(gain)};

    const MoveList threats = threatened_mates(start);
    const Position next = game.at(1).position();
    if (threats.empty() || game.moves().size() > 1 || next.in_check() || !mating_moves(next).empty()) return {game};
    Position passed = start;
    passed.play_null_move();
    return {game, Aim::parry_mate, tactics::point_of(Game{passed}, std::span{threats}.first(1), start.board())};
}

bool Puzzle::shows(Theme theme) const {
    using tactics::Motif;
    const tactics::Tactic* main = aim == Aim::gain ? main_tactic(*point) : nullptr;
    const auto opens_with = [&](Motif motif) { return main != nullptr && main->motif == motif && main->ply == 0; };
    switch (theme) {
        case Theme::free_piece:
            return aim == Aim::gain && point->line.size() == 1 && point->motifs().has(Motif::hanging_piece);
        case Theme::stop_the_mate: return aim == Aim::parry_mate;
        case Theme::back_rank: return aim == Aim::mate && point->motifs().has(Motif::back_rank_mate);
        case Theme::fork: return opens_with(Motif::fork);
        case Theme::pin: return opens_with(Motif::pin);
        case Theme::skewer: return opens_with(Motif::skewer) && main->by.contains(point->line.landing(0));
        case Theme::discovered_attack: return opens_with(Motif::discovered_attack);
        case Theme::mate_in_two: break;
    }
    return aim == Aim::mate && moves_from(0) == 2;
}

MoveList threatened_mates(const Position& position) {
    if (position.in_check()) return {};
    Position passed = position;
    passed.play_null_move();
    return mating_moves(passed);
}

std::optional<bool> forces_mate(const Game& game, Move move, int moves) { return has_mate_by(game, {&move, 1}, moves); }

std::optional<Move> escape_from_mate(const Game& game, int moves, Move favourite) {
    MoveList defences = legal_moves(game.position());
    std::ranges::stable_partition(defences, [&](Move move) { return move == favourite; });
    for (const Move defence : defences) {
        const Game next = review::after(game, defence);
        const std::optional<bool> is_mated = has_mate_by(next, legal_moves(next.position()), moves);
        if (is_mated != true) return is_mated ? std::optional{defence} : std::nullopt;
    }
    return std::nullopt;
}

std::optional<Flaw> find_flaw(const Puzzle& puzzle, endings::Prober& prober) {
    const std::optional<Flaw> in_mate =
        puzzle.aim == Puzzle::Aim::mate ? find_flaw_in_mate(puzzle, prober) : std::nullopt;
    if (puzzle.aim == Puzzle::Aim::mate && (!in_mate || in_mate->kind == Flaw::Kind::escape)) return in_mate;

    const std::span<const Move> line = puzzle.game.moves();
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (const auto cure = review::cure_for_blunder(puzzle.game.at(ply).position(), line[ply], prober))
            return Flaw{Flaw::Kind::blunder, ply, *cure};
    }
    return in_mate;
}

}  // namespace korol::puzzles
