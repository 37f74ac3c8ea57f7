#pragma once

#include <string_view>

namespace korol {

/// A kind of compressed file.
struct Packer {
    std::string_view name;
    /// The first bytes, in which `?` stands for any.
    std::string_view magic;
    /// What unpacks it to the standard output.
    std::string_view command;
    /// Whether the tool unpacks it itself.
    bool is_read = true;
};

inline constexpr std::size_t longest_magic = 10;

/// Of a file that starts so. Null if it is not compressed.
const Packer* packer_of(std::string_view start);

}  // namespace korol
