#include "protocol/program/console.hpp"

#include <csignal>

#include "protocol/program/line_editor.hpp"
#include "protocol/program/menu.hpp"

namespace korol {
namespace {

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

bool run_console(Session& session, Dispatcher& dispatcher, ConsoleFrontend& frontend, Printer& printer,
                 std::string_view first_command) {
    catch_interrupts();
    await(dispatcher, printer);
    printer.print(menu_text(session.workspace().memory.profile(), frontend.language()));
    frontend.note({}, session.take_opening_notes());
    if (!first_command.empty()) dispatcher.submit({.text = first_command});
    await(dispatcher, printer);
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
