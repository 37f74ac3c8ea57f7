#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

#include "engine/base/parallel.hpp"

namespace korol::tool {

/// Works on batches in parallel, yet fills and drains them one at a time and in the same order. They are reused in a
/// ring, so memory is bounded, and a slow one holds the others up only when the ring is full.
///
/// `fill(batch, size)` returns false once there is nothing to put in, and `drain(batch)` once it wants no more.
/// `work(batch, thread)` is told the number of its thread.
template <class Batch, class Fill, class Work, class Drain>
void run_pipeline(int threads, Fill fill, Work work, Drain drain) {
    struct Slot {
        Batch batch;
        bool is_done = false;
    };
    std::vector<Slot> ring(4 * threads - 3);
    // One thread hands nothing over, and is faster with batches that fit its cache.
    const std::size_t largest = threads == 1 ? 32 : 4096;
    std::mutex filling;
    std::size_t filled = 0;

    // The mutex guards these and `is_done`.
    std::mutex mutex;
    std::condition_variable has_room;
    std::size_t drained = 0;
    bool is_draining = false;
    bool has_ended = false;

    const auto fill_next = [&](std::size_t size) -> Slot* {
        const std::scoped_lock fill_lock{filling};
        std::unique_lock lock{mutex};
        has_room.wait(lock, [&] { return has_ended || filled - drained < ring.size(); });
        if (has_ended) return nullptr;
        lock.unlock();
        Slot& slot = ring[filled % ring.size()];
        if (!fill(slot.batch, size)) return nullptr;
        ++filled;
        return &slot;
    };
    // Whoever finds nobody draining drains all that is due.
    const auto hand_in = [&](Slot& finished) {
        std::unique_lock lock{mutex};
        finished.is_done = true;
        if (std::exchange(is_draining, true)) return;
        while (!has_ended && std::exchange(ring[drained % ring.size()].is_done, false)) {
            Batch& due = ring[drained % ring.size()].batch;
            lock.unlock();
            const bool goes_on = drain(due);
            lock.lock();
            has_ended |= !goes_on;
            ++drained;
            has_room.notify_all();
        }
        is_draining = false;
    };

    run_in_parallel(threads, [&](int thread) {
        try {
            for (std::size_t size = 1; Slot* slot = fill_next(size);) {
                const auto start = std::chrono::steady_clock::now();
                work(slot->batch, thread);
                // Batches grow until the work in one outweighs handing it over.
                const bool was_quick = std::chrono::steady_clock::now() - start < std::chrono::milliseconds{1};
                size = std::clamp<std::size_t>(was_quick ? 2 * size : size / 2, 1, largest);
                hand_in(*slot);
            }
        } catch (...) {
            const std::scoped_lock lock{mutex};
            has_ended = true;
            has_room.notify_all();
            throw;
        }
    });
}

}  // namespace korol::tool
