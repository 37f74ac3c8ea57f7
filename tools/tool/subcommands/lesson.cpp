// Exercises to print, to tap, to import or to edit.

#include <deque>
#include "protocol/commands/parameters.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/exercise_record.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/teaching/handouts/page.hpp"
#include "protocol/teaching/handouts/study.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/finding/field_filter.hpp"
#include "tools/tool/io/output.hpp"
#include "tools/tool/io/record_output.hpp"
#include "tools/tool/subcommands/homework.hpp"
#include "tools/tool/subcommands/lesson_plan.hpp"

namespace korol::tool {
namespace {

using Lesson = std::vector<Exercise>;

/// Null if there are several.
const Topic* only_topic(const Lesson& lesson) {
    const Topic* first = lesson.front().topic;
    return std::ranges::count(lesson, first, &Exercise::topic) == std::ssize(lesson) ? first : nullptr;
}

std::string title_of(const Invocation& call, const Lesson& lesson) {
    const Topic* topic = only_topic(lesson);
    return call.text(option::title)
        .value_or(call.language().words(topic != nullptr ? topic->title : say::mixed_lesson_title));
}

/// An empty one is reported as a failure.
Lesson gather_lesson(const Invocation& call, const LessonPlan& plan) {
    Lesson lesson = plan.gather();
    if (lesson.empty()) {
        call.diagnostics.count_failure();
        call.diagnostics.report(say::no_lesson);
    }
    return lesson;
}

Panel panel_of(const Exercise& exercise) {
    return {exercise.figure(), exercise.solution(), {exercise.prompt()}, exercise.credits(), exercise.whole_answer()};
}

void fill(Sheet& sheet, const Lesson& lesson, const Invocation& call) {
    const Topic* topic = only_topic(lesson);
    sheet.begin(title_of(call, lesson), topic != nullptr ? topic->introduction : say::mixed_sheet_task,
                say::lesson_sheet_key);
    for (const Exercise& exercise : lesson) sheet.add(panel_of(exercise));
    sheet.finish();
}

// Each of these opens its output first, so that a usage error is refused before the work is done.

void write_sheet(const Invocation& call, const LessonPlan& plan) {
    SheetOutput output{call};
    const Lesson lesson = gather_lesson(call, plan);
    if (!lesson.empty()) fill(output.sheet, lesson, call);
}

void write_page(const Invocation& call, const LessonPlan& plan) {
    Output output{call};
    const Lesson lesson = gather_lesson(call, plan);
    if (lesson.empty()) return;
    output.write(interactive_page(lesson, title_of(call, lesson), call.language()));
    output.commit();
}

void write_per_player(const Invocation& call, const LessonPlan& plan) {
    constexpr std::size_t most_players = 100;
    const std::vector<Homework> all = share_out(gather_lesson(call, plan), plan.count(), call.diagnostics);
    if (all.size() > most_players) throw UsageError{say::too_many_players(all.size(), most_players)};
    const auto path_of = [&](const Homework& each) { return with_suffix(*call.output_path(), each.suffix); };
    const bool is_page = call.has(option::interactive);
    std::deque<Output> pages;
    std::deque<SheetOutput> sheets;
    for (const Homework& each : all) {
        if (is_page) pages.emplace_back(call, path_of(each), nullptr);
        if (!is_page) sheets.emplace_back(call, each.suffix);
    }
    for (std::size_t number = 0; number < all.size(); ++number) {
        const auto& [player, suffix, lesson] = all[number];
        if (is_page) {
            pages[number].write(interactive_page(lesson, title_of(call, lesson), call.language(), player));
            pages[number].commit();
        } else {
            fill(sheets[number].sheet, lesson, call);
        }
        call.diagnostics.report(say::homework_written(echo_path(path_of(all[number])), lesson.size(), echo(player)));
    }
}

void write_records(const Invocation& call, const LessonPlan& plan) {
    const Format& format = call.output_format(&csv_format);
    RecordOutput output{call, format};
    const Lesson lesson = gather_lesson(call, plan);
    if (lesson.empty()) return;
    const bool is_study = &format == &pgn_format;
    if (is_study && lesson.size() > most_chapters) call.diagnostics.warn(say::study_too_long(most_chapters));

    const std::string title = title_of(call, lesson);
    std::size_t number = 0;
    for (const Exercise& exercise : lesson) {
        ++number;
        Record record = is_study ? study_chapter(exercise, number, title, call.language()) : to_record(exercise);
        output.write(record, "lesson", number);
    }
    output.finish(true);
    if (is_study) call.diagnostics.report(say::how_to_import);
}

}  // namespace

void run_lesson(const Invocation& call) {
    const bool is_html = is_html_name(call.output_path().value_or("")) && !call.has(option::to);
    const bool is_page = call.has(option::interactive);
    if (is_page && !is_html) throw UsageError{say::page_needs_html};
    for (const auto of_sheet : {option::per_page, option::key}) call.forbid_with(of_sheet, option::interactive);
    if (!is_html) refuse_sheet_options(call);
    if (!call.has(option::to) && call.output_path().value_or("").extension() == ".pdf") throw UsageError{say::no_pdf};
    const bool is_per_player = call.has(option::per_player);
    if (is_per_player && (!is_html || call.operands().empty())) throw UsageError{say::per_player_needs_html};
    call.forbid_with(option::per_player, option::topic);

    const LessonPlan plan{call, is_html ? Medium::handout : Medium::file};
    if (is_per_player) return write_per_player(call, plan);
    (is_page ? write_page : is_html ? write_sheet : write_records)(call, plan);
}

void declare_lesson(OptionList& options) {
    options.values(option::topic, "T[,T]", english().words(say::help_lesson_topics(texts_of(topic_names()))).c_str())
        .value(option::count, "N", "how many exercises in all (default: 12, or all of a file of exercises)")
        .value(option::seed, "N", "the same lesson again")
        .output()
        .value(option::to, "FORMAT", "write as this format (default: by OUT, or csv); pgn is a study")
        .flag(option::interactive, "make OUT.html a page to solve by tapping, not a sheet to print")
        .flag(option::per_player, "a sheet or a page for each player, of their own mistakes: OUT-NAME.html")
        .value(option::title, "TEXT", "of the sheet, the page or the study");
    declare_sheet(options);
    declare_where_and_player(options.parameters(arg::query));
    options.flag(option::bom, "start a CSV with a byte-order mark, by which Excel knows UTF-8")
        .endings()
        .reading("all|final|start", "which positions of a game (default: all)");
}

}  // namespace korol::tool
