#pragma once

#include "engine/generate/random_position.hpp"
#include "protocol/commands/command.hpp"

/// The functions of the command table.
namespace korol::commands {

CommandFunction kingmoves, attacks, moves, evasions, summary, eval, fen, board, flip;  // analysis.cpp
CommandFunction reset, clear, put, remove, drag, turn, castling, mirror, move, undo;   // editing.cpp
CommandFunction save, load, next, previous;                                            // storage.cpp
CommandFunction topics, quiz, learn;                                                   // quiz.cpp
CommandFunction answer, hint, score;                                                   // answer.cpp
CommandFunction play, move_in_game, hint_in_game;                                      // play.cpp
CommandFunction outcome;                                                               // outcome.cpp
CommandFunction random;                                                                // random.cpp
CommandFunction validate;                                                              // validate.cpp
GameFunction proof_game;                                                               // validate.cpp

/// Position number `index` of a seed, as the arguments of `random` ask for it. It has a proof only if they want one.
Result<RandomPosition> draw_random(const Arguments& arguments, std::uint64_t seed, std::uint64_t index,
                                   const endings::Watch& solving, const Checkpoint& go_on = no_checkpoint);

/// Makes the finished reply about the moves of these men, all of one side, give each move's outcome.
Failure add_outcomes(const Call& call, SquareSet men, Reply& reply);
/// Why the prober may have answered with less than the tables know.
Failure trouble_of(const endings::Prober& prober);

/// How to give a side the rights that its king and rooks are at home for. Nothing if it has them.
std::optional<Message> castling_hint(Diagram diagram, Color side);

Result<fs::path> path_named(const std::string& file);

Failure next_question(const Quiz& quiz, const Call& call, Reply& reply);
void show_question(const Exercise& exercise, Reply& reply);

// These two require a game against Korol.
void show_game(const Workspace& workspace, Reply& reply);
Record game_record(const Workspace& workspace);

/// The reply of every command that shows or changes the position.
void show_position(const Call& call, Reply& reply);

}  // namespace korol::commands
