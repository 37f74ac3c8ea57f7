#pragma once

#include "protocol/formats/position_file.hpp"
#include "tools/tool/invocation.hpp"

namespace korol::tool {

/// The entries of all inputs, one file after another.
class Inputs {
public:
    enum class Wanted : std::uint8_t {
        records,
        positions_only,
        /// Each game once, at its start.
        games,
    };

    explicit Inputs(const Invocation& call, Wanted wanted = Wanted::records);

    /// Any entry at all, unreported. Returns false at the end.
    bool next_entry(Entry& entry);
    /// The next position, after reporting its repairs and whatever was refused before it.
    bool next_position(Entry& entry);

    /// Every position, or the one that `--index` names. A record that cannot be read still counts.
    void for_each_chosen(const std::function<void(const Entry&)>& use);

    /// The file of the last entry, as messages name it. It stays valid.
    [[nodiscard]] std::string_view file() const;
    [[nodiscard]] bool has_read_games() const { return read_games_; }

private:
    const Invocation& call_;
    ReadOptions options_;
    const Format* format_;
    std::vector<std::string> files_;
    std::size_t opened_ = 0;
    bool read_games_ = false;
    File stream_;
    std::optional<PositionFile> current_;
    std::uint64_t total_bytes_ = 0, finished_bytes_ = 0, positions_ = 0;
};

}  // namespace korol::tool
