#include "engine/search/root_moves.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/endings/best_play.hpp"
#include "engine/endings/tablebase.hpp"
#include "engine/eval/fortress.hpp"

namespace korol {
namespace {

constexpr int rank_per_wdl = 10000;

/// Whether the game is drawn by a rule, rather than by good play.
bool is_over_as_a_draw(const Game& game) {
    const Position& position = game.position();
    if (!has_legal_move(position)) return !position.in_check();
    return game.is_drawn_by_rule() || is_insufficient_material(position.board());
}

Game after(Game game, Move move) {
    game.play(move);
    return game;
}

/// The tables know nothing of the game's history.
bool allows_a_draw(const Game& game, Move move, bool wins) {
    const Game next = after(game, move);
    const auto draws = [&](Move reply) { return is_over_as_a_draw(after(next, reply)); };
    return is_over_as_a_draw(next) || (wins && std::ranges::any_of(legal_moves(next.position()), draws));
}

void apply_verdict(RootMove& root_move, const tablebase::MoveVerdict& verdict, const Game& game) {
    using tablebase::Wdl;
    const Wdl wdl = allows_a_draw(game, verdict.move, verdict.wdl > Wdl::draw) ? Wdl::draw : verdict.wdl;
    const int distance = verdict.distance.value_or(max_ply);
    root_move.rank = rank_per_wdl * static_cast<int>(wdl);
    root_move.known_score = static_cast<int>(wdl) / 2 * (tablebase_win - std::min(distance, max_ply));
    root_move.needs_probes = wdl == Wdl::win && !verdict.distance;

    // The search may choose among the wins, which looks natural, until it has dithered for too long.
    constexpr int patience = 6;
    if (wdl == Wdl::win && game.position().clock() >= patience) root_move.rank -= distance;
    if (wdl == Wdl::loss) root_move.rank += distance;
}

/// Of the moves that the fifty-move rule treats alike, the quickest mate is the best, and the longest defence. That
/// may go round in a circle where the rule forbids the quickest of all, so after a repetition the winner heads for a
/// capture or a pawn move.
int rank_of_slow_mate(const tablebase::MoveVerdict& verdict, int plies, const Game& game) {
    if (verdict.wdl == tablebase::Wdl::win && game.has_repetition()) plies = *verdict.distance;
    return rank_per_wdl * static_cast<int>(verdict.wdl) + (verdict.wdl > tablebase::Wdl::draw ? -plies : plies);
}

void apply_outcome(RootMove& root_move, const Game& game, endings::Prober& prober) {
    const Game next = after(game, root_move.move());
    const auto theirs = prober.probe(next.position());
    if (!theirs) return;
    const Score score = allows_a_draw(game, root_move.move(), theirs->is_loss()) ? draw_score : -score_of(*theirs, 1);
    const int sign = score > 0 ? 1 : -1;
    root_move.ceiling = score;

    if (score != draw_score && next.position().clock() + theirs->plies() > fifty_move_plies) {
        if (const auto verdict = endings::judge_by_clock(game.position(), root_move.move(), prober)) {
            apply_verdict(root_move, *verdict, game);
            if (root_move.known_score == draw_score) root_move.ceiling = draw_score;
            root_move.rank = rank_of_slow_mate(*verdict, theirs->plies(), game);
        } else if (!root_move.known_score) {
            // The fifty-move rule may or may not stop it, so it ranks between the moves of which that is known.
            root_move.rank = sign * (3 * rank_per_wdl / 2 - theirs->plies());
        }
    } else if (score == draw_score || !next.has_repetition() ||
               !endings::is_cut_short(next, endings::best_line(next.position(), prober))) {
        root_move.known_score = root_move.rank = score;
        root_move.needs_probes = false;
    } else if (!root_move.known_score) {
        // The best line would repeat a third time, and only the search can find a way round.
        root_move.rank = sign;
    }
}

/// The cache may lack the tables of some moves. Unless a known move is as good as the position, one of those is.
void rank_unknown(std::vector<RootMove>& root_moves, Outcome outcome) {
    const bool is_best_known = std::ranges::count(root_moves, score_of(outcome, 0), &RootMove::ceiling) > 0;
    for (RootMove& root_move : root_moves) {
        if (!root_move.known_score && root_move.ceiling == mate_score)
            root_move.rank = is_best_known ? -mate_score : mate_score;
    }
}

/// Completes a line that ends in a solved ending, before its mate.
void extend_to_mate(Line& line, Position position, endings::Prober& prober) {
    for (const Move move : line.moves) position.play(move);
    const auto outcome = prober.covers(position) ? prober.probe(position) : std::nullopt;
    if (!outcome || outcome->is_draw() || std::ssize(line.moves) + outcome->plies() != plies_to_mate(line.score))
        return;
    std::ranges::copy(endings::best_line(position, prober), std::back_inserter(line.moves));
}

/// Among drawing moves the search goes by the evaluation, so its line may lose further on.
void cut_at_mistake(Line& line, Position position, endings::Prober& prober) {
    const auto loses = [&](Move move) {
        position.play(move);
        return prober.probe(position) != Outcome{};
    };
    line.moves.erase(std::max(std::ranges::find_if(line.moves, loses), line.moves.begin() + 1), line.moves.end());
}

}  // namespace

std::vector<RootMove> list_root_moves(const Game& game, const Limits& limits, const Skill& skill,
                                      endings::Prober* prober) {
    const Position& position = game.position();
    const bool use_syzygy = skill.is_full() && !limits.mate;
    const auto verdicts = use_syzygy ? tablebase::judge_moves(position) : std::vector<tablebase::MoveVerdict>{};
    const auto outcome = prober != nullptr && prober->covers(position) ? prober->probe(position) : std::nullopt;
    const bool is_solved = outcome.has_value();
    std::vector<RootMove> root_moves;
    for (const Move move : legal_moves(position)) {
        if (!limits.root_moves.empty() && std::ranges::count(limits.root_moves, move) == 0) continue;
        RootMove& root_move = root_moves.emplace_back();
        root_move.line.moves = {move};
        const auto verdict = std::ranges::find(verdicts, move, &tablebase::MoveVerdict::move);
        if (verdict != verdicts.end()) apply_verdict(root_move, *verdict, game);
        if (is_solved) apply_outcome(root_move, game, *prober);
        if (!skill.is_full()) root_move.rank = int{skill.considers(game, move)};
    }
    // Without the time to read or to search, a known win is better than a guess at a quicker one.
    if (is_solved && limits.root_moves.empty() && prober->may_read()) rank_unknown(root_moves, *outcome);
    std::ranges::stable_sort(root_moves, std::greater{}, &RootMove::rank);
    return root_moves;
}

Line presented(const RootMove& root_move, Game game, endings::Prober* prober) {
    Line line = root_move.line;
    if (root_move.known_score && !is_mate(line.score)) line.score = *root_move.known_score;
    if (prober != nullptr && is_mate(line.score)) extend_to_mate(line, game.position(), *prober);
    if (prober != nullptr && root_move.known_score == draw_score && !is_mate(line.score) &&
        prober->covers(game.position()))
        cut_at_mistake(line, game.position(), *prober);

    if (faces_fortress(game.position())) line.score = std::min(line.score, fortress_score);
    line.is_certain_draw = root_move.known_score == draw_score && !is_mate(line.score);
    line.is_certain_draw |= is_over_as_a_draw(after(game, root_move.move()));
    if (line.is_certain_draw) line.score = draw_score;

    const bool already_drawn = game.is_drawn_by_rule();
    std::size_t length = 0;
    do {
        game.play(line.moves[length++]);
    } while (length < line.moves.size() && !already_drawn && !game.is_drawn_by_rule());

    if (length < line.moves.size() && is_mate(line.score)) {
        line.score = draw_score;
        line.is_certain_draw = already_drawn;
    }
    line.moves.resize(length);
    return line;
}

}  // namespace korol
