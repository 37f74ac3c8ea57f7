#pragma once

#include <cstdint>

namespace korol {

/// How `KQkq` are read. A Shredder letter that names a rook's file means Chess960 in any case.
enum class Variant : std::uint8_t { standard, chess960 };

constexpr Variant variant_for(bool chess960) { return chess960 ? Variant::chess960 : Variant::standard; }

}  // namespace korol
