#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <string>
#include <vector>

#include "protocol/streams/sink.hpp"

namespace korol {

/// The one writer of the engine's output. Lines given together are written together, whole, and at once.
class Printer {
public:
    explicit Printer(Sink& sink) : sink_(sink) {}

    void print(const std::vector<std::string>& lines);
    /// A line for a terminal, which the next output wipes. It is skipped if the last has only just been shown.
    void print_status(const std::string& status);
    /// Whether nobody is listening any more.
    [[nodiscard]] bool is_closed() const { return closed_; }

private:
    void write(const std::string& text);

    std::mutex mutex_;
    Sink& sink_;
    std::size_t status_size_ = 0;
    std::chrono::steady_clock::time_point next_status_{};
    std::atomic<bool> closed_ = false;
};

}  // namespace korol
