#include "engine/puzzles/finder.hpp"

#include <algorithm>

#include "engine/analysis/summary.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/puzzles/shapes.hpp"
#include "engine/puzzles/tries.hpp"
#include "engine/review/assessor.hpp"
#include "engine/search/mate_search.hpp"
#include "engine/tactics/material_search.hpp"

namespace korol::puzzles {
namespace {

/// More than a pawn.
constexpr int least_gain = 2;
constexpr std::size_t most_parries = 3;

/// In nodes, for the first move and for the second. Most candidates fail at a glance.
struct Look {
    std::uint64_t first, second;
};
constexpr Look glance{1500, 1000}, close_look{30'000, 12'000};

// On lichess's scale.
constexpr Score clearly_better = 250;
constexpr Score clear_gap = 250;
constexpr Score won_anyway = 450;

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

/// The first line wins, and no other comes near it, or wins too.
bool is_only_win(std::span<const review::Estimate> lines) {
    return lines.size() > 1 && !is_decisive(lines[0].score) && lines[0].score >= clearly_better &&
           is_clearly_worse(lines[1].score, lines[0].score) && lines[1].score < won_anyway;
}

/// Whether a move of that shape wins material against every reply, and nothing can simply be taken instead.
bool has_winning_shape(const Position& position, Theme theme) {
    const bool is_at_once = theme == Theme::free_piece;
    const auto wins = [&](Move move) {
        return (is_at_once || tactics::points_taken(position, move) < least_gain) &&
               tactics::gains_by_force(position, move, is_at_once ? 1 : 2, least_gain);
    };
    return std::ranges::any_of(moves_shaped_like(theme, position), wins) &&
           (is_at_once || tactics::best_gain(position, 0).gain < least_gain);
}

/// The line as a puzzle, if it soon wins a piece or the exchange, and no defence loses less.
std::optional<Puzzle> plain_gain(const Game& game, std::span<const Move> line, Theme theme) {
    constexpr int longest = 4;
    const auto point = tactics::find_gain(game, line, game.position().board());
    if (!point || point->line.size() > longest) return std::nullopt;
    Puzzle puzzle = Puzzle::of(game.position(), {point->line.moves().begin(), point->line.moves().end()});
    if (!puzzle.shows(theme)) return std::nullopt;
    const tactics::Spoils& spoils = puzzle.point->spoils;
    const bool is_plain = spoils.is_plain && !spoils.promoted && spoils.gain == point->spoils.gain;
    return is_plain && spoils.gain >= least_gain ? std::optional{std::move(puzzle)} : std::nullopt;
}

/// Whether the second move is the one way to collect, so that it is a question too. `score` is that of the first.
bool has_one_way_on(const Puzzle& puzzle, Score score, Searcher& searcher, std::uint64_t nodes) {
    if (puzzle.moves_from(0) == 1) return true;
    const std::vector<review::Estimate> lines = best_lines(searcher, puzzle.game.at(2), nodes, 2);
    const Score best = lines[0].score;
    const bool is_fair_defence = best - score < std::max(clear_gap, score / 2);
    return lines.size() > 1 && lines[0].line[0] == puzzle.game.moves()[2] && is_fair_defence &&
           best >= clearly_better && best - lines[1].score >= 2 * tolerance(best);
}

/// The same blow, met by a move of one of its targets. A pinned piece can be taken at leisure, unless the pin is
/// broken.
std::optional<Puzzle> with_target_moving(const Puzzle& puzzle, Theme theme, Searcher& searcher) {
    const Game struck = puzzle.game.at(1);
    const MoveList moves = legal_moves(struck.position(), main_tactic(*puzzle.point)->targets);
    if (moves.empty()) return std::nullopt;
    std::vector<Move> line =
        searcher.search(struck, {.nodes = glance.second, .root_moves = {moves.begin(), moves.end()}}).lines[0].moves;
    line.insert(line.begin(), puzzle.game.moves()[0]);
    return plain_gain(puzzle.game, line, theme);
}

std::optional<Puzzle> find_gain(const Position& position, Theme theme) {
    Searcher searcher{1};
    const Game game{position};
    std::vector<review::Estimate> lines = best_lines(searcher, game, glance.first, 2);
    std::optional<Puzzle> puzzle = is_only_win(lines) ? plain_gain(game, lines[0].line, theme) : std::nullopt;
    if (puzzle && !has_one_way_on(*puzzle, lines[0].score, searcher, glance.second)) {
        puzzle = with_target_moving(*puzzle, theme, searcher);
        if (puzzle && !has_one_way_on(*puzzle, lines[0].score, searcher, glance.second)) return std::nullopt;
    }
    if (!puzzle) return std::nullopt;

    lines = best_lines(searcher, game, close_look.first, 2);
    const bool holds = is_only_win(lines) && lines[0].line[0] == puzzle->game.moves()[0] &&
                       has_one_way_on(*puzzle, lines[0].score, searcher, close_look.second);
    return holds ? puzzle : std::nullopt;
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

/// Of the quiet moves that stop the mate, not counting those that plainly lose a piece.
bool has_few_parries(const Position& position) {
    const auto parries = std::ranges::count_if(legal_moves(position), [&](Move move) {
        const Position next = position.after(move);
        return !next.in_check() && mating_moves(next).empty() &&
               tactics::best_gain(next, 0).gain - tactics::points_won(position, move) < least_gain;
    });
    return parries > 0 && std::cmp_less_equal(parries, most_parries);
}

std::optional<Puzzle> find_parry(const Position& position) {
    /// It must leave a game worth playing, and one that is not won anyway.
    constexpr Score lowest = -clearly_better, highest = 3 * clearly_better;
    /// With a mate in the air, a search is easily wrong by less.
    constexpr Score hopeless_gap = 600;
    Searcher searcher{1};
    const Game game{position};
    std::vector<review::Estimate> lines;
    for (const std::uint64_t nodes : {glance.second, close_look.second}) {
        lines = best_lines(searcher, game, nodes, 2);
        const Score best = lines[0].score;
        if (lines.size() < 2 || best < lowest || best > highest || lines[1].score > best - hopeless_gap)
            return std::nullopt;
    }
    Puzzle puzzle = Puzzle::of(position, {lines[0].line[0]});
    if (!puzzle.shows(Theme::stop_the_mate)) return std::nullopt;
    // A king that has escaped one mate may have walked into a longer one.
    const std::vector<review::Estimate> attack = best_lines(searcher, puzzle.game.at(1), close_look.first, 1);
    return !attack.empty() && -attack[0].score > lines[0].score - clear_gap ? std::optional{std::move(puzzle)}
                                                                            : std::nullopt;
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
    if (theme != Theme::stop_the_mate) return has_winning_shape(position, theme);
    return !threatened_mates(position).empty() && has_few_parries(position) &&
           tactics::best_gain(position, 0).gain < least_gain;
}

std::optional<Puzzle> find_puzzle(const Position& position, Theme theme) {
    if (!may_hold_puzzle(position, theme)) return std::nullopt;
    if (is_mate_theme(theme)) return find_mate(position, theme);
    return theme == Theme::stop_the_mate ? find_parry(position) : find_gain(position, theme);
}

}  // namespace korol::puzzles
