// Asking again what was missed.

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/teaching/exercise_record.hpp"
#include "protocol/teaching/profile/profile_json.hpp"

namespace korol::commands {
namespace {

Result<Exercise> exercise_in(const Record& record, const Call& call, endings::Prober& prober) {
    const Result<const Topic*> topic = topic_of(record);
    if (!topic) return topic.error();
    open_tables_for(**topic, call.tables);
    Notes repairs;
    return read_exercise(record, **topic, prober, repairs);
}

Error nothing_due(const Profile& profile) {
    if (profile.repeats.empty()) return fail(say::nothing_missed, Cause::not_found);
    const Day next = std::ranges::min_element(profile.repeats, {}, &Repeat::due)->due;
    return fail(next <= today() ? Message{say::repeat_once_more} : say::nothing_due(date_text(next)), Cause::not_found);
}

}  // namespace

Result<Answer> repeat(const Call& call) {
    if (auto failure = review_kept_games(call)) return *failure;
    Repetition fresh{call.workspace.memory.profile().due(today())};
    std::ranges::reverse(fresh.waiting);
    Result<Answer> first = next_repeat(fresh, call);
    if (first) call.workspace.series = std::move(fresh);
    return first;
}

Result<Answer> next_repeat(Repetition& repetition, const Call& call) {
    Memory& memory = call.workspace.memory;
    endings::Prober prober = call.prober();
    while (!repetition.waiting.empty()) {
        const Record record = repetition.waiting.back();
        const Result<Exercise> exercise = exercise_in(record, call, prober);
        if (auto failure = trouble_of(prober)) return *failure;
        repetition.waiting.pop_back();
        if (exercise) {
            const auto attempt = std::make_shared<Attempt>(Attempt{*exercise, record});
            return pose(std::make_shared<OpenQuestion>(OpenQuestion{*exercise, attempt}), call);
        }
        call.notes.push_back(say::repeat_put_off(exercise.error()));
        memory.change([&](Profile& profile) { profile.put_off(record, today()); }, call.notes);
    }
    return nothing_due(memory.recall(call.notes));
}

}  // namespace korol::commands
