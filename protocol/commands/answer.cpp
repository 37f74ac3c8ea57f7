// Answering the open question.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/lessons/marking.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/names.hpp"

namespace korol::commands {
namespace {

/// A beginner who writes a move that no man could ever make has slipped in notation, not in chess.
Failure find_slip(const Exercise& exercise, std::string_view answer, const Letters& letters) {
    for (std::string_view word : split_words(exercise.question().form == Question::Form::moves ? answer : "")) {
        drop_last(word, ",;.");
        const Result<Move> move = read_typed_move(exercise.position, word, letters);
        if (move) continue;
        const Error& cause = move.error();
        if (cause.find(say::no_such_man_reaches) == nullptr && cause.find(say::cannot_reach) == nullptr) continue;
        const auto square = read_square(word);
        return square ? fail(say::name_the_man(*square)) : cause;
    }
    return std::nullopt;
}

void count_first_answer(Workspace& workspace, bool is_right) {
    if (std::exchange(workspace.question()->is_answered, true)) return;
    ++workspace.score.asked;
    workspace.score.right += is_right ? 1 : 0;
    auto* quiz = std::get_if<Quiz>(&workspace.series);
    if (is_right && quiz != nullptr && quiz->passed && quiz->topics.front() == workspace.question()->exercise.topic)
        ++*quiz->passed;
}

Message way_on(const Workspace& workspace) {
    const auto* quiz = std::get_if<Quiz>(&workspace.series);
    if (quiz == nullptr || !quiz->passed) return say::quiz_progress(workspace.score.right, workspace.score.asked);
    if (*quiz->passed < right_answers_to_pass) return say::course_progress(*quiz->passed, right_answers_to_pass);
    const Topic* following = topic_after(*quiz->topics.front());
    return following != nullptr ? say::topic_passed(following->title) : say::course_passed;
}

}  // namespace

Failure answer(const Call& call, Reply& reply) {
    if (call.workspace.question() == nullptr) return fail(say::no_open_question);
    const Exercise& exercise = call.workspace.question()->exercise;
    const std::string words = *call.arguments[arg::words];
    if (auto failure = call.for_person ? find_slip(exercise, words, call.language.letters()) : std::nullopt)
        return failure;
    const Result<Marking> marking = mark_answer(exercise, words, call.notation(), call.language);
    if (!marking) return marking.error();

    count_first_answer(call.workspace, marking->is_right());
    reply.result = call.wants_json() ? to_json(*marking) : to_result(*marking);
    if (call.wants_sentences() || (!marking->is_right() && !call.wants_json()))
        reply.sentences = explain(exercise, *marking);
    if (!call.wants_sentences()) return std::nullopt;

    reply.figure = to_figure(exercise, *marking);
    if (call.arguments.has(arg::explain)) append(reply.sentences, exercise.explanation(call.notation()));
    if (const std::string note = exercise.note(); !note.empty()) reply.sentences.push_back(say::verbatim(note));
    if (call.for_person) reply.sentences.push_back(way_on(call.workspace));
    return std::nullopt;
}

Failure hint(const Call& call, Reply& reply) {
    if (call.workspace.sparring() != nullptr) return hint_in_game(call, reply);
    if (call.workspace.question() == nullptr) return fail(say::no_open_question);
    reply = {.sentences = {call.workspace.question()->exercise.hint()}, .result = "ok"};
    return std::nullopt;
}

Failure score(const Call& call, Reply& reply) {
    const auto [right, asked] = call.workspace.score;
    if (call.wants_sentences()) reply.sentences = {say::score_is(right, asked)};
    reply.result = call.wants_json() ? fmt::format(R"({{"right":{},"asked":{}}})", right, asked)
                                     : fmt::format("{} of {}", right, asked);
    return std::nullopt;
}

}  // namespace korol::commands
