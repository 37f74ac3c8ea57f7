#pragma once

#include <set>

#include "tools/tool/call/invocation.hpp"

namespace korol::tool {

/// `--player`: a whole name, in any letter case, with either colour.
class PlayerFilter {
public:
    explicit PlayerFilter(std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Any thread may ask.
    [[nodiscard]] ByColor<bool> sides_in(const Record& game) const;
    /// Keeps the game's names, if they are among the nearest so far.
    void note_names(const Record& game);
    /// In any of those games.
    [[nodiscard]] bool has_played() const { return has_played_; }
    /// For when no game has matched.
    [[nodiscard]] Message complaint() const;

private:
    std::string name_;
    std::u32string folded_;
    std::set<std::pair<std::size_t, std::string>> nearest_;
    bool has_played_ = false, met_other_encoding_ = false;
};

/// Each `--player` of a call. Without any, everybody is one of them.
class Players {
public:
    explicit Players(const Invocation& call);

    [[nodiscard]] std::span<const PlayerFilter> each() const { return players_; }
    // Any thread may ask these two.
    [[nodiscard]] ByColor<bool> sides_in(const Record& game) const;
    [[nodiscard]] bool take_part_in(const Record& game) const { return sides_in(game) != ByColor<bool>{}; }

    void note_names(const Record& game);
    /// One for each who has been in none of those games.
    [[nodiscard]] Messages complaints() const;

private:
    std::vector<PlayerFilter> players_;
};

}  // namespace korol::tool
