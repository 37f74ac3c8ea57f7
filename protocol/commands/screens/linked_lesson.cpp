#include "protocol/commands/screens/linked_lesson.hpp"

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/lesson.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

struct FingerprintReport : Advice {
    std::uint32_t fingerprint;

    void write_members(JsonWriter& json, Notation /*notation*/) const { json.key("fingerprint").number(fingerprint); }
};

Result<Quiz> lesson_asked_for(const Call& call) {
    const Result<Topics> topics = listed_topics(call);
    if (!topics) return topics.error();
    if (std::ranges::any_of(*topics, has_five_men)) return fail(say::no_five_in_lesson);
    const std::uint64_t count = call.arguments[arg::lesson_size].value_or(0);
    if (count < topics->size() || count > longest_linked_lesson) return fail(say::lesson_size(longest_linked_lesson));

    Quiz quiz{.topics = *topics,
              .seed = call.arguments[arg::seed].value_or(0),
              .lesson_size = static_cast<std::size_t>(count)};
    endings::Prober prober = call.prober();
    auto exercises = compose_lesson(quiz.topics, {}, quiz.seed, *quiz.lesson_size, prober,
                                    [&](std::size_t /*made*/) { return call.go_on(); });
    if (!exercises) return trouble_of(prober).value_or(fail(say::gave_up(quiz.seed), Cause::not_found));
    quiz.exercises = std::move(*exercises);
    return quiz;
}

}  // namespace

Result<Topics> listed_topics(const Call& call) {
    const std::string list = *call.arguments[arg::topic_list];
    Topics topics;
    for (const std::string_view name : split(list, ',')) {
        const Result<const Topic*> topic = topic_named(name);
        if (!topic) return fail(say::lesson_has_changed, Cause::not_found);
        if (std::ranges::count(topics, *topic) == 0) topics.push_back(*topic);
    }
    return topics;
}

Result<Quiz> linked_lesson(const Call& call) {
    Result<Quiz> quiz = lesson_asked_for(call);
    const bool has_changed = quiz && fingerprint_of(quiz->exercises) != call.arguments[arg::fingerprint];
    return has_changed ? fail(say::lesson_has_changed, Cause::not_found) : quiz;
}

Result<Answer> commands::compose(const Call& call) {
    const Result<Quiz> quiz = lesson_asked_for(call);
    if (!quiz) return quiz.error();
    return Answer{FingerprintReport{{}, fingerprint_of(quiz->exercises)}};
}

}  // namespace korol
