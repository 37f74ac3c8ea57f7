// Setting exercises, drawn afresh or from a file.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/teaching/collector.hpp"
#include "protocol/teaching/composer.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/question_report.hpp"

namespace korol::commands {
namespace {

/// Of each topic, from a file.
constexpr std::size_t longest_quiz = 100;

Topics topics_allowing(const Query& query, const endings::Tables& tables) {
    Topics topics;
    for (const Topic& topic : all_topics()) {
        if (topic.allows(query) && (!topic.drill || topic.fewest_men <= tables.men())) topics.push_back(&topic);
    }
    return topics;
}

/// The one that is named, or else those that suit the query best. Of those, a mixture keeps to what the learner has
/// met.
Result<Topics> topics_for(const Call& call, const Query& query) {
    if (const auto name = call.arguments[arg::topic]) {
        const auto topic = topic_named(*name);
        if (!topic) return topic.error();
        if (!(*topic)->allows(query)) return fail(say::topic_against_query((*topic)->name));
        return Topics{*topic};
    }
    Topics suited = best_suited(topics_allowing(query, call.tables), query);
    const Profile& profile = call.workspace.memory.recall(call.notes);
    const auto is_strange = [&](const Topic* topic) {
        return topic->drill || (topic->is_advanced && profile.score(*topic).asked == 0);
    };
    if (!std::ranges::all_of(suited, is_strange)) std::erase_if(suited, is_strange);
    return suited;
}

Result<std::vector<Exercise>> exercises_in(const fs::path& path, const Quiz& quiz, const Call& call) {
    endings::Prober prober = call.prober();
    Collector collector{quiz.topics, quiz.query, longest_quiz, quiz.seed, prober};
    if (!call.arguments.has(arg::topic)) collector.take_any_topic();
    Message first_skipped;
    std::size_t refused = 0;
    // Looking for exercises is much slower than reading.
    constexpr std::uint64_t usual_size = 256 << 10;
    const auto take = [&](const Entry& entry) {
        const Failure failure = entry.is_refused() ? entry.cause : collector.offer(entry, path_text(path), call.notes);
        if (failure && failure->is(say::too_many_exercises)) {
            call.notes.push_back(*failure);
            return false;
        }
        if (!failure || refused++ > 0) return true;
        first_skipped = say::at_line(echo_path(path), entry.line, *failure);
        if (failure->is(say::field_not_utf8)) first_skipped = say::with_advice(first_skipped, say::tool_takes_encoding);
        return true;
    };
    if (!for_each_entry(
            path,
            {.variant = call.variant, .selection = Selection::start, .wants_comments = !call.arguments.has(arg::topic)},
            usual_size, call, take))
        return fail(say::command_stopped, Cause::stopped);
    if (auto failure = trouble_of(prober)) return *failure;

    std::vector<Exercise> exercises = collector.ready_made();
    if (exercises.empty()) {
        for (std::size_t topic = 0; topic < quiz.topics.size(); ++topic)
            std::ranges::move(collector.picker(topic).picked(longest_quiz, exercises), std::back_inserter(exercises));
        if (quiz.topics.size() > 1) Rng{quiz.seed}.shuffle(exercises);
    }
    if (refused > 0) call.notes.push_back(say::records_skipped(refused, first_skipped));
    if (!exercises.empty()) return exercises;
    const Message none = say::no_exercise_in_file(echo_path(path));
    return fail(refused > 0 ? say::with_advice(none, call.notes.back()) : none, Cause::not_found);
}

Result<Exercise> next_exercise(const Quiz& quiz, const Call& call) {
    if (!quiz.exercises.empty()) {
        if (quiz.asked >= quiz.exercises.size()) return fail(say::exercises_used_up(quiz.asked), Cause::not_found);
        return quiz.exercises[quiz.asked];
    }
    Topics topics = quiz.topics;
    if (topics.empty()) return fail(say::no_topic_suits, Cause::not_found);
    Rng{quiz.seed, quiz.asked}.shuffle(topics);
    endings::Prober prober = call.prober();
    for (const Topic* topic : topics) {
        // In the course, an ending grows harder only as it is mastered.
        const bool by_mastery = topic->drill && quiz.is_course;
        const std::uint64_t seed = by_mastery ? Rng{quiz.seed, quiz.asked}.next() : quiz.seed;
        const std::uint64_t index = by_mastery ? quiz.right : quiz.asked;
        if (auto exercise = compose_exercise(*topic, quiz.query, seed, index, prober, call.go_on)) return *exercise;
        if (auto failure = trouble_of(prober)) return *failure;
        if (!call.go_on()) break;
    }
    return fail(say::gave_up(quiz.seed), Cause::not_found);
}

}  // namespace

Answer pose(std::shared_ptr<OpenQuestion> question, const Call& call) {
    const bool opens_topic = question->opens_topic;
    const Exercise exercise = question->exercise;
    endings::Prober prober = call.prober();
    if (const Dialogue* dialogue = exercise.dialogue()) {
        if (const auto doubt = dialogue->doubt(prober)) call.notes.push_back(say::warning(*doubt));
        if (exercise.topic->drill) dialogue->think(prober);
    }
    call.workspace.set(exercise.position, std::move(question));
    call.workspace.view = exercise.task ? exercise.position.turn() : Color::white;
    return Answer{QuestionReport{exercise, opens_topic}};
}

Result<Answer> ask_next(Quiz quiz, const Call& call) {
    const Result<Exercise> exercise = next_exercise(quiz, call);
    if (!exercise) return exercise.error();
    const Topic& topic = *exercise->topic;
    const bool is_first = !std::exchange(quiz.has_begun, true);
    // Nobody can play an ending out without its method.
    const bool opens_topic = quiz.lesson_size ? quiz.asked == 0 || quiz.exercises[quiz.asked - 1].topic != &topic
                                              : is_first && (quiz.is_course || topic.drill);
    Answer answer =
        pose(std::make_shared<OpenQuestion>(OpenQuestion{.exercise = *exercise, .opens_topic = opens_topic}), call);
    if (opens_topic && quiz.is_course)
        call.workspace.memory.change([&](Profile& profile) { profile.place = topic.name; }, call.notes);
    ++quiz.asked;
    call.workspace.series = std::move(quiz);
    return answer;
}

Result<Answer> quiz(const Call& call) {
    const Result<Query> query = read_query(call.arguments, call.tables);
    if (!query) return query.error();
    const Result<Topics> chosen = topics_for(call, *query);
    if (!chosen) return chosen.error();

    Quiz fresh{*chosen, *query, call.arguments[arg::seed].value_or(fresh_seed())};
    if (call.arguments.has(arg::source)) {
        if (fresh.topics.size() == 1 && !open_tables_for(*fresh.topics.front(), call.tables))
            return fail(say::topic_needs_five(fresh.topics.front()->name), Cause::not_now);
        const Result<fs::path> path = path_named(*call.arguments[arg::source], call);
        if (!path) return path.error();
        auto exercises = exercises_in(*path, fresh, call);
        if (!exercises) return exercises.error();
        fresh.exercises = std::move(*exercises);
        call.notes.push_back(say::exercises_found(fresh.exercises.size()));
    }
    return begin_quiz({std::move(fresh)}, call);
}

}  // namespace korol::commands
