#pragma once

#include <future>
#include <mutex>
#include <vector>

#include "protocol/commands/host.hpp"
#include "protocol/system/syzygy_table.hpp"

namespace korol {

/// The open Syzygy tables, of which there can be one set. Fathom believes whatever a table says, so positions with
/// some number of men are probed only once every table with up to so many has passed its checksum.
class SyzygyFolders final : public Tablebases {
public:
    ~SyzygyFolders() override { stop_checking(); }

    /// The smaller tables are checked at once, and the rest in the background.
    std::vector<Error> open(const std::string& folders) override;
    [[nodiscard]] bool is_checking(std::chrono::milliseconds patience) const override;
    void look_for_changes() override;
    News take_news() override;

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
