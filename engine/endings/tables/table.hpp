#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "engine/endings/tables/cache.hpp"
#include "engine/endings/tables/distances.hpp"
#include "engine/endings/tables/layout.hpp"

namespace korol::endings {

/// So many rows are compressed and read together.
inline constexpr std::size_t rows_a_page = 512;
using Page = std::vector<Distances>;

inline std::size_t pages_of(const Layout& layout) { return (layout.rows() + rows_a_page - 1) / rows_a_page; }

/// The slowest win of some rows.
struct LongestWin {
    int plies = 0;
    Setup setup;
    Square black_king{};
};

/// The plies that White needs to win, if it is to move. Black's turn is one move away, so it is not stored.
/// Its pages come into memory as they are needed, and any thread may read or add one.
class Table {
public:
    /// It gets `packed` if no cache has those pages.
    explicit Table(const TableId& id, std::shared_ptr<const std::vector<PackedPage>> packed = nullptr);

    [[nodiscard]] const TableId& id() const { return id_; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::size_t pages() const { return pages_.size(); }
    [[nodiscard]] const std::shared_ptr<const std::vector<PackedPage>>& packed() const { return packed_; }
    /// How much memory it holds.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// Null unless its page is in memory.
    [[nodiscard]] const Distances* row(std::size_t row) const {
        const Distances* first = pages_[row / rows_a_page].rows.load(std::memory_order_acquire);
        return first != nullptr ? first + row % rows_a_page : nullptr;
    }

    [[nodiscard]] Page blank_page(std::size_t number) const {
        return Page(std::min(rows_a_page, layout_.rows() - number * rows_a_page));
    }
    /// Returns how many bytes that has added, which is none if another thread was quicker.
    std::size_t add(std::size_t number, Page page);

    /// It spoils the page.
    [[nodiscard]] PackedPage pack(std::size_t number, Page& page, Cache& cache) const;
    /// Nothing if the page is lost or damaged.
    [[nodiscard]] std::optional<Page> unpack(std::size_t number, Cache& cache) const;

    /// The first of them, if it is longer than `known`.
    [[nodiscard]] LongestWin longest_win(std::size_t number, std::span<const Distances> page,
                                         const LongestWin& known) const;

private:
    struct Slot {
        std::atomic<const Distances*> rows = nullptr;
        Page page;
    };

    TableId id_;
    Layout layout_;
    std::shared_ptr<const std::vector<PackedPage>> packed_;
    std::vector<Slot> pages_;
    std::atomic<std::size_t> bytes_;
};

}  // namespace korol::endings
