#include "protocol/uci/loop.hpp"

namespace korol {

void serve(Dispatcher& dispatcher, ByteSource input, const Printer& printer) {
    LineSource lines{std::move(input), max_command_bytes, LineSource::Pace::dialogue};
    while (const auto line = lines.next()) {
        if (printer.is_closed()) return dispatcher.stop_searches();
        if (!dispatcher.submit(*line)) return;
    }
}

}  // namespace korol
