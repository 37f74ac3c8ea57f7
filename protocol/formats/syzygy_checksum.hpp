#pragma once

#include <string_view>

namespace korol {

/// A table's checksum is made in chunks of this size, and only a table of one chunk is checked here.
inline constexpr std::size_t syzygy_chunk_size = std::size_t{16} << 20;

/// Whether the last 16 bytes of a Syzygy table are the checksum of the rest. Requires 80 bytes or more.
bool has_right_checksum(std::string_view table);

}  // namespace korol
