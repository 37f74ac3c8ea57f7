#include "tools/tool/dialogue.hpp"

#include <mutex>

#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

/// Two programs that start at once could inherit each other's pipes.
ChildProcess start_alone(const std::string& command, std::span<const std::string> arguments) {
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    return {command, arguments};
}

}  // namespace

Dialogue::Dialogue(const std::string& command, std::span<const std::string> arguments)
    : process_(start_alone(command, arguments)),
      lines_(
          [this](std::span<char> buffer) {
              const auto count = process_.read(buffer, deadline_);
              timed_out_ = !count;
              return count.value_or(0);
          },
          std::size_t{1} << 16, LineSource::Pace::dialogue) {}

void Dialogue::ask(std::string_view text, std::chrono::seconds patience) {
    patience_ = patience;
    deadline_ = std::chrono::steady_clock::now() + patience;
    if (!text.empty()) process_.write(text);
}

std::optional<std::string_view> Dialogue::next_line() {
    const auto line = lines_.next();
    return line ? std::optional{trim(line->text)} : std::nullopt;
}

Error Dialogue::why_silent() {
    if (timed_out_) return fail(say::engine_hung(patience_.count()));
    return fail(say::engine_crashed(process_.cause_of_death()));
}

}  // namespace korol::tool
