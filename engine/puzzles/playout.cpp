#include "engine/puzzles/playout.hpp"

#include <algorithm>

#include "engine/chess/material.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/puzzles/method.hpp"
#include "engine/review/assessor.hpp"

namespace korol::puzzles {
namespace {

bool lets_repeat(const Game& game, Move move) {
    const Game next = review::after(game, move);
    const auto draws = [](const Game& it) { return it.termination() == Termination::repetition; };
    return draws(next) || std::ranges::any_of(legal_moves(next.position()),
                                              [&](Move reply) { return draws(review::after(next, reply)); });
}

std::optional<Step::Slip> slip_of(const Game& game, const endings::MoveCommentary& said, endings::Prober& prober) {
    if (said.is_mistake || !said.outcome) return Step::Slip::by_force;
    if (!said.outcome->is_win()) return std::nullopt;
    const auto by_clock = endings::judge_by_clock(game.position(), said.move, prober);
    if (by_clock && by_clock->wdl != tablebase::Wdl::win) return Step::Slip::fifty_moves;
    return lets_repeat(game, said.move) ? std::optional{Step::Slip::repetition} : std::nullopt;
}

/// The greater, the harder. A move that ends the struggle, or comes back to where it has been, sets no problem however
/// few the right replies are. Nor does one that leaves no wrong reply.
std::array<int, 6> hardness(const Game& game, Move move, endings::Prober& prober) {
    /// After so many plies of trying with the pieces, it is time for the pawn.
    constexpr int patience = 8;
    const Position next = game.position().after(move);
    const std::vector<Move> right = endings::keeping_moves(next, prober);
    const int rights = static_cast<int>(right.size());
    const int wrongs = static_cast<int>(legal_moves(next).size()) - rights;
    const auto wins_something = [&](Move reply) {
        const auto idea = find_pawn_idea(next.after(reply), prober);
        return next.is_capture(reply) || (idea && idea->kind == endings::PawnIdea::Kind::pawn_falls);
    };
    // A stalemate at least lets the defence show its point.
    const int spirit = std::ranges::any_of(right, wins_something) ? 0 : right.empty() ? 1 : 2;
    const bool is_new = std::ranges::count(game.history(), next.key()) == 0;
    const bool presses_on = game.position().clock() >= patience && next.clock() == 0;
    return {int{is_new}, spirit, int{presses_on}, int{wrongs > 0}, -rights, wrongs};
}

}  // namespace

bool is_playable(const Position& position, Goal goal, endings::Prober& prober) {
    const Game game{position};
    if (!prober.covers(position) || game.termination()) return false;
    const auto outcome = prober.probe(position);
    if (!outcome) return false;
    if (goal == Goal::draw) return outcome->is_draw() && material_lead(position.board(), position.turn()) < 0;
    return outcome->is_win() && (goal == Goal::mate || position.board().men(position.turn(), Role::pawn).any()) &&
           !comment_on(position, prober).is_drawn_by_clock;
}

std::vector<Step> judge_steps(const Game& game, endings::Prober& prober) {
    const Position& position = game.position();
    std::vector<Step> steps;
    for (const endings::MoveCommentary& said : comment_on(position, legal_moves(position), prober))
        steps.push_back({said, slip_of(game, said, prober)});
    // Nobody claims a draw from a pupil who has no other way on.
    if (std::ranges::all_of(steps, [](const Step& step) { return step.slip.has_value(); })) {
        for (Step& step : steps) step.slip = step.slip == Step::Slip::repetition ? std::nullopt : step.slip;
    }

    const Move natural = endings::best_move(position, prober);
    std::ranges::stable_sort(steps, {}, [&](const Step& step) {
        const auto& [move, outcome] = std::tie(step.commentary.move, step.commentary.outcome);
        // Of equal moves, the one that the method would play is the best to show.
        const SquareSet box = box_of(position.after(move), opposite(position.turn()));
        const bool opposes = step.commentary.idea && step.commentary.idea->kind == endings::PawnIdea::Kind::opposition;
        return std::tuple{step.slip.has_value(),   outcome ? -outcome->merit() : 0, !opposes,
                          step_of(position, move), box.any() ? box.size() : 64,     move != natural};
    });
    return steps;
}

Move resistance(const Game& game, endings::Prober& prober) {
    const Position& position = game.position();
    if (prober.probe(position) != Outcome{}) return endings::best_move(position, prober);
    const std::vector<Move> drawing = endings::keeping_moves(position, prober);
    return drawing.empty() ? Move::none()
                           : std::ranges::max(drawing, {}, [&](Move move) { return hardness(game, move, prober); });
}

std::optional<Finish> finish_of(const Game& game, Goal goal) {
    const Position& position = game.position();
    const Color pupil = game.start().turn();
    if (game.termination() == Termination::checkmate) return Finish::mate;
    if (goal == Goal::promotion && position.turn() != pupil) {
        const Move last = game.last_move(pupil);
        if (last.is_promotion() && legal_moves(position, SquareSet::all(), SquareSet{last.to()}).empty())
            return Finish::promotion;
    }
    if (goal != Goal::draw) return std::nullopt;
    if (game.termination()) return Finish::drawn_by_rule;
    if (position.turn() == pupil && material_lead(position.board(), pupil) >= 0) return Finish::level;
    return game.ply() + 1 >= std::size_t{2} * moves_to_hold ? std::optional{Finish::held} : std::nullopt;
}

Game played_perfectly(Game game, Goal goal, endings::Prober& prober) {
    while (!finish_of(game, goal) && prober.probe(game.position())) {
        const bool is_pupils_turn = game.position().turn() == game.start().turn();
        const Move move = is_pupils_turn ? judge_steps(game, prober).front().commentary.move : resistance(game, prober);
        if (!move) break;
        game.play(move);
    }
    return game;
}

}  // namespace korol::puzzles
