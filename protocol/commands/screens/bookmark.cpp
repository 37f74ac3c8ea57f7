#include "protocol/commands/screens/bookmark.hpp"

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/commands/screens/linked_lesson.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/teaching/lesson.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr char between_deeds = ';';

std::string bookmark_in(const Quiz& quiz, const OpenQuestion& open, const Profile& profile) {
    const Attempt& attempt = *open.attempt;
    std::vector<std::string_view> names;
    for (const Topic* topic : quiz.topics) names.push_back(topic->name);
    std::string words =
        fmt::format("resume {} seed {} fingerprint {} asked {} right {}", fmt::join(names, ","), quiz.seed,
                    fingerprint_of(quiz.lesson_size ? std::span{quiz.exercises} : std::span{&attempt.exercise, 1}),
                    quiz.asked - 1, quiz.right - (attempt.has_scored ? 1 : 0));
    if (quiz.lesson_size) words += fmt::format(" count {}", *quiz.lesson_size);
    if (quiz.is_course) words += fmt::format(" course {}", profile.score(*quiz.topics.front()).asked);
    if (quiz.is_second_go) words += " again";
    if (open.opens_topic) words += " opening";
    if (!attempt.deeds.empty())
        words += fmt::format(" after {}", fmt::join(attempt.deeds, std::string_view{&between_deeds, 1}));
    return words;
}

Result<Quiz> quiz_to_resume(const Call& call) {
    if (call.arguments.has(arg::lesson_size)) return linked_lesson(call);
    const Result<Topics> topics = listed_topics(call);
    if (!topics) return topics.error();
    Quiz quiz{*topics};
    if (const auto counted = call.arguments[arg::in_course]) {
        // The learner may have gone on at the console, or another learner may have the board now.
        const Profile& profile = call.workspace.memory.recall(call.notes);
        const Topic& topic = *topics->front();
        if (profile.place != topic.name || profile.score(topic).asked != *counted)
            return fail(say::bookmark_is_stale, Cause::not_now);
        quiz = commands::course_from(topic, profile);
    }
    for (const Topic* topic : *topics) commands::open_tables_for(*topic, call.tables);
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

std::string bookmark_of(const Workspace& workspace) {
    const OpenQuestion& open = *workspace.question();
    if (const auto* quiz = std::get_if<Quiz>(&workspace.series))
        return bookmark_in(*quiz, open, workspace.memory.profile());
    if (open.is_answered) return {};
    if (std::holds_alternative<Repetition>(workspace.series)) return "repeat";
    const review::Review* review = workspace.review();
    if (review == nullptr) return {};
    const Color side = open.exercise.position.turn();
    return fmt::format("retry {} ply {}", review->sides[opposite(side)] ? "" : name(side), workspace.game().ply());
}

Result<Answer> commands::resume(const Call& call) {
    Result<Quiz> quiz = quiz_to_resume(call);
    if (!quiz) return quiz.error();
    quiz->asked = call.arguments[arg::asked].value_or(0);
    quiz->right = call.arguments[arg::right].value_or(0);
    quiz->is_second_go = call.arguments.has(arg::patient);
    quiz->has_begun = !call.arguments.has(arg::opening);
    if (Result<Answer> posed = ask_next(*quiz, call); !posed) return posed;

    // After an update the seed may give another exercise, which has had no answer.
    const bool is_same = quiz->lesson_size ||
                         fingerprint_of({&call.workspace.question()->exercise, 1}) == call.arguments[arg::fingerprint];
    if (const auto deeds = call.arguments[arg::deeds]; deeds && is_same) do_again(*deeds, call);
    return Answer{Advice{}};
}

}  // namespace korol
