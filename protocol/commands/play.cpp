// Playing moves, alone or against Korol.

#include "protocol/language/phrases/play.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/search/searcher.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/commands/repertoire.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::commands {
namespace {

/// Only the highest ratings think for long enough to be stopped, and then it is the best move so far.
Move own_move(const Game& game, const Sparring& sparring, const Call& call) {
    constexpr std::uint64_t usual_nodes = 100'000;
    StopSignal signal;
    const auto watch = [&](const SearchResult& so_far) {
        // A script's `isready` and `quit` wait for the move.
        if (call.may_ask && so_far.nodes > usual_nodes && !call.go_on()) signal.stop();
    };
    Rng rng{sparring.seed, game.ply()};
    if (const Move known = Repertoire::built_in().pick(game.position(), call.workspace.elo, rng)) return known;
    const Skill skill = Skill::at_elo(call.workspace.elo, rng.next());
    return Searcher{1}.search(game, {}, {.skill = skill}, signal, {.iteration = watch}).lines.front().moves.front();
}

/// Korol moves if it is its turn. That is one change of position with the person's move, so `undo` takes both back.
PositionReport hand_over(Game game, Sparring sparring, const Call& call) {
    Workspace& workspace = call.workspace;
    Move reply = Move::none();
    if (game.position().turn() != sparring.person && !game.termination()) {
        reply = own_move(game, sparring, call);
        game.play(reply);
    }
    sparring.has_resigned &= std::ranges::equal(game.moves(), workspace.game().moves());
    workspace.go_on_with(std::move(game), &sparring);
    return {.workspace = workspace, .reply = reply};
}

/// In a solved ending, says so at once if the move throws the result away.
void warn_of_slip(const Game& game, Move move, const Call& call) {
    endings::Prober prober = call.prober();
    if (!prober.covers(game.position())) return;
    MoveList played;
    played.push_back(move);
    const endings::MoveCommentary said = comment_on(game.position(), played, prober).front();
    // A result that the fifty-move rule has already undone cannot be thrown away.
    if (!said.is_mistake || comment_on(game.position(), prober).is_drawn_by_clock) return;
    call.notes.push_back(say::slip_in_ending(verdict_on(game.position(), said, Notation::san)));
}

/// Whoever writes just `play` after an exercise means the game that is waiting, and not the exercise's position.
bool is_back_from_lesson(const Call& call) {
    const Workspace& workspace = call.workspace;
    const bool is_in_lesson = workspace.question() != nullptr || workspace.offer() != nullptr;
    return is_in_lesson && workspace.memory.is_lasting() && workspace.any_sparring() == nullptr &&
           !call.arguments.has(arg::own_side);
}

}  // namespace

Result<Answer> play(const Call& call) {
    const auto rating = call.arguments[arg::elo];
    const auto elo = rating ? to_number<int>(*rating) : std::nullopt;
    if (rating && (!elo || *elo < Skill::lowest_elo || *elo > Skill::highest_elo))
        return fail(say::option_out_of_range("elo", Skill::lowest_elo, Skill::highest_elo, echo(*rating)));
    if (is_back_from_lesson(call)) call.workspace.resume(call.notes);
    const Game& game = call.workspace.game();
    if (auto failure = require_going(game, nullptr)) return *failure;
    const Sparring* going = call.workspace.sparring();
    const Color person =
        call.arguments[arg::own_side].value_or(going != nullptr ? going->person : game.position().turn());
    if (elo) {
        call.workspace.elo = *elo;
        call.workspace.memory.change([&](Profile& profile) { profile.elo = *elo; }, call.notes);
    }
    call.workspace.view = person;

    const bool is_set_up = going == nullptr && game.position().diagram() != Diagram::start();
    const bool goes_on =
        going != nullptr && going->person == person && !going->has_resigned && game.position().turn() == person;
    PositionReport report = goes_on ? PositionReport{.workspace = call.workspace, .reply = Move::none()}
                                    : hand_over(game, {person, going != nullptr ? going->seed : fresh_seed()}, call);
    report.introduction = {say::you_play(person),
                           say::korol_is_rated(call.workspace.elo, Skill::lowest_elo, Skill::highest_elo),
                           say::how_to_play};
    if (goes_on && !rating && game.ply() > 1) report.introduction.emplace_back(say::game_is_resumed);
    if (is_set_up) report.introduction.emplace_back(say::from_this_position);
    return Answer{std::move(report)};
}

Result<Answer> move(const Call& call) {
    const Sparring* going = call.workspace.sparring();
    Game game = call.workspace.game();
    if (auto failure = going != nullptr ? require_going(game, going) : std::nullopt) return *failure;
    const Result<Move> read = read_typed_move(game.position(), *call.arguments[arg::one_move], call.language.letters());
    if (!read) {
        const bool may_edit = going == nullptr && read.error().find(say::castling_right_lost) != nullptr;
        const auto hint = may_edit ? castling_hint(call.workspace.diagram(), game.position().turn()) : std::nullopt;
        return fail(hint ? say::with_advice(read.error(), *hint) : Message{read.error()},
                    has_legal_move(game.position()) ? Cause::illegal_move : Cause::game_over);
    }
    if (going != nullptr) warn_of_slip(game, *read, call);
    game.play(*read);
    if (going != nullptr) return Answer{hand_over(std::move(game), *going, call)};
    branch_off(call.workspace, std::move(game));
    return Answer{PositionReport{call.workspace}};
}

}  // namespace korol::commands
