#include "tools/tool/diagnostics.hpp"

#include "protocol/text/unicode.hpp"

namespace korol::tool {

void Diagnostics::refuse(std::string_view file, std::size_t line, std::string_view cause) {
    print(fmt::format("{}:{}: {}", file, line, cause));
    count_failure();
    if (strict_) throw StrictStop{};
}

void Diagnostics::repair(std::string_view file, std::size_t line, std::string_view note) {
    warn(file, line, note);
    if (strict_) throw StrictStop{};
}

void Diagnostics::report(std::string_view file, const Entry& entry) {
    if (entry.is_refused()) return refuse(file, entry.line, entry.cause);
    for (const std::string& note : entry.notes) repair(file, entry.line, note);
}

void Diagnostics::warn(std::string_view file, std::size_t line, std::string_view note) {
    print(fmt::format("{}:{}: warning: {}", file, line, note));
}

void Diagnostics::say(std::string_view message) {
    print(message.empty() ? "" : fmt::format("korol-tool: {}", message));
}

void Diagnostics::print(std::string_view line) {
    const std::scoped_lock lock{mutex_};
    const std::string text =
        (std::exchange(bar_is_drawn_, false) ? "\r\x1b[K" : "") + printable(line) + (line.empty() ? "" : "\n");
    std::fputs(text.c_str(), stderr);
}

void Diagnostics::show_progress(std::uint64_t done, std::uint64_t total, std::uint64_t positions) {
    if (!has_bar_) return;
    const std::scoped_lock lock{mutex_};
    const auto now = std::chrono::steady_clock::now();
    if (now - last_drawn_ < std::chrono::milliseconds{150}) return;
    last_drawn_ = now;
    bar_is_drawn_ = true;

    constexpr int width = 40;
    const double share = total == 0 ? 0 : std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
    const std::string bar = fmt::format("[{:.<{}}] {:3.0f}%  ",
                                        std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share);
    std::fputs(fmt::format("\r{}{} positions\x1b[K", total == 0 ? "" : bar, positions).c_str(), stderr);
}

}  // namespace korol::tool
