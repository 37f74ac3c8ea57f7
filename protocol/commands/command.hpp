#pragma once

#include <span>
#include <string>
#include <vector>

#include "protocol/commands/arguments.hpp"
#include "protocol/commands/workspace.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/render/figure.hpp"

namespace korol {

/// An answer, before it is laid out for a script or a person. Reusing one reuses its memory.
struct Reply {
    Notes notes;
    std::optional<Figure> figure;
    std::vector<std::string> sentences;
    /// One line for a script. A person sees it only if there are no sentences.
    std::string result;
    /// A game that reaches the position, for those who can write one out.
    std::optional<std::vector<Move>> proof;

    void clear() {
        proof.reset();
        notes.clear();
        figure.reset();
        sentences.clear();
        result.clear();
    }
};

struct Call {
    Workspace& workspace;
    const Arguments& arguments;
    bool for_person = false;
    Variant variant = Variant::standard;
    /// Which of a seed's random positions is meant.
    std::uint64_t draw_number = 0;

    [[nodiscard]] bool wants_json() const { return arguments.has("json"); }
    [[nodiscard]] bool wants_sentences() const { return arguments.has("explain") || (for_person && !wants_json()); }
    [[nodiscard]] Notation notation() const { return notation_for(variant, for_person && !wants_json()); }
};

/// One row of the table from which both programs take their commands and their help.
struct Command {
    /// Analysis commands are those that the tool also runs over files.
    enum class Group : std::uint8_t { analysis, view, setup };

    std::string_view name;
    Group group;
    Grade grade;
    std::span<const Parameter> parameters;
    /// On failure it has changed nothing.
    Failure (*function)(const Call& call, Reply& reply);
    std::string_view summary;
    std::string_view example;

    /// Checks the grade first.
    Failure run(const Call& call, Reply& reply) const {
        if (auto failure = call.workspace.require(grade)) return failure;
        return function(call, reply);
    }
};

std::span<const Command> all_commands();
/// In any letter case. Null if there is none.
const Command* command_named(std::string_view name);

}  // namespace korol
