#include "protocol/frontends/printer.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/language/error.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {

void Printer::print(const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    const std::string text = fmt::format("{}\n", fmt::join(lines, "\n"));
    const std::scoped_lock lock{mutex_};
    write(text);
}

void Printer::print_status(const std::string& status) {
    const std::scoped_lock lock{mutex_};
    const auto time = std::chrono::steady_clock::now();
    if (time < next_status_) return;
    next_status_ = time + std::chrono::milliseconds{50};
    write(status);
    status_size_ = width_of(status);
}

void Printer::write(const std::string& text) {
    try {
        // Blanks wipe it on any terminal.
        if (status_size_ > 0) sink_.write(fmt::format("\r{:{}}\r", "", std::exchange(status_size_, 0)));
        sink_.write(text);
        sink_.commit();
    } catch (const ClosedPipe&) {
        closed_ = true;
    } catch (const IoError&) {
        closed_ = true;
    }
}

}  // namespace korol
