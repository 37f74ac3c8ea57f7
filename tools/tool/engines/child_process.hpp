#pragma once

#include <chrono>
#include <memory>

#include "protocol/streams/line_source.hpp"

namespace korol::tool {

/// Another program, whose lines are waited for only so long. When this goes, it is killed with all that it has started.
class ChildProcess {
public:
    /// No shell is involved: the command is cut into words, and quotes hold a word together. The `arguments` follow as
    /// one word each.
    explicit ChildProcess(const std::string& command, std::span<const std::string> arguments = {});
    ~ChildProcess();

    /// Sends the text, and starts the clock for the answer. If the program has gone, that shows when reading.
    void ask(std::string_view text, std::chrono::seconds patience);
    /// Trimmed. Nothing once the output has ended or the time is up.
    std::optional<std::string_view> next_line();

    [[nodiscard]] bool has_timed_out() const { return timed_out_; }
    /// Why no more lines come: a hang, a crash, or an exit.
    Error why_silent();

private:
    struct Handles;

    std::size_t read(std::span<char> buffer);

    std::unique_ptr<Handles> handles_;
    LineSource lines_{[this](std::span<char> buffer) { return read(buffer); }, 1 << 16, LineSource::Pace::dialogue};
    std::chrono::seconds patience_{};
    std::chrono::steady_clock::time_point deadline_;
    bool timed_out_ = false;
};

}  // namespace korol::tool
