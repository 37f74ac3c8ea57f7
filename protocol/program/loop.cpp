#include "protocol/program/loop.hpp"

namespace korol {

bool serve(Dispatcher& dispatcher, ByteSource input, const Printer& printer) {
    LineSource lines{std::move(input), max_command_bytes, LineSource::Pace::dialogue};
    while (const auto line = lines.next()) {
        if (printer.is_closed()) {
            dispatcher.stop_searches();
            break;
        }
        const bool spoke_uci = dispatcher.has_heard_uci();
        if (!dispatcher.submit(*line)) break;
        if (spoke_uci && !dispatcher.has_heard_uci()) return true;
    }
    return false;
}

}  // namespace korol
