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

class StandardOutput final : public Sink {
public:
    /// On a terminal, the control characters in users' text are spelled out. Trusted text may hold colours.
    enum class Text : std::uint8_t { users, trusted };

    explicit StandardOutput(Text text = Text::users) : guarded_(text == Text::users && is_terminal(stdout)) {}

    void write(std::string_view bytes) override;
    void commit() override;

private:
    bool guarded_;
};

/// A file with a fresh name, which is removed again unless it has been renamed.
class TemporaryFile {
public:
    /// `shown_as` is what messages call it.
    TemporaryFile(const fs::path& folder, Message shown_as);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    void write(std::string_view bytes);
    /// Turns from writing to reading.
    void rewind();
    /// Returns false at the end of the file.
    bool read(std::span<char> bytes);
    /// Puts it all on the disk and closes the file.
    const fs::path& finish();

private:
    fs::path path_;
    Message shown_as_;
    File file_;
};

enum class Existing : std::uint8_t { keep, replace };

/// Written whole or not at all: the bytes go to a temporary file beside the target, which `commit` renames.
class SafeFile final : public Sink {
public:
    SafeFile(const fs::path& target, Existing existing);

    void write(std::string_view bytes) override { temporary_.write(bytes); }
    void commit() override;

private:
    fs::path target_;
    Existing existing_;
    TemporaryFile temporary_;
};

/// The absolute path that a name finally leads to, so that writing replaces a link's target and not the link.
fs::path resolved(const fs::path& path);

}  // namespace korol
