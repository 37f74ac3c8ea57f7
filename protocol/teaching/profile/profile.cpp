#include "protocol/teaching/profile/profile.hpp"

#include <algorithm>

#include "protocol/teaching/course.hpp"
#include "protocol/teaching/exercise_record.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// Without the rest of its source, which may be a whole game.
Record to_keep(const Exercise& exercise) {
    constexpr std::size_t longest_text = 2000;
    Record record{without_idle_en_passant(exercise.position.diagram()), fields_that_ask(exercise)};
    if (exercise.task && exercise.dialogue() == nullptr)
        std::ranges::copy(exercise.task->fields(), std::back_inserter(record.fields));
    for (const std::string_view key : exercise_keys) {
        const Field* field = find_field(exercise.fields, key);
        const bool is_worth_keeping = field != nullptr && field->value.size() <= longest_text && is_utf8(field->value);
        if (is_worth_keeping && key != "answer" && record.find(key) == nullptr)
            record.fields.push_back({std::string{key}, field->value});
    }
    return record;
}

auto find_repeat(std::vector<Repeat>& repeats, const Record& exercise) {
    return std::ranges::find_if(repeats, [&](const Repeat& repeat) {
        return repeat.exercise.diagram == exercise.diagram &&
               known_value(repeat.exercise.fields, {"question"}) == known_value(exercise.fields, {"question"});
    });
}

}  // namespace

QuizScore Profile::score(const Topic& topic) const {
    const auto found = scores.find(topic.name);
    return found == scores.end() ? QuizScore{} : found->second;
}

const Topic* Profile::open_topic_after(const Topic& topic, std::span<const Topic* const> barred) const {
    const std::span<const Topic> all = all_topics();
    for (std::size_t step = 1; step < all.size(); ++step) {
        const Topic& next = all[(&topic - all.data() + step) % all.size()];
        if (!score(next).is_passed() && std::ranges::count(barred, &next) == 0) return &next;
    }
    return nullptr;
}

const Topic* Profile::topic_to_resume() const {
    const Result<const Topic*> named = topic_named(place);
    const Topic& last = named ? **named : all_topics().front();
    return score(last).is_passed() ? open_topic_after(last) : &last;
}

void Profile::miss(const Exercise& exercise, Day today) {
    Record record = to_keep(exercise);
    if (const auto old = find_repeat(repeats, record); old != repeats.end()) repeats.erase(old);
    if (repeats.size() >= most_repeats) repeats.erase(std::ranges::max_element(repeats, {}, &Repeat::successes));
    repeats.push_back({std::move(record), today});
}

void Profile::miss_once(const Exercise& exercise, Day today) {
    if (find_repeat(repeats, to_keep(exercise)) == repeats.end()) miss(exercise, today);
}

void Profile::put_off(const Record& exercise, Day today) {
    const auto repeat = find_repeat(repeats, exercise);
    // Another program may have asked it meanwhile.
    if (repeat == repeats.end() || repeat->due > today) return;
    if (repeat->successes >= std::ssize(intervals)) {
        repeats.erase(repeat);
    } else {
        repeat->due = today + std::chrono::days{intervals[repeat->successes++]};
    }
}

std::vector<Record> Profile::due(Day today) const {
    std::multimap<Day, const Record*> waiting;
    for (const Repeat& repeat : repeats) {
        if (repeat.due <= today) waiting.emplace(repeat.due, &repeat.exercise);
    }
    std::vector<Record> records;
    for (const auto& [day, record] : waiting) records.push_back(*record);
    return records;
}

void Profile::keep(const KeptGame& game, bool is_over) {
    const bool is_same = unfinished && unfinished->seed == game.seed;
    if (game.game.moves().empty() && !is_same) return;
    std::erase_if(unreviewed, [&](const KeptGame& other) { return other.seed == game.seed; });
    if (is_over || (unfinished && !is_same)) unreviewed.push_back(is_over ? game : *unfinished);
    if (unreviewed.size() > most_unreviewed) unreviewed.erase(unreviewed.begin());
    if (is_same) unfinished.reset();
    if (!is_over && !game.game.moves().empty()) unfinished = game;
}

}  // namespace korol
