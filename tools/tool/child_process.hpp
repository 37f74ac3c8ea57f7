#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "protocol/language/message.hpp"

namespace korol::tool {

/// Another program, with pipes to its standard input and output. It is killed when this goes.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// No shell is involved: the command is cut into words, and quotes hold a word together.
    /// The `arguments` follow as one word each. They hold no quotes.
    ChildProcess(const std::string& command, std::span<const std::string> arguments);
    ~ChildProcess();

    /// If the program has gone, that shows when reading.
    void write(std::string_view text);
    /// Returns 0 once the program's output has ended, and nothing if the deadline passes first.
    std::optional<std::size_t> read(std::span<char> buffer, Deadline deadline);
    /// How it ended, such as "signal 11". Requires that its output has ended.
    Message cause_of_death();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace korol::tool
