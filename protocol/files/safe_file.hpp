#pragma once

#include "protocol/files/sink.hpp"
#include "protocol/files/temporary_file.hpp"

namespace korol {

/// What becomes of a file that is there already.
enum class Existing : std::uint8_t {
    keep,
    replace,
    /// Gets the new bytes, and stays the same file for whoever has it open.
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
    TemporaryFile temporary_;
};

/// The absolute path that a name finally leads to, so that writing reaches a link's target and keeps the link. Throws
/// if something is there that is not a regular file, or is read-only.
fs::path writable_target(const fs::path& name);

}  // namespace korol
