#pragma once

#include <chrono>
#include <future>
#include <mutex>
#include <vector>

#include "protocol/formats/syzygy_table.hpp"
#include "protocol/language/error.hpp"

namespace korol {

/// The open Syzygy tables, of which there can be one set. Fathom believes whatever a table says, so positions with
/// some number of men are probed only once every table with up to so many has passed its checksum.
class Tablebases {
public:
    ~Tablebases() { stop_checking(); }

    /// Takes a list of folders, as `SyzygyPath` gives it, and returns why each is left out that cannot be used. The
    /// smaller tables are checked at once, and the rest in the background. No probe may be running.
    std::vector<Error> open(const std::string& folders);
    /// Waits no longer than so.
    [[nodiscard]] bool is_checking(std::chrono::milliseconds patience = {}) const;
    /// Stops using the tables if one is no longer the file that was checked.
    void look_for_changes();

    /// What has happened since this was last called. Any thread may ask.
    struct News {
        Failure damage;
        /// The most men that are now probed, if that has changed.
        std::optional<int> men;
    };
    News take_news();

private:
    /// Goes on through the tables, until the next would take more than so many bytes of reading. Returns whether that
    /// is why it ended.
    bool check(std::uint64_t most_bytes);
    void trust_passed_tables();
    void stop_checking();

    /// The fewest men first.
    std::vector<SyzygyTable> tables_;
    std::size_t passed_ = 0, trusted_ = 0;

    std::atomic<bool> stop_ = false;
    std::future<void> checking_;
    std::mutex news_mutex_;
    News news_;
};

}  // namespace korol
