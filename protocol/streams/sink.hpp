#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "protocol/language/error.hpp"

namespace korol {

/// Where output goes. A failed write throws.
class Sink {
public:
    virtual ~Sink() = default;
    virtual void write(std::string_view bytes) = 0;
    /// Until this is called, the output may not have arrived.
    virtual void commit() {}
};

class StringSink final : public Sink {
public:
    void write(std::string_view bytes) override { text += bytes; }

    std::string text;
};

/// Whoever was reading the output has gone, as `head` does. That is no error.
struct ClosedPipe {};

/// Output that has to wait for its turn. It is written, and then read back.
class Spool : public Sink {
public:
    virtual void rewind() = 0;
    /// Returns false at the end.
    virtual bool read(std::span<char> bytes) = 0;

    /// The first `size` bytes.
    void copy_to(Sink& sink, std::size_t size) {
        rewind();
        for (std::string block; size > 0; size -= block.size()) {
            block.resize(std::min<std::size_t>(size, 1 << 16));
            read(block);
            sink.write(block);
        }
    }
};

/// Where there are files, it is a temporary one, so that it takes no memory. `name` is for messages.
std::unique_ptr<Spool> make_spool(const Message& name);

}  // namespace korol
