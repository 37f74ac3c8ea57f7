#pragma once

#include "protocol/streams/sink.hpp"
#include "protocol/system/temporary_file.hpp"

namespace korol {

/// What becomes of a file that is there already.
enum class Existing : std::uint8_t {
    keep,
    replace,
    /// It is replaced, and no other writer gets a turn from the start, since the new text is made from the old.
    rewrite,
    /// The caller has locked it. It gets the new bytes, and stays the same file.
    overwrite,
};

/// Written whole or not at all: the bytes go to a temporary file beside the target, which `commit` renames. Where a
/// rename would part the target from its other names or its owner, `commit` copies them over it instead.
class SafeFile final : public Sink {
public:
    SafeFile(const fs::path& target, Existing existing);

    void write(std::string_view bytes) override { temporary_.write(bytes); }
    /// Where what has been written can be read, until `commit`.
    const fs::path& draft();
    void commit() override;

private:
    void copy_over_target();

    fs::path target_;
    Existing existing_;
    File lock_;
    TemporaryFile temporary_;
};

/// Opens a file, and waits for its turn to change it. Every writer does, and closing the file ends the turn.
File open_in_turn(const fs::path& path, const char* mode);

/// The absolute path that a name finally leads to, so that writing reaches a link's target and keeps the link. Throws
/// if something is there that is not a regular file, or is read-only.
fs::path writable_target(const fs::path& name);

}  // namespace korol
