// A game against Korol.

#include <fmt/chrono.h>

#include <ctime>

#include "engine/chess/movegen.hpp"
#include "engine/search/searcher.hpp"
#include "engine/search/see.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::commands {
namespace {

Message termination_clause(Termination termination, Color to_move) {
    switch (termination) {
        case Termination::checkmate: return say::ended_by_mate(opposite(to_move));
        case Termination::stalemate: return say::ended_by_stalemate(to_move);
        case Termination::insufficient_material: return say::ended_by_material;
        case Termination::fifty_moves: return say::ended_by_fifty_moves;
        case Termination::repetition: break;
    }
    return say::ended_by_repetition;
}

Failure require_going(const Game& game) {
    const auto termination = game.termination();
    if (!termination) return std::nullopt;
    return fail(say::game_is_over(termination_clause(*termination, game.position().turn())));
}

/// Korol moves if it is its turn. That is one change of position with the person's move, so `undo` takes both back.
void hand_over(Game game, Sparring sparring, const Call& call, Reply& reply) {
    if (game.position().turn() != sparring.person && !game.termination()) {
        const Skill skill = Skill::at_elo(call.workspace.elo, Rng{sparring.seed, sparring.moves.size()}.next());
        const Move answer = Searcher{1}.search(game, {}, {.skill = skill}).lines.front().moves.front();
        game.play(sparring.moves.emplace_back(answer));
    }
    call.workspace.set(std::move(game), std::move(sparring));
    show_position(call, reply);
}

/// Requires a move.
Message last_move_sentence(const Sparring& sparring) {
    Position before = sparring.start;
    for (const Move move : std::span{sparring.moves}.first(sparring.moves.size() - 1)) before.play(move);
    const Move last = sparring.moves.back();
    const MoveText text{line_text(before, {&last, 1}, Notation::san)};
    if (before.turn() == sparring.person) return say::you_played(text);
    if (!before.is_capture(last)) return say::korol_played(text);
    return say::korol_took(text, man_on(before.board(), last.victim_square()));
}

/// The person's men that Korol could win if it were to move now.
SquareSet men_en_prise(Position position) {
    if (position.in_check()) return {};
    position.play_null_move();
    SquareSet men;
    for (const Move move : noisy_moves(position)) {
        if (position.is_capture(move) && see_at_least(position, move, see_value[Role::pawn])) men |= move.to();
    }
    return men;
}

}  // namespace

Failure play(const Call& call, Reply& reply) {
    const Game& game = call.workspace.game();
    if (auto failure = require_going(game)) return failure;
    const Color person = call.arguments[arg::own_side].value_or(game.position().turn());
    if (const auto rating = call.arguments[arg::elo]) {
        const auto elo = to_number<int>(*rating);
        if (!elo || *elo < Skill::lowest_elo || *elo > Skill::highest_elo)
            return fail(say::option_out_of_range("elo", Skill::lowest_elo, Skill::highest_elo, echo(*rating)));
        call.workspace.elo = *elo;
    }
    call.workspace.view = person;

    const Sparring* going = call.workspace.sparring();
    if (call.for_person) {
        reply.sentences = {say::you_play(person),
                           say::korol_is_rated(call.workspace.elo, Skill::lowest_elo, Skill::highest_elo),
                           say::how_to_play};
        if (going == nullptr && game.position().diagram() != Diagram::start())
            reply.sentences.emplace_back(say::from_this_position);
    }
    if (going != nullptr && going->person == person) {
        show_position(call, reply);
        return std::nullopt;
    }
    // Taking the other side in the middle of a game must not lose its moves.
    Sparring sparring = going != nullptr ? *going : Sparring{game.position(), person, fresh_seed()};
    sparring.person = person;
    hand_over(game, std::move(sparring), call, reply);
    return std::nullopt;
}

Failure move_in_game(const Call& call, Reply& reply) {
    Game game = call.workspace.game();
    if (auto failure = require_going(game)) return failure;
    const Result<Move> move = read_typed_move(game.position(), *call.arguments[arg::one_move], call.language.letters());
    if (!move) return move.error();
    Sparring sparring = *call.workspace.sparring();
    game.play(sparring.moves.emplace_back(*move));
    hand_over(std::move(game), std::move(sparring), call, reply);
    return std::nullopt;
}

Failure hint_in_game(const Call& call, Reply& reply) {
    const Game& game = call.workspace.game();
    if (auto failure = require_going(game)) return failure;
    const Position& position = game.position();
    constexpr std::uint64_t a_glance = 50'000;
    const Move best = Searcher{1}.search(game, {.nodes = a_glance}).lines.front().moves.front();

    if (const SquareSet men = men_en_prise(position); men.any())
        reply.sentences.push_back(say::men_in_danger(men_on(position.board(), men)));
    const auto& advice = mating_moves(position).contains(best) ? say::hint_can_mate
                         : position.is_capture(best)           ? say::hint_can_take
                                                               : say::hint_can_move;
    reply.sentences.push_back(advice(man_on(position.board(), best.from())));
    reply.result = "ok";
    return std::nullopt;
}

void show_game(const Workspace& workspace, Reply& reply) {
    const Sparring& sparring = *workspace.sparring();
    const Position& position = workspace.position();
    if (!sparring.moves.empty()) {
        reply.figure->mark(sparring.moves.back().from() | destination(sparring.moves.back()), Mark::last_move);
        reply.sentences.push_back(last_move_sentence(sparring));
    }
    const auto termination = workspace.game().termination();
    if (termination) {
        append(reply.sentences,
               {say::as_sentence(termination_clause(*termination, position.turn())), say::after_the_game});
    } else {
        reply.sentences.push_back(position.in_check()
                                      ? say::you_are_in_check(men_on(position.board(), position.checkers()))
                                      : say::your_move);
    }
}

Record game_record(const Workspace& workspace) {
    const Sparring& sparring = *workspace.sparring();
    const auto player = [&](Color side) { return std::string{side == sparring.person ? "?" : program_name}; };
    const auto termination = workspace.game().termination();
    const char* const won = workspace.position().turn() == Color::black ? "1-0" : "0-1";
    return {without_idle_en_passant(sparring.start.diagram()),
            {{"Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(std::time(nullptr)))},
             {"White", player(Color::white)},
             {"Black", player(Color::black)},
             {"Result", termination == Termination::checkmate ? won
                        : termination                         ? "1/2-1/2"
                                                              : "*"},
             {sparring.person == Color::white ? "BlackElo" : "WhiteElo", std::to_string(workspace.elo)}},
            Movetext{sparring.moves.begin(), sparring.moves.end()}};
}

}  // namespace korol::commands
