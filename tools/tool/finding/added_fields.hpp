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
    /// What a command needs besides the position.
    struct Means {
        Variant variant;
        endings::Tables& tables;
        endings::Watch solving;
    };

    /// An unknown name is a usage error. Those of `implied` that it knows are added too.
    explicit AddedFields(const Invocation& call, std::span<const std::string> implied = {});
    /// Those of these keys that it knows, and no others.
    [[nodiscard]] AddedFields only(std::span<const std::string> keys) const;

    static std::vector<std::string_view> known_names();
    static bool knows(std::string_view key);
    [[nodiscard]] const std::vector<std::string_view>& named() const { return named_; }
    [[nodiscard]] bool empty() const { return kinds_.empty(); }
    /// In any letter case.
    [[nodiscard]] bool has(std::string_view key) const;
    /// Whether that key means its field, and not the record's own. The own one yields only to `--add`.
    [[nodiscard]] bool supplies(std::string_view key, const Record& record) const;
    [[nodiscard]] bool needs_comments() const;

    /// Those that it has a value for.
    [[nodiscard]] std::vector<Field> at(const Moment& moment) const;

private:
    void add(std::string_view name);
    void add_known(std::span<const std::string> keys);

    std::vector<const FieldKind*> kinds_;
    std::vector<std::string_view> named_;
    Means means_;
};

/// `--add`.
void declare_added_fields(OptionList& options);

}  // namespace korol::tool
