#include "tools/tool/diagnostics.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::tool {

void Diagnostics::refuse(std::string_view file, std::size_t line, const Message& cause) {
    print(language_.words(say::at_line(file, line, cause)));
    count_failure();
    if (strict_) throw StrictStop{};
}

void Diagnostics::repair(std::string_view file, std::size_t line, const Message& note) {
    warn(file, line, note);
    if (strict_) throw StrictStop{};
}

void Diagnostics::report(std::string_view file, const Entry& entry) {
    if (entry.is_refused()) return refuse(file, entry.line, entry.cause);
    for (const Message& note : entry.notes) repair(file, entry.line, note);
}

void Diagnostics::warn(std::string_view file, std::size_t line, const Message& note) {
    print(language_.words(say::at_line(file, line, say::warning(note))));
}

void Diagnostics::warn(const Message& note) { report(say::warning(note)); }

void Diagnostics::report(const Message& message) { print("korol-tool: " + language_.words(message)); }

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
    std::fputs(
        fmt::format("\r{}{}\x1b[K", total == 0 ? "" : bar, language_.words(say::positions_done(positions))).c_str(),
        stderr);
}

}  // namespace korol::tool
