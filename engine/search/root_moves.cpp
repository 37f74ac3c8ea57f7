#include "engine/search/root_moves.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/search/tablebase.hpp"

namespace korol {
namespace {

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
bool allows_a_draw(const Game& game, const tablebase::MoveVerdict& verdict) {
    const Game next = after(game, verdict.move);
    const auto draws = [&](Move reply) { return is_over_as_a_draw(after(next, reply)); };
    return is_over_as_a_draw(next) ||
           (verdict.outcome > tablebase::Outcome::draw && std::ranges::any_of(legal_moves(next.position()), draws));
}

void apply_verdict(RootMove& root_move, const tablebase::MoveVerdict& verdict, const Game& game) {
    using tablebase::Outcome;
    const Outcome outcome = allows_a_draw(game, verdict) ? Outcome::draw : verdict.outcome;
    const int distance = verdict.distance.value_or(max_ply);
    root_move.rank = 10000 * static_cast<int>(outcome);
    root_move.known_score = static_cast<int>(outcome) / 2 * (tablebase_win - std::min(distance, max_ply));
    root_move.needs_probes = outcome == Outcome::win && !verdict.distance;

    // The search may choose among the wins, which looks natural, until it has dithered for too long.
    constexpr int patience = 6;
    if (outcome == Outcome::win && game.position().clock() >= patience) root_move.rank -= distance;
    if (outcome == Outcome::loss) root_move.rank += distance;
}

}  // namespace

std::vector<RootMove> list_root_moves(const Game& game, const Limits& limits, bool use_tablebases) {
    const Position& position = game.position();
    const auto verdicts = use_tablebases ? tablebase::judge_moves(position) : std::vector<tablebase::MoveVerdict>{};
    std::vector<RootMove> root_moves;
    for (const Move move : legal_moves(position)) {
        if (!limits.root_moves.empty() && std::ranges::count(limits.root_moves, move) == 0) continue;
        RootMove& root_move = root_moves.emplace_back();
        root_move.line.moves = {move};
        const auto verdict = std::ranges::find(verdicts, move, &tablebase::MoveVerdict::move);
        if (verdict != verdicts.end()) apply_verdict(root_move, *verdict, game);
    }
    std::ranges::stable_sort(root_moves, std::greater{}, &RootMove::rank);
    return root_moves;
}

Line presented(const RootMove& root_move, Game game) {
    Line line = root_move.line;
    if (root_move.known_score && !is_mate(line.score)) line.score = *root_move.known_score;

    line.is_certain_draw = root_move.known_score == draw_score && !is_mate(line.score);
    line.is_certain_draw |= is_over_as_a_draw(after(game, root_move.move()));
    if (line.is_certain_draw) line.score = draw_score;

    const bool already_drawn = game.is_drawn_by_rule();
    std::size_t length = 0;
    do {
        game.play(line.moves[length++]);
    } while (length < line.moves.size() && !already_drawn && !game.is_drawn_by_rule());

    if (length < line.moves.size() && is_mate(line.score)) line.score = draw_score;
    line.moves.resize(length);
    return line;
}

}  // namespace korol
