#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/base/checkpoint.hpp"
#include "engine/endings/tables.hpp"
#include "protocol/commands/parameters.hpp"
#include "protocol/commands/workspace.hpp"
#include "protocol/language/language.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/render/figure.hpp"

namespace korol {

/// An answer as data, before it is put into words and laid out. Reusing one reuses its memory.
struct Reply {
    Notes notes;
    std::optional<Figure> figure;
    Messages sentences;
    /// One line for a script, the same in every language. A person sees it only if there are no sentences.
    std::string result;

    void clear() {
        notes.clear();
        figure.reset();
        sentences.clear();
        result.clear();
    }
};

struct Call {
    Workspace& workspace;
    const Arguments& arguments;
    /// The one that answers and moves may be typed in, besides English.
    const Language& language;
    bool for_person = false;
    Variant variant = Variant::standard;
    /// For a command that may take long.
    const Checkpoint& go_on = no_checkpoint;
    /// For one that may solve an ending.
    const endings::Watch& solving = endings::unwatched;

    [[nodiscard]] bool wants_json() const { return arguments.has(arg::json); }
    [[nodiscard]] bool wants_sentences() const { return arguments.has(arg::explain) || (for_person && !wants_json()); }
    [[nodiscard]] Notation notation() const { return notation_for(variant, for_person && !wants_json()); }
};

/// On failure it has changed nothing.
using CommandFunction = Failure(const Call& call, Reply& reply);
/// Finds the moves that lead from the start position to the one that is asked about.
using GameFunction = Result<std::vector<Move>>(const Call& call);

/// The words round the diagrams, where a command's question is set on paper.
struct SheetWording {
    const Phrase<>& title;
    const Phrase<>& task;
    const Phrase<>& key;
};

/// One row of the table from which both programs take their commands and their help.
struct Command {
    /// What the command offers beyond its reply in the engine. Callers ask this, and never look at the name.
    struct Offers {
        /// Another word for it.
        std::string_view alias{};
        /// `korol-tool` runs it over files, as a subcommand of the same name.
        bool bulk = false;
        /// `korol-tool draw` can mark its answer. That needs a figure, with no arguments given.
        const SheetWording* sheet = nullptr;
        /// In bulk, `--to pgn` writes this game in place of the result.
        GameFunction* game = nullptr;
        /// It can give outcomes, so the tool takes `--syzygy` for it.
        bool outcomes = false;
        /// `help` only names it, to fit one screen.
        bool minor = false;
    };

    std::string_view name;
    CommandFunction* function;
    Grade grade;
    Parameters parameters;
    const Phrase<>& summary;
    std::string_view example;
    Offers offers{};

    /// Checks the grade first.
    Failure run(const Call& call, Reply& reply) const {
        if (auto failure = call.workspace.require(grade)) return failure;
        Failure failure = function(call, reply);
        if (reply.figure) reply.figure->view = call.workspace.view;
        return failure;
    }
};

std::span<const Command> all_commands();
const Command& command_of(CommandFunction* function);
/// By its name or its alias, in any letter case. Null if there is none.
const Command* command_named(std::string_view name);

}  // namespace korol
