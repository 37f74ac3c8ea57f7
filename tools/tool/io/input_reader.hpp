#pragma once

#include "protocol/formats/position_file.hpp"
#include "tools/tool/call/invocation.hpp"
#include "tools/tool/io/archive.hpp"

namespace korol::tool {

/// The entries of one operand: a file, the files in an archive, or a FEN.
class InputReader {
public:
    /// A null format is detected. The operand and the options must outlive it.
    InputReader(const Operand& operand, const Format* format, const ReadOptions& options);
    InputReader(const InputReader&) = delete;
    InputReader& operator=(const InputReader&) = delete;

    /// Returns false at the end, and from then on.
    bool next(Entry& entry);

    /// Of the last entry's file, as messages give it.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// About how much of the operand has gone into entries.
    [[nodiscard]] std::uint64_t bytes_done() const;

private:
    bool open_next_member();
    /// Returns whether there is anything to say.
    bool sum_up_archive(Entry& entry);

    const Format* format_;
    const ReadOptions& options_;
    std::string own_name_, name_;
    File stream_;
    /// In all, and before the present file.
    std::uint64_t bytes_read_ = 0, bytes_before_file_ = 0;
    std::unique_ptr<Archive> archive_;
    std::optional<PositionFile> file_;

    // Of an archive.
    bool has_positions_ = false;
    std::size_t skipped_ = 0;
    std::string first_skipped_;
    Failure damage_;
};

}  // namespace korol::tool
