#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "engine/base/parallel.hpp"

namespace korol::tool {

/// Works on batches in parallel, yet fills and drains them one at a time and in the same order. Each thread reuses
/// one batch, so memory is bounded. `fill(batch, size)` returns false once there is nothing to put in.
template <class Batch, class Fill, class Work, class Drain>
void run_pipeline(int threads, Fill fill, Work work, Drain drain) {
    std::mutex filling;
    std::mutex draining;
    std::condition_variable turn_changed;
    std::size_t filled = 0;
    std::size_t drained = 0;
    std::atomic<bool> failed = false;

    const auto run_batches = [&] {
        Batch batch;
        // Batches grow until the work in one outweighs handing it over.
        for (std::size_t size = 1; !failed;) {
            std::unique_lock fill_lock{filling};
            if (!fill(batch, size)) return;
            const std::size_t number = filled++;
            fill_lock.unlock();

            const auto start = std::chrono::steady_clock::now();
            work(batch);
            if (std::chrono::steady_clock::now() - start < std::chrono::milliseconds{20})
                size = std::min<std::size_t>(2 * size, 512);

            std::unique_lock drain_lock{draining};
            turn_changed.wait(drain_lock, [&] { return drained == number || failed; });
            if (failed) return;
            drain(batch);
            ++drained;
            turn_changed.notify_all();
        }
    };
    run_in_parallel(threads, [&](int /*thread*/) {
        try {
            run_batches();
        } catch (...) {
            const std::scoped_lock lock{draining};
            failed = true;
            turn_changed.notify_all();
            throw;
        }
    });
}

}  // namespace korol::tool
