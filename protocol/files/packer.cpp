#include "protocol/files/packer.hpp"

#include <algorithm>
#include <array>

namespace korol {

const Packer* packer_of(std::string_view start) {
    static constexpr std::array<Packer, 9> packers{{{"gzip", "\x1F\x8B", "gzip -dc"},
                                                    {"zstd", "\x28\xB5\x2F\xFD", "zstd -dc"},
                                                    // A frame to skip, with which pzstd starts.
                                                    {"zstd", "?\x2A\x4D\x18", "zstd -dc"},
                                                    {"bzip2", "BZh?1AY&SY", "bzip2 -dc"},
                                                    {"bzip2", "BZh?\x17\x72\x45\x38", "bzip2 -dc"},
                                                    {"xz", "\xFD\x37zXZ", "xz -dc"},
                                                    {"7-Zip", "7z\xBC\xAF", "7z e -so"},
                                                    {"zip", "PK\x03\x04", "unzip -p"},
                                                    {"zip", "PK\x05\x06", "unzip -p"}}};
    const auto* found = std::ranges::find_if(packers, [&](const Packer& packer) {
        return std::ranges::equal(packer.magic, start.substr(0, packer.magic.size()),
                                  [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
    });
    return found == packers.end() ? nullptr : found;
}

}  // namespace korol
