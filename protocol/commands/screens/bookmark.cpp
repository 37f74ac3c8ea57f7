// Exercises that are set again from their seed: a lesson from a link, or the one that was open when the page was
// closed.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/commands/screens/scene.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/lesson.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr char between_deeds = ';';

struct FingerprintReport : Advice {
    std::uint32_t fingerprint;

    void write_members(JsonWriter& json, Notation /*notation*/) const { json.key("fingerprint").number(fingerprint); }
};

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

/// The same exercises as `korol-tool lesson` gives.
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

Result<Quiz> quiz_to_resume(const Call& call) {
    if (call.arguments.has(arg::lesson_size)) {
        Result<Quiz> quiz = lesson_asked_for(call);
        const bool has_changed = quiz && fingerprint_of(quiz->exercises) != call.arguments[arg::fingerprint];
        return has_changed ? fail(say::lesson_has_changed, Cause::not_found) : quiz;
    }
    const Result<Topics> topics = listed_topics(call);
    if (!topics) return topics.error();
    for (const Topic* topic : *topics) {
        if (!commands::open_tables_for(*topic, call.tables)) return fail(say::no_five_in_lesson);
    }
    Quiz quiz = call.arguments.has(arg::in_course) ? commands::course_from(*topics->front(), {}) : Quiz{*topics};
    quiz.seed = call.arguments[arg::seed].value_or(0);
    return quiz;
}

/// The profile has counted them already.
void do_again(std::string_view deeds, const Call& call) {
    const Memory::Rehearsal rehearsal{call.workspace.memory};
    for (std::string_view deed : split(deeds, between_deeds)) {
        const Command& command = command_of(take_word(deed) == "hint" ? commands::hint : commands::answer);
        const Result<Arguments> arguments = read_arguments(command.parameters, deed);
        Notes said_before;
        if (!arguments || !command.run({call.workspace, *arguments, said_before, call.language, call.tables})) return;
    }
}

}  // namespace

std::string bookmark_of(const Quiz& quiz, const OpenQuestion& open) {
    const Attempt& attempt = *open.attempt;
    std::vector<std::string_view> names;
    for (const Topic* topic : quiz.topics) names.push_back(topic->name);
    std::string words =
        fmt::format("resume {} seed {} fingerprint {} asked {} right {}", fmt::join(names, ","), quiz.seed,
                    fingerprint_of(quiz.lesson_size ? std::span{quiz.exercises} : std::span{&attempt.exercise, 1}),
                    quiz.asked - 1, quiz.right - (attempt.has_scored ? 1 : 0));
    if (quiz.lesson_size) words += fmt::format(" count {}", *quiz.lesson_size);
    if (quiz.is_course) words += " course";
    if (open.opens_topic) words += " opening";
    if (!attempt.deeds.empty())
        words += fmt::format(" after {}", fmt::join(attempt.deeds, std::string_view{&between_deeds, 1}));
    return words;
}

Result<Answer> commands::compose(const Call& call) {
    const Result<Quiz> quiz = lesson_asked_for(call);
    if (!quiz) return quiz.error();
    return Answer{FingerprintReport{{}, fingerprint_of(quiz->exercises)}};
}

Result<Answer> commands::resume(const Call& call) {
    Result<Quiz> quiz = quiz_to_resume(call);
    if (!quiz) return quiz.error();
    quiz->asked = call.arguments[arg::asked].value_or(0);
    quiz->right = call.arguments[arg::right].value_or(0);
    quiz->has_begun = !call.arguments.has(arg::opening);
    if (Result<Answer> posed = ask_next(*quiz, call); !posed) return posed;

    // After an update the seed may give another exercise, which has had no answer.
    const bool is_same = quiz->lesson_size ||
                         fingerprint_of({&call.workspace.question()->exercise, 1}) == call.arguments[arg::fingerprint];
    if (const auto deeds = call.arguments[arg::deeds]; deeds && is_same) do_again(*deeds, call);
    return Answer{Advice{}};
}

}  // namespace korol
