#include "protocol/session/printer.hpp"

#include <fmt/format.h>

#include "protocol/language/error.hpp"

namespace korol {

void Printer::print(const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    const std::string text = fmt::format("{}\n", fmt::join(lines, "\n"));
    const std::scoped_lock lock{mutex_};
    try {
        sink_.write(text);
        sink_.commit();
    } catch (const ClosedPipe&) {
        closed_ = true;
    } catch (const IoError&) {
        closed_ = true;
    }
}

}  // namespace korol
