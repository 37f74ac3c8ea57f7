#pragma once

#include <atomic>
#include <optional>
#include <set>
#include <string>

#include "engine/chess/material.hpp"
#include "protocol/system/system.hpp"

namespace korol {

/// One file of a Syzygy folder, as it was when it was found.
struct SyzygyTable {
    fs::path path;
    Material material;
    FileStamp stamp;

    /// Nothing unless it is named as "KRPvKR.rtbw" is.
    static std::optional<SyzygyTable> at(const fs::path& path);

    [[nodiscard]] int men() const { return count_men(material); }
    /// Fathom reads the other kind only for the size.
    [[nodiscard]] bool is_probed() const { return path.extension() != ".rtbm"; }
    /// Whole 64-byte blocks, and the checksum.
    [[nodiscard]] bool has_possible_size() const { return stamp.size % 64 == 16 && stamp.size >= 80; }
    [[nodiscard]] bool was_rewritten() const;
    /// Reads all of it. It is false, too, if `stop` is raised.
    [[nodiscard]] bool has_right_checksum(const std::atomic<bool>& stop) const;
};

/// The tables that have passed their checksum, kept in the user's cache. If that cannot be used, they are only checked
/// again.
class SyzygyPasses {
public:
    SyzygyPasses();

    [[nodiscard]] bool has(const SyzygyTable& table) const;
    void add(const SyzygyTable& table);

private:
    fs::path file_;
    std::set<std::string, std::less<>> lines_;
};

}  // namespace korol
