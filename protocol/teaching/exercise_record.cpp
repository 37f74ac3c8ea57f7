#include "protocol/teaching/exercise_record.hpp"

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/review/mistake_record.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/marking.hpp"
#include "protocol/teaching/solution.hpp"
#include "protocol/teaching/tasks/puzzle_task.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

std::string_view trimmed_field(const Record& record, std::string_view key) {
    const Field* field = record.find(key);
    return field == nullptr ? "" : trim(field->value);
}

/// Null if there is none.
const Topic* first_topic_asking(std::string_view asks) {
    if (same_word(asks, ask::line.name)) return &puzzles_topic();
    const auto found = std::ranges::find_if(all_topics(), [&](const Topic& topic) {
        return same_word(topic.question.name, asks.substr(0, asks.find(':')));
    });
    return found == all_topics().end() ? nullptr : &*found;
}

Error unknown_question(std::string_view asks) {
    std::vector<std::string_view> known;
    for (const Topic& topic : all_topics()) {
        if (std::ranges::count(known, topic.question.name) == 0) known.push_back(topic.question.name);
    }
    return unknown_word(say::no_such_question(echo(asks)), asks, known, say::questions_are(texts_of(known)));
}

/// A sentence in the place of the question is the coach's wording, and so is the field `prompt`.
Failure read_question(const Record& record, Exercise& exercise, endings::Prober& prober) {
    std::string_view asks = trimmed_field(record, "question");
    exercise.wording = split_words(asks).size() > 1 ? std::exchange(asks, "") : trimmed_field(record, "prompt");
    if (!asks.empty() && !exercise.task) {
        const Topic* asking = first_topic_asking(asks);
        if (asking == nullptr) return unknown_question(asks);
        const bool is_another = asking->question.name != exercise.question().name;
        if (is_another && asking->drill) return fail(say::ending_needs_topic);
        if (is_another) exercise.topic = asking;
    }
    const SquareSet subjects = exercise.question().subjects_in(exercise.position, prober);
    if (subjects.empty()) return fail(say::question_has_no_answer(exercise.question().name));
    exercise.subject = subjects.first();
    if (!exercise.question().names_subject) return std::nullopt;

    const auto square = read_square(asks.substr(asks.find(':') + 1));
    if (!square) return fail(say::question_needs_square(exercise.question().name));
    if (!subjects.contains(*square)) return fail(say::no_man_on(*square));
    exercise.subject = *square;
    return std::nullopt;
}

/// For a topic that asks for several moves.
Result<std::shared_ptr<const Task>> read_task(const Exercise& exercise, endings::Prober& prober) {
    const Topic& topic = *exercise.topic;
    if (!topic.drill && has_solution(exercise.fields)) {
        Result<std::vector<Move>> line = read_solution(exercise.position, exercise.fields);
        if (!line) return line.error();
        return task_of(puzzles::Puzzle::of(exercise.position, std::move(*line)), topic.theme, Author::other);
    }
    if (auto task = topic.needs_task() ? topic.task_in(exercise.position, prober) : nullptr) return task;
    if (!topic.drill) return fail(say::puzzle_needs_solution);
    return fail(prober.covers(exercise.position) ? say::ending_has_no_goal(topic.name) : say::ending_is_not_solved);
}

}  // namespace

std::vector<Field> fields_that_ask(const Exercise& exercise) {
    std::vector<Field> fields{{"topic", std::string{exercise.topic->name}}, {"question", exercise.asks()}};
    if (!exercise.wording.empty()) fields.push_back({"prompt", exercise.wording});
    if (exercise.dialogue() != nullptr) std::ranges::copy(exercise.task->fields(), std::back_inserter(fields));
    return fields;
}

Record to_record(const Exercise& exercise) {
    Record record{exercise.position.diagram(), fields_that_ask(exercise)};
    record.fields.insert(record.fields.begin() + 2, {"answer", exercise.answer()});
    const std::vector<Field> own = record.fields;
    std::ranges::copy_if(exercise.fields, std::back_inserter(record.fields), [&](const Field& field) {
        return find_field(own, field.key) == nullptr && !(same_word(field.key, "prompt") && field.value.empty());
    });
    return record;
}

Result<const Topic*> topic_of(const Record& record) {
    const std::string_view named = trimmed_field(record, "topic");
    if (same_word(named, mistakes_topic().name) || (named.empty() && holds_mistake(record))) return &mistakes_topic();
    if (same_word(named, puzzles_topic().name)) return &puzzles_topic();
    const bool is_puzzle = has_solution(record.fields);
    if (!named.empty()) {
        if (Result<const Topic*> topic = topic_named(named); topic || !is_puzzle) return topic;
    }
    if (const Topic* asking = first_topic_asking(trimmed_field(record, "question")))
        return asking->drill ? Result<const Topic*>{fail(say::ending_needs_topic)} : asking;
    if (is_puzzle) return &puzzles_topic();
    return fail(say::record_without_topic);
}

Result<Exercise> read_exercise(const Record& record, const Topic& topic, endings::Prober& prober, Notes& notes) {
    const auto position = Position::from(record.diagram);
    if (!position) return fail(say::not_playable(why_unplayable(record.diagram)));
    Exercise exercise{&topic, &prober.tables(), *position, Square{}, record.fields};
    if (&topic == &mistakes_topic()) {
        Result<review::Mistake> mistake = read_mistake(record, *position, prober);
        if (!mistake) return mistake.error();
        exercise = exercise_of(std::move(*mistake), record.fields, prober.tables());
    }
    if (auto failure = read_question(record, exercise, prober)) return *failure;
    if (exercise.topic->needs_task() || exercise.topic == &puzzles_topic()) {
        Result<std::shared_ptr<const Task>> task = read_task(exercise, prober);
        if (!task) return task.error();
        exercise.task = std::move(*task);
    }
    if (const std::string_view named = trimmed_field(record, "topic");
        &topic == &puzzles_topic() && !named.empty() && !same_word(named, topic.name))
        notes.push_back(say::filed_as_puzzle(echo(named), topic.name));
    if (exercise.topic != &topic)
        notes.push_back(say::topic_corrected(topic.name, exercise.question().name, exercise.topic->name));

    if (const std::string_view given = trimmed_field(record, "answer"); !given.empty()) {
        const auto is_right_in = [&](const Language* language) {
            const auto marking = mark_answer(exercise, given, Notation::uci, *language);
            return marking && marking->is_right();
        };
        if (std::ranges::none_of(all_languages(), is_right_in)) notes.push_back(say::answer_corrected(echo(given)));
    }
    return exercise;
}

}  // namespace korol
