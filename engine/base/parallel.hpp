#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace korol {

/// Runs `work(0)` here and `work(1)` to `work(threads - 1)` beside it, and waits for all. If the system has too few
/// threads to give, the higher numbers are left out. An exception from any of them is thrown again here.
void run_in_parallel(int threads, const std::function<void(int)>& work);

/// Calls `work` once for each index below `count`, on whichever thread is free.
inline void for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    run_in_parallel(threads, [&](int /*thread*/) {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    });
}

}  // namespace korol
