#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/endings/tables/table_id.hpp"

namespace korol::endings {

/// One page of a table, compressed.
using PackedPage = std::vector<std::byte>;

/// Keeps tables beyond the end of the program. Any thread may call it. It may lose or spoil what it was given.
class Cache {
public:
    virtual ~Cache() = default;

    [[nodiscard]] virtual PackedPage pack(const TableId& id, std::size_t page, std::span<const std::byte> bytes) = 0;
    /// False unless it is exactly what `pack` made of that page of that table.
    [[nodiscard]] virtual bool unpack(const TableId& id, std::size_t page, const PackedPage& packed,
                                      std::span<std::byte> bytes) = 0;

    /// False if it has not kept them.
    virtual bool write(const TableId& id, std::span<const PackedPage> pages) = 0;
    [[nodiscard]] virtual bool has(const TableId& id) = 0;
    [[nodiscard]] virtual PackedPage read(const TableId& id, std::size_t page) = 0;
};

}  // namespace korol::endings
