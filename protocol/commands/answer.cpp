// Answering the open question.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/teaching/marking.hpp"
#include "protocol/text/names.hpp"

namespace korol::commands {
namespace {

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

struct MarkingReport {
    const Workspace& workspace;
    Marking marking;
    /// What was typed, to be marked again where the reasons have to name moves otherwise.
    std::string words;
    const Language& language;

    void write_line(std::string& out, Notation /*notation*/) const { out += to_result(marking); }
    void write_members(JsonWriter& json, Notation /*notation*/) const {
        json.key("right").truth(marking.is_right());
        json.key("missed").texts(sorted_words(marking.missed));
        json.key("extra").texts(sorted_words(marking.extra));
    }
    [[nodiscard]] Explanation explain(Style style) const {
        const Exercise& exercise = workspace.question()->exercise;
        Messages lines = korol::explain(exercise, *mark_answer(exercise, words, style.notation(), language));
        if (style.explain) append(lines, exercise.explanation(style.notation()));
        if (const std::string note = exercise.note(); !note.empty()) lines.push_back(say::verbatim(note));
        if (style.for_person) lines.push_back(way_on(workspace));
        return {to_figure(exercise, marking), lines};
    }
    [[nodiscard]] Explanation remark(Style style) const {
        if (marking.is_right() || style.json) return {};
        return {.sentences = korol::explain(workspace.question()->exercise, marking)};
    }
};

struct ScoreReport : QuizScore {
    void write_line(std::string& out, Notation /*notation*/) const { out += fmt::format("{} of {}", right, asked); }
    void write_members(JsonWriter& json, Notation /*notation*/) const {
        json.key("right").number(right);
        json.key("asked").number(asked);
    }
    [[nodiscard]] Explanation explain(Style /*style*/) const { return {.sentences = {say::score_is(right, asked)}}; }
};

}  // namespace

/// A beginner who writes a move that no man could ever make has slipped in notation, not in chess.
Failure find_slip(const Call& call) {
    const OpenQuestion* open = call.workspace.question();
    if (open == nullptr || open->exercise.question().form != Question::Form::moves) return std::nullopt;
    const std::string words = *call.arguments[arg::words];
    for (std::string_view word : split_words(words)) {
        drop_last(word, ",;.");
        const Result<Move> move = read_typed_move(open->exercise.position, word, call.language.letters());
        if (move) continue;
        const Error& cause = move.error();
        if (cause.find(say::no_such_man_reaches) == nullptr && cause.find(say::cannot_reach) == nullptr) continue;
        const auto square = read_square(word);
        return square ? fail(say::name_the_man(*square)) : cause;
    }
    return std::nullopt;
}

Result<Answer> answer(const Call& call) {
    if (call.workspace.question() == nullptr) return fail(say::no_open_question, Cause::not_now);
    const std::string words = *call.arguments[arg::words];
    const auto marking =
        mark_answer(call.workspace.question()->exercise, words, notation_for(call.variant), call.language);
    if (!marking) return marking.error();
    count_first_answer(call.workspace, marking->is_right());
    return Answer{MarkingReport{call.workspace, *marking, words, call.language}};
}

Result<Answer> score(const Call& call) { return Answer{ScoreReport{call.workspace.score}}; }

}  // namespace korol::commands
