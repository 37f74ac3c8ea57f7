#pragma once

#include <atomic>
#include <chrono>

#include "engine/base/wakeup.hpp"

namespace korol {

using Milliseconds = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

inline Instant now() { return std::chrono::steady_clock::now(); }

/// How other threads steer one search. It exists before the search starts, so no signal is lost to a race.
class StopSignal {
public:
    explicit StopSignal(bool ponder = false) : pondering_(ponder) {}

    void stop() {
        stopped_ = true;
        wakeup_.wake_all();
    }
    void ponder_hit() {
        if (!pondering_) return;
        hit_at_ = now();
        pondering_ = false;
        wakeup_.wake_all();
    }

    [[nodiscard]] const std::atomic<bool>& stopped() const { return stopped_; }
    [[nodiscard]] bool pondering() const { return pondering_; }
    [[nodiscard]] Instant ponder_hit_at() const { return hit_at_; }

    /// Sleeps for as long as the answer has to be held back.
    void hold(bool until_stopped) const {
        wakeup_.sleep_until([&] { return stopped_ || (!until_stopped && !pondering_); });
    }

private:
    std::atomic<bool> stopped_ = false;
    std::atomic<bool> pondering_;
    std::atomic<Instant> hit_at_{Instant{}};
    Wakeup wakeup_;
};

}  // namespace korol
