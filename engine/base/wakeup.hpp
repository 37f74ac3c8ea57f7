#pragma once

#include <concepts>
#include <condition_variable>
#include <mutex>

namespace korol {

/// Lets threads sleep until another has changed some atomics.
/// `std::atomic::wait` will not do: where there is no futex, as on Windows, GCC 12's library loses wake-ups.
class Wakeup {
public:
    void sleep_until(std::predicate auto is_due) const {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, is_due);
    }

    /// Call it after the change. The lock keeps it from falling between a sleeper's look and its sleep.
    void wake_all() {
        const std::scoped_lock lock{mutex_};
        changed_.notify_all();
    }

private:
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
};

}  // namespace korol
