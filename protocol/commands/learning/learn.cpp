// The way through the course.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/teaching/course.hpp"

namespace korol::commands {
namespace {

struct OfferReport {
    const Topic& topic;
    double seconds;

    void write_line(std::string& out, Notation /*notation*/) const { out += fmt::format("offer {}", topic.name); }
    void write_members(JsonWriter& json, Notation /*notation*/) const { json.key("offer").text(topic.name); }
    [[nodiscard]] Explanation explain(Style /*style*/) const {
        return {.sentences = {say::offer_for_topic(topic.title, about_so_long(seconds)), say::ask_to_solve}};
    }
};

bool can_offer(const Call& call) { return call.may_ask && call.tables.has_cache(); }

/// Those that need solving, where that cannot be offered.
Topics barred_topics(const Call& call) {
    Topics barred;
    if (can_offer(call) && !call.workspace.has_declined) return barred;
    for (const Topic& topic : all_topics()) {
        if (!is_solved(topic, call.tables)) barred.push_back(&topic);
    }
    return barred;
}

/// With this topic, or else with the next that is not barred.
Result<Answer> go_on_with(const Topic* topic, const Call& call) {
    const Profile& profile = call.workspace.memory.profile();
    const Topics barred = barred_topics(call);
    Topics passed_over;
    for (; topic != nullptr && std::ranges::count(barred, topic) != 0;
         topic = profile.open_topic_after(*topic, passed_over)) {
        // Where nothing can be kept, the course does not show them.
        if (call.tables.has_cache()) call.notes.push_back(say::topic_passed_over(topic->name));
        passed_over.push_back(topic);
    }
    if (topic != nullptr) return begin_quiz({course_from(*topic, profile), true}, call);
    return fail(passed_over.empty() ? Message{say::course_is_over} : say::course_is_over_but(passed_over.front()->name),
                Cause::not_found);
}

}  // namespace

Quiz course_from(const Topic& topic, const Profile& profile) {
    // A beginner starts on the side that is at the bottom of the board.
    const Query query = &topic == all_topics().data() ? Query{.turn = Color::white} : Query{};
    // Whoever comes back to a topic that is passed wants to go through it again.
    const std::uint64_t right = profile.score(topic).is_passed() ? 0 : profile.score(topic).right;
    return {
        .topics = {&topic}, .query = query, .seed = fresh_seed(), .asked = right, .right = right, .is_course = true};
}

bool is_solved(const Topic& topic, endings::Tables& tables) {
    const std::vector<endings::TableId> needed = large_tables_for(topic);
    return needed.empty() || tables.five_men() == endings::FiveMen::solved ||
           (tables.has_cache() && tables.seconds_to_solve(needed) == 0);
}

bool open_tables_for(const Topic& topic, endings::Tables& tables) {
    if (!is_solved(topic, tables)) return false;
    if (has_five_men(&topic)) tables.open_cache();
    return true;
}

const Topic* topic_after(const Topic& topic, const Call& call) {
    return call.workspace.memory.profile().open_topic_after(topic, barred_topics(call));
}

Result<Answer> begin_quiz(Offer wanted, const Call& call) {
    Quiz& quiz = wanted.quiz;
    const auto is_ready = [&](const Topic* topic) { return open_tables_for(*topic, call.tables); };
    if (quiz.topics.empty() || std::ranges::any_of(quiz.topics, is_ready)) return ask_next(std::move(quiz), call);
    const Topic& topic = *quiz.topics.front();
    if (!can_offer(call)) return fail(say::topic_needs_five(topic.name), Cause::not_now);
    call.workspace.set(*Position::from(topic.example->figure.diagram), std::move(wanted));
    return Answer{OfferReport{topic, call.tables.seconds_to_solve(large_tables_for(topic))}};
}

Result<Answer> accept_offer(const Call& call) {
    const Quiz quiz = call.workspace.offer()->quiz;
    call.tables.open_cache();
    if (!call.tables.solve(large_tables_for(*quiz.topics.front()), call.solving, call.tables.threads()))
        return fail(say::command_stopped, Cause::stopped);
    return ask_next(quiz, call);
}

Result<Answer> decline_offer(const Call& call) {
    const Topic& topic = *call.workspace.offer()->quiz.topics.front();
    call.workspace.has_declined = true;
    if (call.workspace.offer()->is_next && topic_after(topic, call) != nullptr) return go_on_with(&topic, call);
    call.workspace.set(Position::start());
    return Answer{Advice{{say::topic_can_wait(number_of(topic))}}};
}

Result<Answer> learn(const Call& call) {
    const Profile& profile = call.workspace.memory.recall(call.notes);
    if (const auto name = call.arguments[arg::topic]) {
        const Result<const Topic*> topic = topic_named(*name);
        return topic ? begin_quiz({course_from(**topic, profile)}, call) : topic.error();
    }
    const auto* going = std::get_if<Quiz>(&call.workspace.series);
    return going != nullptr && going->is_course ? next_question(*going, call)
                                                : go_on_with(profile.topic_to_resume(), call);
}

Result<Answer> next_question(const Quiz& quiz, const Call& call) {
    if (!quiz.is_course || quiz.right < right_answers_to_pass) return ask_next(quiz, call);
    const Profile& profile = call.workspace.memory.recall(call.notes);
    const Topic& topic = *quiz.topics.front();
    // At the end of the course, its last topic is still there to practise.
    return topic_after(topic, call) != nullptr ? go_on_with(profile.open_topic_after(topic), call)
                                               : ask_next(quiz, call);
}

}  // namespace korol::commands
