#pragma once

#include <map>
#include <mutex>

#include "protocol/commands/host.hpp"
#include "protocol/system/system.hpp"

namespace korol {

/// The solved tables in a folder, which other processes may share. Each side of an ending has a file:
///
///     header     the format's version and the file's name
///     directory  for each placing of the pawns, where its record starts, or 0
///     records    each has its place in the directory, the offsets of its pages and of its end, and the pages
///
/// A page is a Zstandard frame with a checksum, and says itself which page of which table it is. So nothing else in the
/// file has to be believed, and a reader needs no lock. Numbers are little-endian, with 32 bits.
class EndingCache final : public EndingFolder {
public:
    /// To stay within so many megabytes, it removes the files that have been idle longest.
    void choose(const std::string& typed, int megabytes) override;
    Failure take_failure() override;

    endings::PackedPage pack(const endings::TableId& id, std::size_t page, std::span<const std::byte> bytes) override;
    bool unpack(const endings::TableId& id, std::size_t page, const endings::PackedPage& packed,
                std::span<std::byte> bytes) override;

    bool write(const endings::TableId& id, std::span<const endings::PackedPage> pages) override;
    bool has(const endings::TableId& id) override;
    endings::PackedPage read(const endings::TableId& id, std::size_t page) override;

private:
    /// Null unless it is a regular file, since opening a pipe or a device could block for ever.
    [[nodiscard]] File open_to_read(const std::string& name) const;
    void add_record(const endings::TableId& id, std::span<const endings::PackedPage> pages);
    void make_room(std::uint64_t bytes, const fs::path& growing);
    void mark_as_used(const fs::path& path);

    /// The user may have no cache.
    std::optional<fs::path> folder_;
    std::uint64_t limit_ = 0;

    std::mutex mutex_;
    /// When each file was last marked.
    std::map<fs::path, fs::file_time_type> used_;
    /// So much may be written before the folder is measured again.
    std::uint64_t allowance_ = 0;
    Failure failure_;
};

}  // namespace korol
