#include "protocol/teaching/lesson_reports.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/notation/fen.hpp"

namespace korol {

void TopicsReport::write_line(std::string& out, Notation /*notation*/) {
    out += fmt::to_string(fmt::join(topic_names(), " "));
}

void TopicsReport::write_members(JsonWriter& json, Notation /*notation*/) { json.key("topics").texts(topic_names()); }

Explanation TopicsReport::explain(Style /*style*/) {
    const std::size_t width = longest(all_topics(), &Topic::name);
    Messages rows;
    for (const Topic& topic : all_topics())
        rows.push_back(say::topic_row(fmt::format("{:<{}} ", topic.name, width), topic.title));
    return {.sentences = rows};
}

void QuestionReport::write_line(std::string& out, Notation /*notation*/) const {
    out += fmt::format("topic {} ask {} fen {}", exercise.topic->name, exercise.asks(),
                       to_fen(exercise.position.diagram()));
}

void QuestionReport::write_members(JsonWriter& json, Notation /*notation*/) const {
    json.key("topic").text(exercise.topic->name);
    json.key("ask").text(exercise.asks());
    json.key("fen").text(to_fen(exercise.position.diagram()));
}

Explanation QuestionReport::explain(Style /*style*/) const {
    Messages lines;
    if (opens_topic) {
        const auto place = static_cast<Number>(exercise.topic - all_topics().data());
        lines = {say::topic_heading(place + 1, all_topics().size(), exercise.topic->title),
                 exercise.topic->introduction};
        if (place == 0) lines.emplace_back(say::how_to_read_the_board);
    }
    append(lines, exercise.credits());
    append(lines, exercise.circumstances());
    append(lines, {exercise.prompt(), say::how_to_go_on(exercise.question().how_to_answer)});
    return {exercise.figure(), lines};
}

}  // namespace korol
