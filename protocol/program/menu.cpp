#include "protocol/program/menu.hpp"

#include <fmt/format.h>

#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {

std::vector<std::string> menu_text(const Language& language) {
    const auto item = [&](const std::string& example, const Message& meaning) {
        return fmt::format("  {} {}", padded(example, 27), language.words(meaning));
    };
    return {R"(    _+_)",
            R"(   (\|/)    )" + language.words(say::menu_version(program_name, program_version())),
            R"(    )_(     )" + language.words(say::menu_question),
            R"(   /___\)",
            language.words(say::menu_start),
            item("learn", say::menu_learn),
            item("quiz", say::menu_quiz),
            item("play", say::menu_play),
            language.words(say::menu_get),
            item("random natural, reset", say::menu_random),
            item("clear", say::menu_clear),
            item(language.words(say::menu_put_example), say::menu_put),
            item("load lesson.kpos", say::menu_load),
            item(language.words(say::menu_move_example), say::menu_move),
            language.words(say::menu_ask),
            item("kingmoves", say::menu_kingmoves),
            item("kingmoves outcome", say::menu_outcome),
            item("attacks, moves, summary", say::menu_attacks),
            item("go movetime 1000", say::menu_go),
            language.words(say::menu_more),
            item("help, legend, about, quit", say::menu_help),
            ""};
}

}  // namespace korol
