#include "protocol/teaching/question_report.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/teaching/course.hpp"

namespace korol {

void QuestionReport::write_line(std::string& out, Notation /*notation*/) const {
    out += fmt::format("topic {} ask {} fen {}", exercise.topic->name, exercise.asks(),
                       to_fen(exercise.position.diagram()));
}

void QuestionReport::write_members(JsonWriter& json, Notation /*notation*/) const {
    json.key("topic").text(exercise.topic->name);
    json.key("ask").text(exercise.asks());
    json.key("fen").text(to_fen(exercise.position.diagram()));
}

Explanation QuestionReport::explain(Style style) const {
    Messages lines;
    const Example* example = opens_topic && exercise.topic->example ? &*exercise.topic->example : nullptr;
    if (opens_topic) {
        const std::size_t place = number_of(*exercise.topic);
        lines = {say::topic_heading(place, all_topics().size(), exercise.topic->title), exercise.topic->introduction};
        if (place == 1) lines.emplace_back(say::how_to_read_the_board);
    }
    if (example != nullptr) lines.push_back(example->caption);
    // A screen has no room for two boards.
    if (example != nullptr && style.for_person) {
        lines.emplace_back(say::press_enter_to_begin);
        return {.sentences = lines, .example = example->figure};
    }
    append(lines, exercise.credits());
    append(lines, exercise.circumstances());
    append(lines, {exercise.prompt(), say::how_to_go_on(exercise.question().how_to_answer)});
    return {exercise.figure(), lines, {}, example != nullptr ? std::optional{example->figure} : std::nullopt};
}

}  // namespace korol
