#include "protocol/streams/packer.hpp"

#include <algorithm>
#include <array>

namespace korol {

const Packer* packer_of(std::string_view start) {
    static constexpr auto packers = std::to_array<Packer>({{"gzip", "\x1F\x8B", "gzip -dc"},
                                                           {"zstd", "\x28\xB5\x2F\xFD", "zstd -dc --long=31"},
                                                           // A frame to skip, with which pzstd starts.
                                                           {"zstd", "?\x2A\x4D\x18", "zstd -dc --long=31"},
                                                           {"bzip2", "BZh?1AY&SY", "bzip2 -dc"},
                                                           {"bzip2", "BZh?\x17\x72\x45\x38", "bzip2 -dc"},
                                                           {"xz", "\xFD\x37zXZ", "xz -dc"},
                                                           {"lz4", "\x04\x22\x4D\x18", "lz4 -dc"},
                                                           {"zip", "PK\x03\x04", "unzip -p"},
                                                           {"zip", "PK\x05\x06", "unzip -p"},
                                                           {"lz4", "\x02\x21\x4C\x18", "lz4 -dc", false},
                                                           {"7-Zip", "7z\xBC\xAF", "7z e -so", false},
                                                           {"RAR", "Rar!\x1A\x07", "unrar p -inul", false},
                                                           {"lzip", "LZIP\x01", "lzip -dc", false},
                                                           {"lzma", {"\x5D\0\0", 3}, "xz -dc", false},
                                                           {"compress", "\x1F\x9D", "gzip -dc", false}});
    for (const Packer& packer : packers) {
        if (std::ranges::equal(packer.magic, start.substr(0, packer.magic.size()),
                               [](char wanted, char byte) { return wanted == '?' || wanted == byte; }))
            return &packer;
    }
    return nullptr;
}

}  // namespace korol
