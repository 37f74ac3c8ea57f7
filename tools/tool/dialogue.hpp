#pragma once

#include "protocol/files/line_source.hpp"
#include "protocol/language/error.hpp"
#include "tools/tool/child_process.hpp"

namespace korol::tool {

/// Another program, whose lines are waited for only so long.
class Dialogue {
public:
    explicit Dialogue(const std::string& command, std::span<const std::string> arguments = {});
    Dialogue(const Dialogue&) = delete;
    Dialogue& operator=(const Dialogue&) = delete;

    /// Sends the text, and starts the clock for the answer.
    void ask(std::string_view text, std::chrono::seconds patience);
    /// Trimmed. Nothing once the output has ended or the time is up.
    std::optional<std::string_view> next_line();

    [[nodiscard]] bool has_timed_out() const { return timed_out_; }
    /// Why no more lines come: a hang, a crash, or an exit.
    Error why_silent();

private:
    ChildProcess process_;
    LineSource lines_;
    std::chrono::seconds patience_{};
    ChildProcess::Deadline deadline_;
    bool timed_out_ = false;
};

}  // namespace korol::tool
