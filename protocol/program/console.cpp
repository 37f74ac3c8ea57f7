#include "protocol/program/console.hpp"

#include <fmt/format.h>

#include <csignal>

#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/program/line_editor.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// The first screen.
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

std::atomic<bool> interrupted = false;

/// Ctrl-C raises the flag, and breaks off a read instead of restarting it.
void catch_interrupts() {
#ifdef _WIN32
    std::signal(SIGINT, [](int) {
        interrupted = true;
        catch_interrupts();
    });
#else
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted = true; };
    sigaction(SIGINT, &action, nullptr);
#endif
}

/// Until the answer is complete, Ctrl-C stands for `stop`.
void await(Dispatcher& dispatcher, Printer& printer) {
    while (!dispatcher.is_idle(Milliseconds{20})) {
        if (!interrupted.exchange(false)) continue;
        printer.print({""});
        dispatcher.stop_searches();
    }
}

}  // namespace

bool run_console(Dispatcher& dispatcher, const ConsoleFrontend& frontend, Printer& printer) {
    catch_interrupts();
    await(dispatcher, printer);
    printer.print(menu_text(frontend.language()));
    while (!dispatcher.has_heard_uci()) {
        const auto line = prompt_for_line("korol> ");
        const bool cancelled = interrupted.exchange(false);
        if (!line) {
            printer.print({""});
            if (cancelled) continue;
            return false;
        }
        if (!dispatcher.submit({.text = *line, .too_long = line->size() > max_command_bytes})) return false;
        await(dispatcher, printer);
    }
    std::signal(SIGINT, SIG_DFL);
    return true;
}

}  // namespace korol
