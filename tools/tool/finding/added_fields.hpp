#pragma once

#include "tools/tool/call/invocation.hpp"

namespace korol::tool {

/// One position of an entry.
struct Place {
    Diagram diagram;
    /// How many moves of its game lead to it.
    std::size_t ply = 0;
};

/// A place, and all that its fields need of its game.
struct Moment {
    Diagram diagram;
    /// Nothing if it is no part of a game, or its record knows better.
    std::optional<std::size_t> ply;
    /// The next move, and the comment on that.
    std::optional<Move> played;
    std::string comment;

    /// `comments` are those on the moves of the entry's game, if they are needed.
    static Moment at(const Place& place, const Entry& entry, std::span<const std::string> comments);
};

struct FieldKind;

/// The fields that `--add` names.
class AddedFields {
public:
    /// `implied` are added too, if they are not named. An unknown name is a usage error.
    AddedFields(const Invocation& call, std::span<const std::string_view> implied);

    static std::vector<std::string_view> known_names();
    [[nodiscard]] const std::vector<std::string_view>& named() const { return named_; }
    [[nodiscard]] bool empty() const { return kinds_.empty(); }
    /// In any letter case.
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool needs_comments() const;

    /// Those that it has a value for.
    [[nodiscard]] std::vector<Field> at(const Moment& moment) const;

private:
    void add(std::string_view name);

    std::vector<const FieldKind*> kinds_;
    std::vector<std::string_view> named_;
    Variant variant_;
    endings::Tables& tables_;
    endings::Watch solving_;
};

}  // namespace korol::tool
