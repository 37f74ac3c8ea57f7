// Answering the open question.

#include <fmt/format.h>

#include "engine/chess/movegen.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/teaching/marking_report.hpp"
#include "protocol/text/names.hpp"

namespace korol::commands {
namespace {

/// Only the first slip counts, or else the end.
void count(Attempt& attempt, bool is_right, const Call& call) {
    Workspace& workspace = call.workspace;
    attempt.has_slipped |= !is_right;
    if (std::exchange(attempt.is_counted, true)) return;
    const Exercise& exercise = attempt.exercise;
    workspace.score.count(is_right);
    auto* quiz = std::get_if<Quiz>(&workspace.series);
    const bool is_mastered = is_right && !attempt.was_told;
    attempt.has_scored =
        is_mastered && !attempt.repeated && quiz != nullptr && std::ranges::count(quiz->topics, exercise.topic) != 0;
    if (attempt.has_scored) ++quiz->right;

    const auto note_it = [&](Profile& profile) {
        // To know an answer again is not to have passed its topic.
        const bool is_known = attempt.repeated || (quiz != nullptr && quiz->is_second_go);
        if (!is_known) profile.scores[std::string{exercise.topic->name}].count(is_mastered);
        if (!is_mastered) {
            profile.miss(exercise, today());
        } else if (attempt.repeated) {
            profile.put_off(*attempt.repeated, today());
        }
    };
    workspace.memory.change(note_it, call.notes);
}

Message way_on(const Call& call) {
    const Workspace& workspace = call.workspace;
    if (const auto* repetition = std::get_if<Repetition>(&workspace.series))
        return repetition->waiting.empty() ? say::repeats_are_done : say::repeats_are_left(repetition->waiting.size());
    const auto* quiz = std::get_if<Quiz>(&workspace.series);
    if (quiz == nullptr || !quiz->is_course) return say::quiz_progress(workspace.score.right, workspace.score.asked);
    if (quiz->right < right_answers_to_pass) return say::course_progress(quiz->right, right_answers_to_pass);
    if (const Topic* following = topic_after(*quiz->topics.front(), call)) return say::topic_passed(following->title);
    return workspace.memory.profile().topic_to_resume() == nullptr ? say::course_passed : say::course_passed_but_five;
}

/// Each term is defined once.
Messages new_definitions(Marking marking, const MarkingReport& report, Workspace& workspace) {
    const Exercise& exercise = report.exercise;
    // Where the pupil tries again, nothing is said of the move that was missed.
    if (exercise.dialogue() != nullptr || report.stays_open) marking.missed.clear();
    Messages definitions = definitions_for(explain(exercise, marking));
    std::erase_if(definitions, [&](const Message& each) { return !workspace.defined.insert(&each.phrase()).second; });
    return definitions;
}

/// In an exercise of several moves, only a legal move is an answer. A slip of the finger must not spoil it all.
Result<Move> one_legal_move(const Marking& marking, const Position& position) {
    if (marking.found.size() + marking.extra.size() != 1) return fail(say::one_move_at_a_time);
    const Choice& choice = marking.found.empty() ? marking.extra.front() : marking.found.front();
    if (!choice.move || !is_legal(position, choice.move)) return fail(choice.reason, Cause::illegal_move);
    return choice.move;
}

/// Plays a right move and its reply, as one change of position.
void play_on(const Sequel& sequel, const OpenQuestion& open, Workspace& workspace) {
    const OpenQuestion next{
        sequel.next ? open.exercise.next_step(sequel) : open.exercise, open.attempt, {}, !sequel.next};
    const std::span<const Move> played = sequel.game.moves().first(sequel.game.ply());
    workspace.set(Game{sequel.game.start(), {played.begin(), played.end()}}.at_end(), nullptr,
                  std::make_shared<OpenQuestion>(next));
}

Result<Answer> answer_offer(std::string_view word, const Call& call) {
    if (call.language.is_among(word, say::words_for_yes)) return accept_offer(call);
    return call.language.is_among(word, say::words_for_no) ? decline_offer(call) : fail(say::write_yes_or_no);
}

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
    if (open == nullptr || (open->is_answered && open->exercise.dialogue() != nullptr) ||
        open->exercise.question().form != Question::Form::moves)
        return std::nullopt;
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
    Workspace& workspace = call.workspace;
    const std::string words = *call.arguments[arg::words];
    if (workspace.offer() != nullptr) return answer_offer(trim(words), call);
    if (workspace.question() == nullptr) return fail(say::no_open_question, Cause::not_now);
    const OpenQuestion open = *workspace.question();
    const Exercise& exercise = open.exercise;
    if (exercise.dialogue() != nullptr && open.is_answered) return fail(say::exercise_is_over, Cause::not_now);

    endings::Prober prober = call.prober();
    if (exercise.task) exercise.task->think(prober);
    const auto marking = mark_answer(exercise, words, notation_for(call.variant), call.language);
    if (!marking) return marking.error();
    MarkingReport report{exercise, *marking, words, call.language};
    report.is_patient = call.arguments.has(arg::patient) && exercise.question().takes_one_move();

    if (exercise.dialogue() == nullptr) {
        report.stays_open = report.is_patient && !marking->extra.empty() && !open.is_answered;
        workspace.question()->is_answered = !report.stays_open;
    } else if (const Result<Move> move = one_legal_move(*marking, exercise.position); !move) {
        return move.error();
    } else if (marking->is_right()) {
        play_on(report.sequel.emplace(exercise.dialogue()->after(exercise.setting(), *move)), open, workspace);
    }
    open.attempt->deeds.push_back(fmt::format("answer {}{}", words, report.is_patient ? " again" : ""));
    const bool is_over = workspace.question()->is_answered;
    if (is_over || !marking->is_right()) count(*open.attempt, marking->is_right(), call);
    report.definitions = new_definitions(*marking, report, workspace);
    if (is_over && (report.sequel || (report.is_patient && marking->is_right())) &&
        (open.attempt->has_slipped || open.attempt->was_told))
        report.advice.emplace_back(open.attempt->has_slipped ? say::slip_comes_back : say::hint_comes_back);
    if (is_over) report.advice.push_back(way_on(call));
    return Answer{std::move(report)};
}

Result<Answer> score(const Call& call) { return Answer{ScoreReport{call.workspace.score}}; }

}  // namespace korol::commands
