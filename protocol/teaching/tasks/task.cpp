// The questions that leave everything to a task.

#include "protocol/teaching/tasks/task.hpp"

#include "protocol/language/phrases/lessons.hpp"

namespace korol {
namespace {

constexpr Question set_by_task(std::string_view name) {
    return {.name = name,
            .form = Question::Form::moves,
            .wants = Question::Wants::one,
            .names_subject = false,
            .subjects = own_king,
            .prompt = [](const Setting& setting) { return setting.task->prompt(setting); },
            .how_to_answer = say::write_one_move,
            .hint = nullptr,
            .choices =
                [](const Setting& setting) {
                    return for_every_move(setting, [&](Move move) { return setting.task->judge(setting, move); });
                },
            .explanation = [](const Setting& setting) { return setting.task->explanation(setting); }};
}

}  // namespace

constinit const Question ask::better_move = set_by_task("better");
constinit const Question ask::line = set_by_task("line");
constinit const Question ask::play = set_by_task("play");

}  // namespace korol
