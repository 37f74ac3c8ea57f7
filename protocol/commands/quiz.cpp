// Setting exercises: the quiz, and the course.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/teaching/collector.hpp"
#include "protocol/teaching/composer.hpp"
#include "protocol/teaching/question_report.hpp"

namespace korol::commands {
namespace {

struct TopicsReport {
    static void write_line(std::string& out, Notation /*notation*/) {
        out += fmt::to_string(fmt::join(topic_names(), " "));
    }
    static void write_members(JsonWriter& json, Notation /*notation*/) { json.key("topics").texts(topic_names()); }
    static Explanation explain(Style /*style*/) {
        const std::size_t width = longest(all_topics(), &Topic::name);
        Messages rows;
        for (const Topic& topic : all_topics())
            rows.push_back(say::topic_row(fmt::format("{:<{}} ", topic.name, width), topic.title));
        return {.sentences = rows};
    }
};

/// Of each topic, from a file.
constexpr std::size_t longest_quiz = 100;

/// The one that is named, or else all that the query leaves.
Result<Topics> topics_for(const Call& call, const Query& query) {
    Topics topics;
    if (const auto name = call.arguments[arg::topic]) {
        const auto topic = topic_named(*name);
        if (!topic) return topic.error();
        if (!(*topic)->allows(query)) return fail(say::topic_against_query((*topic)->name));
        return Topics{*topic};
    }
    for (const Topic& topic : all_topics()) {
        if (topic.allows(query)) topics.push_back(&topic);
    }
    return topics;
}

Topics topics_to_ask(const Quiz& quiz) {
    return quiz.topics.size() > 1 ? best_suited(quiz.topics, quiz.query) : quiz.topics;
}

Result<std::vector<Exercise>> exercises_in(const fs::path& path, const Quiz& quiz, const Call& call) {
    endings::Prober prober = call.prober();
    Topics wanted = quiz.topics;
    if (!call.arguments.has(arg::topic)) wanted.push_back(&mistakes_topic());
    Collector collector{wanted, quiz.query, longest_quiz, quiz.seed, prober};
    Message first_skipped;
    std::size_t refused = 0;
    // Looking for exercises is much slower than reading.
    constexpr std::uint64_t usual_size = 256 << 10;
    const auto take = [&](const Entry& entry) {
        const Failure failure =
            entry.is_refused() ? entry.cause : collector.offer(entry, path_text(path.filename()), call.notes);
        if (!failure || refused++ > 0) return true;
        first_skipped = say::at_line(echo_path(path), entry.line, *failure);
        if (failure->is(say::field_not_utf8)) first_skipped = say::with_advice(first_skipped, say::tool_takes_encoding);
        return true;
    };
    if (!for_each_entry(path, {call.variant, Selection::start}, usual_size, call, take))
        return fail(say::command_stopped, Cause::stopped);
    if (auto failure = trouble_of(prober)) return *failure;

    std::vector<Exercise> exercises = collector.ready_made();
    if (exercises.empty()) {
        const Topics suited = topics_to_ask(quiz);
        for (std::size_t topic = 0; topic < quiz.topics.size(); ++topic) {
            if (std::ranges::count(suited, quiz.topics[topic]) == 0) continue;
            std::ranges::move(collector.picker(topic).picked(longest_quiz, exercises), std::back_inserter(exercises));
        }
        if (quiz.topics.size() > 1) Rng{quiz.seed}.shuffle(exercises);
    }
    if (refused > 0) call.notes.push_back(say::records_skipped(refused, first_skipped));
    if (!exercises.empty()) return exercises;
    const Message none = say::no_exercise_in_file(echo_path(path));
    return fail(refused > 0 ? say::with_advice(none, call.notes.back()) : none, Cause::not_found);
}

Result<Exercise> next_exercise(const Quiz& quiz, const Call& call) {
    if (!quiz.exercises.empty()) {
        if (quiz.asked == quiz.exercises.size()) return fail(say::exercises_used_up(quiz.asked), Cause::not_found);
        return quiz.exercises[quiz.asked];
    }
    Topics topics = topics_to_ask(quiz);
    if (topics.empty()) return fail(say::no_topic_suits, Cause::not_found);
    Rng{quiz.seed, quiz.asked}.shuffle(topics);
    endings::Prober prober = call.prober();
    for (const Topic* topic : topics) {
        if (auto exercise = compose_exercise(*topic, quiz.query, quiz.seed, quiz.asked, prober, call.go_on))
            return *exercise;
        if (auto failure = trouble_of(prober)) return *failure;
        if (!call.go_on()) break;
    }
    return fail(say::gave_up(quiz.seed), Cause::not_found);
}

/// Only if that works does the quiz take the place of the present series.
Result<Answer> ask_next(Quiz quiz, const Call& call) {
    const Result<Exercise> exercise = next_exercise(quiz, call);
    if (!exercise) return exercise.error();
    call.workspace.set(exercise->position, std::make_shared<OpenQuestion>(*exercise));
    call.workspace.view = Color::white;
    const bool opens_topic = quiz.asked++ == 0 && quiz.passed;
    call.workspace.series = std::move(quiz);
    return Answer{QuestionReport{*exercise, opens_topic}};
}

Quiz course_from(const Topic& topic) {
    // A beginner starts on the side that is at the bottom of the board.
    const Query query = &topic == all_topics().data() ? Query{.turn = Color::white} : Query{};
    return {.topics = {&topic}, .query = query, .seed = fresh_seed(), .passed = 0};
}

}  // namespace

Result<Answer> topics(const Call& /*call*/) { return Answer{TopicsReport{}}; }

Result<Answer> quiz(const Call& call) {
    const Result<Query> query = read_query(call.arguments, call.tables);
    if (!query) return query.error();
    const Result<Topics> chosen = topics_for(call, *query);
    if (!chosen) return chosen.error();

    Quiz fresh{*chosen, *query, call.arguments[arg::seed].value_or(fresh_seed())};
    if (call.arguments.has(arg::source)) {
        const Result<fs::path> path = path_named(*call.arguments[arg::source], call);
        if (!path) return path.error();
        auto exercises = exercises_in(*path, fresh, call);
        if (!exercises) return exercises.error();
        fresh.exercises = std::move(*exercises);
        call.notes.push_back(say::exercises_found(fresh.exercises.size()));
    }
    return ask_next(std::move(fresh), call);
}

Result<Answer> learn(const Call& call) {
    const auto* going = std::get_if<Quiz>(&call.workspace.series);
    if (!call.arguments.has(arg::topic) && going != nullptr && going->passed) return next_question(*going, call);
    const Result<Topics> chosen = topics_for(call, {});
    return chosen ? ask_next(course_from(*chosen->front()), call) : chosen.error();
}

Result<Answer> next_question(const Quiz& quiz, const Call& call) {
    const Topic* following = quiz.passed >= right_answers_to_pass ? topic_after(*quiz.topics.front()) : nullptr;
    return ask_next(following != nullptr ? course_from(*following) : quiz, call);
}

}  // namespace korol::commands
