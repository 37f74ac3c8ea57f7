#pragma once

#include "protocol/streams/byte_source.hpp"

namespace korol::tool {

/// libarchive never looks at gzip's checksum, so it would pass damaged text as sound. This is zlib, which does.
ByteSource gunzipped(ByteSource bytes);

}  // namespace korol::tool
