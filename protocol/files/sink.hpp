#pragma once

#include <string>
#include <string_view>

#include "protocol/files/system.hpp"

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

/// A pipe, a device or the like, which has no contents to lose.
class StreamSink : public Sink {
public:
    /// On a terminal, the control characters in users' text are spelled out. Trusted text may hold colours.
    enum class Text : std::uint8_t { users, trusted };

    StreamSink(File file, Message name, Text text = Text::users);

    void write(std::string_view bytes) override;
    void commit() override;

private:
    File file_;
    Message name_;
    bool guarded_;
};

class StandardOutput final : public StreamSink {
public:
    explicit StandardOutput(Text text = Text::users);
};

/// Whether the path leads to something that a `StreamSink` should write to.
bool is_stream(const fs::path& path);

}  // namespace korol
