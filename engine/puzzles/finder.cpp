#include "engine/puzzles/finder.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/puzzles/shapes.hpp"
#include "engine/review/assessor.hpp"
#include "engine/search/mate_search.hpp"
#include "engine/tactics/material_search.hpp"

namespace korol::puzzles {
namespace {

/// More than a pawn.
constexpr int least_gain = 2;
constexpr std::size_t most_parries = 3;

/// Most candidates fail at the first.
constexpr std::array<std::uint64_t, 2> looks{2500, 45'000};
constexpr std::uint64_t later_look = 12'000;

// On lichess's scale.
constexpr Score clearly_better = 250;
constexpr Score clear_gap = 250;

bool is_mate_theme(Theme theme) { return theme == Theme::back_rank || theme == Theme::mate_in_two; }

std::vector<review::Estimate> best_lines(Searcher& searcher, const Game& game, std::uint64_t nodes, std::size_t count) {
    std::vector<review::Estimate> found;
    for (Line& line : searcher.search(game, {.nodes = nodes}, {.lines = static_cast<int>(count)}).lines)
        found.push_back({review::on_lichess_scale(line.score), std::move(line.moves)});
    return found;
}

bool is_clearly_worse(Score other, Score best) {
    return best - other >= clear_gap && review::grade_of(best, other) >= review::Grade::mistake;
}

/// The first line wins, and no other comes near it.
bool is_only_win(std::span<const review::Estimate> lines) {
    return lines.size() > 1 && !is_decisive(lines[0].score) && lines[0].score >= clearly_better &&
           is_clearly_worse(lines[1].score, lines[0].score);
}

/// The moves of that shape that win material against every reply.
MoveList winning_shapes(const Position& position, Theme theme) {
    MoveList winning;
    const bool is_at_once = theme == Theme::free_piece;
    for (const Move move : moves_shaped_like(theme, position)) {
        // What is taken on the way must not be the point.
        if (!is_at_once && tactics::points_taken(position, move) >= least_gain) continue;
        if (tactics::gains_by_force(position, move, is_at_once ? 1 : 2, least_gain)) winning.push_back(move);
    }
    return winning.empty() || is_at_once || tactics::best_gain(position, 0).gain < least_gain ? winning : MoveList{};
}

std::optional<Puzzle> find_gain(const Position& position, Theme theme) {
    const MoveList keys = winning_shapes(position, theme);
    Searcher searcher{1};
    const Game game{position};
    std::optional<Puzzle> puzzle;
    for (const std::uint64_t nodes : looks) {
        const std::vector<review::Estimate> lines = best_lines(searcher, game, nodes, 2);
        if (!is_only_win(lines) || !keys.contains(lines[0].line[0])) return std::nullopt;
        const auto point = tactics::find_gain(game, lines[0].line, position.board());
        if (!point || point->line.size() > 4) return std::nullopt;
        puzzle = Puzzle::of(position, {point->line.moves().begin(), point->line.moves().end()});
        if (!puzzle->shows(theme)) return std::nullopt;
        const tactics::Spoils& spoils = puzzle->point->spoils;
        if (!spoils.is_plain || spoils.promoted || spoils.gain < least_gain || spoils.gain != point->spoils.gain)
            return std::nullopt;
    }
    const std::span<const Move> line = puzzle->game.moves();
    if (line.size() == 1) return puzzle;
    const std::vector<review::Estimate> later = best_lines(searcher, puzzle->game.at(2), later_look, 2);
    return is_only_win(later) && later[0].line[0] == line[2] ? puzzle : std::nullopt;
}

/// The king stands on its first rank behind its own men, and a rook or a queen is about.
bool has_weak_back_rank(const Position& position) {
    const Board& board = position.board();
    const Color side = opposite(position.turn());
    const SquareSet back_rank = SquareSet::rank(side, 0);
    const Square king = position.king(side);
    return back_rank.contains(king) && (king_attacks(king) - back_rank - board.men(side)).empty() &&
           board.straight_sliders().meets(board.men(position.turn()));
}

/// The mates in one or two that start with a check, as nearly all in games do.
std::vector<std::vector<Move>> mates_by_check(const Game& game) {
    std::vector<Move> checks;
    for (const Move move : legal_moves(game.position())) {
        if (game.position().after(move).in_check()) checks.push_back(move);
    }
    if (checks.empty()) return {};
    MateSearch search{game, std::move(checks), 2, 2, no_checkpoint};
    search.run();
    return search.mates();
}

std::optional<Puzzle> find_mate(const Position& position, Theme theme) {
    const Game game{position};
    const std::vector<std::vector<Move>> mates = mates_by_check(game);
    if (mates.empty()) return std::nullopt;
    const Puzzle puzzle = Puzzle::of(position, mates.front());
    const auto mates_as_soon = [&](Move move) { return forces_mate(game, move, puzzle.moves_from(0)) == true; };
    return puzzle.shows(theme) && std::ranges::count_if(legal_moves(position), mates_as_soon) == 1
               ? std::optional{puzzle}
               : std::nullopt;
}

std::optional<Puzzle> find_parry(const Position& position) {
    /// It must leave a game worth playing.
    constexpr Score playable = -200;
    constexpr Score about_equal = 50;
    Searcher searcher{1};
    const Game game{position};
    std::vector<review::Estimate> lines;
    for (const std::uint64_t nodes : looks) {
        lines = best_lines(searcher, game, 2 * nodes, most_parries + 1);
        const Score best = lines[0].score;
        const auto worse =
            std::ranges::find_if(lines, [&](const auto& each) { return each.score < best - about_equal; });
        if (best < playable || best > 2 * clearly_better || worse == lines.end() ||
            !is_clearly_worse(worse->score, best))
            return std::nullopt;
        const auto is_plain_parry = [&](const review::Estimate& each) {
            return Puzzle::of(position, {each.line.front()}).shows(Theme::stop_the_mate);
        };
        if (!std::all_of(lines.begin(), worse, is_plain_parry)) return std::nullopt;
    }
    return Puzzle::of(position, {lines[0].line[0]});
}

}  // namespace

bool may_hold_puzzle(const Position& position, Theme theme) {
    /// So much may the solver lead or trail in material.
    constexpr int open_game = 3;
    const Board& board = position.board();
    const int lead = material_lead(board, position.turn());
    if (position.in_check() || board.occupied().size() < fewest_men || !has_legal_move(position)) return false;
    if (is_mate_theme(theme)) {
        return lead <= 2 * open_game && (theme != Theme::back_rank || has_weak_back_rank(position)) &&
               !mates_by_check(Game{position}).empty();
    }
    if (std::abs(lead) > open_game || board.men(position.turn(), Role::pawn).empty()) return false;
    if (theme != Theme::stop_the_mate) return !winning_shapes(position, theme).empty();
    return !threatened_mates(position).empty() && tactics::best_gain(position, 0).gain < least_gain;
}

std::optional<Puzzle> find_puzzle(const Position& position, Theme theme) {
    if (!may_hold_puzzle(position, theme)) return std::nullopt;
    if (is_mate_theme(theme)) return find_mate(position, theme);
    return theme == Theme::stop_the_mate ? find_parry(position) : find_gain(position, theme);
}

}  // namespace korol::puzzles
