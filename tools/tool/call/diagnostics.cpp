#include "tools/tool/call/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::tool {
namespace {

constexpr std::size_t shown_of_a_kind = 10;

}  // namespace

Diagnostics::~Diagnostics() {
    for (const Kind& kind : kinds_) {
        if (kind.count <= shown_of_a_kind) continue;
        if (kind.count > shown_of_a_kind + 1) report(say::messages_not_shown(kind.count - shown_of_a_kind - 1));
        print(language_->words(kind.last));
    }
    print(conclusion_ ? language_->words(*conclusion_) : "");
}

void Diagnostics::refuse(std::string_view file, std::size_t line, const Message& cause) {
    print_limited(cause, say::at_line(file, line, cause));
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
    print_limited(note, say::at_line(file, line, say::warning(note)));
}

void Diagnostics::warn(const Message& note) { print_limited(note, say::from_tool(say::warning(note))); }

void Diagnostics::report(const Message& message) { print(language_->words(say::from_tool(message))); }

void Diagnostics::print_limited(const Message& cause, const Message& message) {
    auto kind = std::ranges::find(kinds_, &cause.phrase(), &Kind::phrase);
    if (kind == kinds_.end()) kind = kinds_.insert(kind, {&cause.phrase(), 0, {}});
    kind->last = message;
    if (shows_all_ || ++kind->count <= shown_of_a_kind) print(language_->words(message));
}

void Diagnostics::print(std::string_view line) {
    const std::scoped_lock lock{mutex_};
    const std::string text =
        (std::exchange(bar_is_drawn_, false) ? "\r\x1b[K" : "") + printable(line) + (line.empty() ? "" : "\n");
    write_all(stderr, text);
}

bool Diagnostics::claim_bar() {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_drawn_ < std::chrono::milliseconds{150}) return false;
    last_drawn_ = now;
    bar_is_drawn_ = true;
    return true;
}

void Diagnostics::show_status(const Message& status) {
    if (has_bar_) show_long_wait(status);
}

void Diagnostics::show_long_wait(const Message& status) {
    if (!is_terminal_) return;
    const std::scoped_lock lock{mutex_};
    if (claim_bar()) write_all(stderr, fmt::format("\r{}\x1b[K", language_->words(status)));
}

void Diagnostics::show_progress(const Progress& progress) {
    if (!has_bar_) return;
    const std::scoped_lock lock{mutex_};
    if (!claim_bar()) return;

    constexpr int width = 40;
    const auto [done, total, positions] = progress;
    const double share = total == 0 ? 0 : std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
    const std::string bar = fmt::format("[{:.<{}}] {:3.0f}%  ",
                                        std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share);
    write_all(stderr,
              fmt::format("\r{}{}\x1b[K", total == 0 ? "" : bar, language_->words(say::positions_done(positions))));
}

}  // namespace korol::tool
