#include "tools/tool/subcommands/lesson_plan.hpp"

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/teaching/collector.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/lesson.hpp"
#include "tools/tool/finding/player_filter.hpp"
#include "tools/tool/io/inputs.hpp"

namespace korol::tool {
namespace {

constexpr std::size_t most_for_all_players = 20 * most_exercises;

Query query_of(const Invocation& call) {
    const Result<Query> query = commands::read_query(call.arguments(arg::query), call.tables(), call.read_options());
    if (!query) throw UsageError{query.error()};
    if (call.operands().empty() &&
        (query->outline().needs_games() || call.has(option::where) || call.has(option::player)))
        throw UsageError{say::lesson_needs_games};
    return *query;
}

UsageError topic_missing() { return UsageError{say::lesson_needs_topic(say::topics_are(texts_of(topic_names())))}; }

Topics topics_of(const Invocation& call, const Query& query, Medium medium) {
    if (!call.has(option::topic) && call.operands().empty()) throw topic_missing();
    Topics topics;
    for (const std::string& list : call.texts(option::topic)) {
        for (const std::string_view name : split(list, ',')) {
            const Result<const Topic*> topic = topic_named(trim(name));
            if (!topic) throw UsageError{topic.error()};
            if (!(*topic)->allows(query)) throw UsageError{say::topic_against_query((*topic)->name)};
            if (medium == Medium::handout && (*topic)->drill)
                throw UsageError{say::ending_needs_opponent((*topic)->name)};
            if (!commands::open_tables_for(**topic, call.tables()))
                throw UsageError{say::topic_needs_five((*topic)->name)};
            if (std::ranges::count(topics, *topic) == 0) topics.push_back(*topic);
        }
    }
    return topics;
}

}  // namespace

LessonPlan::LessonPlan(const Invocation& call, Medium medium)
    : call_(call),
      medium_(medium),
      query_(query_of(call)),
      filters_(field_filters(call)),
      topics_(topics_of(call, query_, medium)),
      count_(call.number(option::count, 1, most_exercises).value_or(12)) {
    if (count_ < topics_.size()) call.diagnostics.warn(say::fewer_than_topics(count_, topics_.size()));
}

std::vector<Exercise> LessonPlan::gather() const {
    endings::Prober prober = call_.prober();
    std::vector<Exercise> lesson = call_.operands().empty() ? compose(prober) : collect(prober);
    std::erase_if(lesson, [&](const Exercise& exercise) { return !passes_review(exercise, prober); });
    if (auto failure = trouble_of(prober)) throw UsageError{*failure};
    return lesson;
}

bool LessonPlan::passes_review(const Exercise& exercise, endings::Prober& prober) const {
    const auto& [file, line] = exercise.origin;
    if (medium_ == Medium::handout && exercise.topic->drill) {
        call_.diagnostics.refuse(file, line, say::ending_needs_opponent(exercise.topic->name));
        return false;
    }
    if (const auto doubt = exercise.dialogue() != nullptr ? exercise.dialogue()->doubt(prober) : std::nullopt)
        call_.diagnostics.repair(file, line, *doubt);
    return true;
}

std::uint64_t LessonPlan::seed() const { return call_.seed(call_.number(option::seed, 0)); }

std::vector<Exercise> LessonPlan::compose(endings::Prober& prober) const {
    const std::uint64_t lesson_seed = seed();
    const auto lesson = compose_lesson(topics_, query_, lesson_seed, count_, prober, [&](std::size_t made) {
        call_.diagnostics.show_progress({made, count_, made});
        return true;
    });
    if (!lesson) throw UsageError{trouble_of(prober).value_or(fail(say::gave_up(lesson_seed)))};
    for (std::size_t place = 0; place < topics_.size(); ++place) {
        const std::size_t wanted = share_of(count_, topics_, place);
        const std::size_t made = std::ranges::count(*lesson, topics_[place], &Exercise::topic);
        if (made < wanted) call_.diagnostics.warn(say::too_few_found(made, wanted, topics_[place]->name));
    }
    return *lesson;
}

std::vector<Exercise> LessonPlan::collect(endings::Prober& prober) const {
    ReadOptions options = call_.read_options();
    const Selection selection = call_.has(option::select) ? options.selection : Selection::all;
    // Each game comes once, and the collector plays it through.
    if (selection == Selection::all) options.selection = Selection::start;
    options.wants_comments = topics_.empty() && selection == Selection::all;
    Inputs inputs{call_, options};
    Collector collector{topics_, query_, count_, topics_.empty() ? 0 : seed(), prober};
    if (call_.has(option::per_player)) collector.allow_ready_made(most_for_all_players);
    const bool is_counted = call_.has(option::count) && !call_.has(option::per_player);
    // Until some record has a topic, it may be the call that lacks one.
    std::vector<std::pair<std::string, std::size_t>> without_topic;
    bool has_seen_topic = false;
    Players players{call_};
    collector.keep_only([&](const Exercise& exercise) {
        return players.sides_in({.fields = exercise.fields})[exercise.position.turn()];
    });
    for (Entry entry; inputs.next_position(entry);) {
        players.note_names(entry.record);
        const auto is_failed = [&](const FieldFilter& filter) { return !filter.passes(entry.record.fields); };
        if (std::ranges::count_if(filters_, is_failed) > 0 || !players.take_part_in(entry.record)) continue;
        if (selection != Selection::all) entry.moves.clear();
        Notes notes;
        const Failure failure = collector.offer(entry, inputs.file(), notes);
        has_seen_topic |= !failure || !failure->is(say::record_without_topic);
        if (!has_seen_topic) {
            without_topic.emplace_back(inputs.file(), entry.line);
            if (without_topic.size() > most_exercises) break;
            continue;
        }
        for (const auto& [file, line] : std::exchange(without_topic, {}))
            call_.diagnostics.refuse(file, line, say::record_without_topic);
        if (failure) call_.diagnostics.refuse(inputs.file(), entry.line, *failure);
        for (const Message& note : notes) call_.diagnostics.repair(inputs.file(), entry.line, note);
        // A file of puzzles may have millions.
        if (failure && failure->is(say::too_many_exercises)) break;
        if (is_counted && topics_.empty() && collector.ready_made().size() == count_) break;
    }

    if (!without_topic.empty()) throw topic_missing();
    Messages doubts = players.complaints();
    for (const FieldFilter& filter : filters_) append(doubts, filter.doubts());
    for (const Message& doubt : doubts) call_.diagnostics.warn(doubt);

    std::vector<Exercise> lesson = collector.ready_made();
    if (is_counted && lesson.size() > count_)
        lesson.erase(lesson.begin() + static_cast<std::ptrdiff_t>(count_), lesson.end());
    if (is_counted && topics_.empty() && lesson.size() < count_)
        call_.diagnostics.warn(say::too_few_ready(lesson.size(), count_));
    const std::size_t lacking = count_ - std::min(count_, lesson.size());
    for (std::size_t place = 0; place < topics_.size(); ++place) {
        const std::size_t wanted = share_of(lacking, topics_, place);
        const std::size_t ready = std::ranges::count(collector.ready_made(), topics_[place], &Exercise::topic);
        std::vector<Exercise> picked = collector.picker(place).picked(wanted, lesson);
        if (picked.size() < wanted && (is_counted || ready == 0))
            call_.diagnostics.warn(say::too_few_found(ready + picked.size(), ready + wanted, topics_[place]->name));
        append_by_men(lesson, std::move(picked));
    }
    return lesson;
}

}  // namespace korol::tool
