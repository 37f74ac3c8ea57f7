#pragma once

#include <string>
#include <string_view>

namespace korol {

/// The checksum that ends a Syzygy table, made of all that comes before it.
class SyzygyChecksum {
public:
    static constexpr std::size_t size = 16;
    /// A table is taken in chunks of this size, and then the rest.
    static constexpr std::size_t chunk_size = std::size_t{16} << 20;

    void add_chunk(std::string_view chunk);
    /// As the file has it. Requires a chunk.
    [[nodiscard]] std::string bytes() const;

private:
    std::string chunk_hashes_;
};

}  // namespace korol
