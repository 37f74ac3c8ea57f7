#pragma once

#include <memory>

#include "protocol/streams/byte_source.hpp"
#include "protocol/streams/packer.hpp"

namespace korol::tool {

/// The files in compressed data, as they stream by. Both functions throw `DamagedInput`.
class Archive {
public:
    virtual ~Archive() = default;

    /// Goes on to the next file, and gives its name, or nothing at the end. What is only compressed has an empty name.
    virtual std::optional<std::string> next_member() = 0;
    /// The bytes of that file, as a `ByteSource` gives them.
    virtual std::size_t read(std::span<char> buffer) = 0;
};

/// Null if this build cannot unpack that kind. Otherwise it takes the source.
std::unique_ptr<Archive> open_archive(ByteSource& bytes, const Packer& packer);

/// libarchive never looks at gzip's checksum, so it would pass damaged text as sound. This is zlib, which does.
ByteSource gunzipped(ByteSource bytes);

}  // namespace korol::tool
