#include "protocol/program/menu.hpp"

#include <fmt/format.h>

#include "protocol/commands/memory.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {

std::vector<std::string> menu_text(const Profile& profile, const Language& language) {
    std::vector<std::string> lines{
        R"(    _+_)", R"(   (\|/)    )" + language.words(say::menu_version(program_name, program_version())),
        R"(    )_(     )" + language.words(say::menu_question), R"(   /___\)"};
    const auto heading = [&](const Message& words) { lines.push_back(language.words(words)); };
    const auto item = [&](std::string_view example, const Message& meaning) {
        lines.push_back(fmt::format("  {} {}", padded(std::string{example}, 27), language.words(meaning)));
    };

    const std::size_t due = profile.due(today()).size();
    const Topic* topic = profile.place.empty() ? nullptr : profile.topic_to_resume();
    const bool has_repeats = due > 0 || !profile.unreviewed.empty();
    heading(has_repeats || topic != nullptr || profile.unfinished ? say::menu_go_on : say::menu_start);
    if (has_repeats) item(language.own_word("repeat"), due > 0 ? say::menu_repeat(due) : say::menu_repeat_game);
    item(language.own_word("learn"), topic != nullptr ? say::menu_resume_course(topic->title) : say::menu_learn);
    item(language.own_word("quiz"), say::menu_quiz);
    item(language.own_word("play"),
         profile.unfinished ? say::menu_resume_game(profile.unfinished->game.position().diagram().move_number)
                            : say::menu_play);
    item("web", say::menu_web);

    heading(say::menu_get);
    item("random natural, reset", say::menu_random);
    item("clear", say::menu_clear);
    item(language.words(say::menu_put_example), say::menu_put);
    item("load lesson.kpos", say::menu_load);
    item(language.words(say::menu_move_example), say::menu_move);
    heading(say::menu_ask);
    item("kingmoves", say::menu_kingmoves);
    item("kingmoves outcome", say::menu_outcome);
    item("attacks, moves, summary", say::menu_attacks);
    item("go movetime 1000", say::menu_go);
    item(language.words(say::menu_help_example), say::menu_help);
    lines.emplace_back();
    return lines;
}

}  // namespace korol
