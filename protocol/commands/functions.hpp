#pragma once

#include "engine/generate/random_position.hpp"
#include "protocol/commands/command.hpp"

/// The functions of the command table.
namespace korol::commands {

CommandFunction kingmoves, attacks, moves, evasions, motifs, threats, outcome, summary, eval, validate;  // analysis.cpp
CommandFunction fen, board, flip, reset, clear, put, remove, drag, turn, castling, mirror, undo;         // editing.cpp
CommandFunction save, load, next, previous;                                                              // storage.cpp
CommandFunction topics, quiz, learn;                                                                     // quiz.cpp
CommandFunction answer, score;                                                                           // answer.cpp
CommandFunction hint;                                                                                    // hint.cpp
CommandFunction move, play;                                                                              // play.cpp
CommandFunction game, ply, resign;                                                                       // game.cpp
CommandFunction review, retry;                                                                           // review.cpp
CommandFunction random;                                                                                  // random.cpp
CommandFunction solve;                                                                                   // solve.cpp

Failure find_slip(const Call& call);

Result<Material> read_material(std::string_view text);
/// Refuses a query that plainly no position can meet, or of which the tables could not tell.
Result<Query> read_query(const Arguments& arguments, const endings::Tables& tables);

/// Position number `index` of a seed, as the arguments of `random` ask for it. It has a proof only if they want one.
Result<RandomPosition> draw_random(const Arguments& arguments, std::uint64_t seed, std::uint64_t index,
                                   endings::Prober prober, const Checkpoint& go_on = no_checkpoint);

Result<fs::path> path_named(const std::string& file, const Call& call);
/// Hands over each position and each refusal of a file, for as long as `take` returns true. Past `usual_size` bytes it
/// may be stopped, and then returns false.
bool for_each_entry(const fs::path& path, const ReadOptions& options, std::uint64_t usual_size, const Call& call,
                    const std::function<bool(const Entry&)>& take);

Result<Answer> next_question(const Quiz& quiz, const Call& call);
Result<Answer> next_mistake(Retry& retry, const Call& call);

}  // namespace korol::commands
