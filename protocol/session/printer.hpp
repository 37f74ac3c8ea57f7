#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <vector>

#include "protocol/files/sink.hpp"

namespace korol {

/// The one writer of the engine's output. Lines given together are written together, whole, and at once.
class Printer {
public:
    explicit Printer(Sink& sink) : sink_(sink) {}

    void print(const std::vector<std::string>& lines);
    /// Whether nobody is listening any more.
    [[nodiscard]] bool is_closed() const { return closed_; }

private:
    std::mutex mutex_;
    Sink& sink_;
    std::atomic<bool> closed_ = false;
};

}  // namespace korol
