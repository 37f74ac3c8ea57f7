#pragma once

#include "protocol/streams/sink.hpp"
#include "protocol/system/system.hpp"

namespace korol {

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
