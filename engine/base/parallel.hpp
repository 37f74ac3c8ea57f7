#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace korol {

// For the words of a table that threads share without locks.
template <class Word>
Word load_relaxed(Word& word) {
    return std::atomic_ref{word}.load(std::memory_order_relaxed);
}

template <class Word>
void store_relaxed(Word& word, Word value) {
    std::atomic_ref{word}.store(value, std::memory_order_relaxed);
}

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
