#pragma once

#include "protocol/streams/sink.hpp"
#include "protocol/system/system.hpp"

namespace korol {

/// A file with a fresh name, which is removed again unless it has been renamed.
class TemporaryFile final : public Spool {
public:
    /// `shown_as` is what messages call it.
    TemporaryFile(const fs::path& folder, Message shown_as);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() override;

    [[nodiscard]] const fs::path& path() const { return path_; }
    [[nodiscard]] std::FILE* stream() const { return file_.get(); }

    void write(std::string_view bytes) override;
    void rewind() override;
    bool read(std::span<char> bytes) override;
    /// Puts it all on the disk and closes the file.
    void finish();
    /// While it holds the only copy of something, nothing removes it.
    void set_precious(bool precious);

    /// From now on, Ctrl-C and other requests to end remove all temporary files first.
    static void remove_all_on_signals();

private:
    struct Listing;

    fs::path path_;
    Message shown_as_;
    File file_;
    Listing* listing_;
    bool precious_ = false;
};

}  // namespace korol
