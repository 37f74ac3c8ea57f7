#pragma once

#include "engine/generate/random_position.hpp"
#include "protocol/commands/command.hpp"

/// The functions of the command table.
namespace korol::commands {

CommandFunction kingmoves, attacks, moves, evasions, motifs, threats, outcome, summary, eval, validate;  // analysis.cpp
CommandFunction fen, board, flip, reset, clear, put, remove, drag, turn, castling, mirror, undo;         // editing.cpp
CommandFunction save, load, next, previous;                                                              // storage.cpp
CommandFunction quiz;                                           // learning/quiz.cpp
CommandFunction learn;                                          // learning/learn.cpp
CommandFunction topics, progress;                               // learning/progress.cpp
CommandFunction repeat;                                         // learning/repeat.cpp
CommandFunction answer, score;                                  // learning/answer.cpp
CommandFunction hint, advise;                                   // learning/hint.cpp
CommandFunction move, play;                                     // play.cpp
CommandFunction game, ply, resign;                              // game.cpp
CommandFunction review, retry;                                  // learning/review.cpp
CommandFunction random;                                         // random.cpp
CommandFunction solve;                                          // solve.cpp
CommandFunction web;                                            // web.cpp
CommandFunction scene;                                          // screens/scene.cpp
CommandFunction look;                                           // screens/look.cpp
CommandFunction screen, mainline, variation;                    // screens/screen.cpp
CommandFunction upload, open, paste, records, pick, export_as;  // screens/transfer.cpp
CommandFunction compose;                                        // screens/linked_lesson.cpp
CommandFunction resume;                                         // screens/bookmark.cpp
CommandFunction save_progress, open_progress;                   // screens/profile_transfer.cpp

/// Adds each move's outcome to the report of these men, who are all of one side.
Result<Answer> with_outcomes(const Call& call, SquareSet men, Answer report);

Failure find_slip(const Call& call);

/// Refuses a query that plainly no position can meet, or of which the tables could not tell.
/// Its FEN and its moves are read as those of a file would be.
Result<Query> read_query(const Arguments& arguments, const endings::Tables& tables, const ReadOptions& reading = {});

/// Position number `index` of a seed, as the arguments of `random` ask for it. It has a proof only if they want one.
Result<RandomPosition> draw_random(const Arguments& arguments, std::uint64_t seed, std::uint64_t index,
                                   endings::Prober prober, const Checkpoint& go_on = no_checkpoint);

Result<fs::path> path_named(const std::string& file, const Call& call);
/// Hands over each position and each refusal of a file, for as long as `take` returns true. Past `usual_size` bytes it
/// may be stopped, and then returns false.
bool for_each_entry(const fs::path& path, const ReadOptions& options, std::uint64_t usual_size, const Call& call,
                    const std::function<bool(const Entry&)>& take);

/// Puts that record on the board, and returns its title.
Result<std::string> take_record(const Bookmark& place, const Call& call);

// What `next` goes on with
Result<Answer> next_question(const Quiz& quiz, const Call& call);
Result<Answer> next_mistake(Retry& retry, const Call& call);
Result<Answer> next_repeat(Repetition& repetition, const Call& call);

/// Puts the exercise on the board as the open question.
Answer pose(std::shared_ptr<OpenQuestion> question, const Call& call);
/// The course, from where the learner is in this topic.
Quiz course_from(const Topic& topic, const Profile& profile);
/// Only if that works does the quiz take the place of the present series.
Result<Answer> ask_next(Quiz quiz, const Call& call);
/// The same, but a topic of five men may have to be offered first.
Result<Answer> begin_quiz(Offer wanted, const Call& call);
/// Requires an offer.
Result<Answer> accept_offer(const Call& call);
Result<Answer> decline_offer(const Call& call);
/// Whether the topic needs no solving that nobody has agreed to.
bool is_solved(const Topic& topic, endings::Tables& tables);
/// The same, and if so the tables answer for it from then on.
bool open_tables_for(const Topic& topic, endings::Tables& tables);
/// Null if the course has none left to offer.
const Topic* topic_after(const Topic& topic, const Call& call);

/// Reviews the games that the profile has kept for that, and remembers their mistakes.
Failure review_kept_games(const Call& call);

}  // namespace korol::commands
