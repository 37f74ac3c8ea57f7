#pragma once

#include "engine/base/checkpoint.hpp"
#include "engine/endings/prober.hpp"
#include "protocol/commands/host.hpp"
#include "protocol/commands/parameters.hpp"
#include "protocol/commands/workspace.hpp"
#include "protocol/language/language.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

/// Is told what share of a long job is done. False breaks the job off.
using JobWatch = std::function<bool(double share)>;
inline const JobWatch unwatched_job = [](double /*share*/) { return true; };

/// All that a command gets. It cannot tell in which form its answer is shown.
struct Call {
    Workspace& workspace;
    const Arguments& arguments;
    /// For repairs and warnings.
    Notes& notes;
    /// The one that answers and moves may be typed in, besides English.
    const Language& language;
    endings::Tables& tables;
    Variant variant = Variant::standard;
    /// May be null.
    Files* files = nullptr;
    /// For a command that may take long.
    const Checkpoint& go_on = no_checkpoint;
    /// For one that may solve an ending.
    const endings::Watch& solving = endings::unwatched;
    const JobWatch& reviewing = unwatched_job;
    /// Somebody is there to be asked before long work that nobody has ordered.
    bool may_ask = false;
    /// May be null.
    Browser* browser = nullptr;

    [[nodiscard]] endings::Prober prober() const { return endings::Prober{tables, solving}; }
};

/// On failure it has changed nothing.
using CommandFunction = Result<Answer>(const Call& call);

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
        /// Its result line when no argument is given, straight from a playable diagram. Where the answer is that quick,
        /// setting up a workspace for it would take most of the time.
        void (*quick_line)(std::string& out, const Diagram& diagram, Notation notation) = nullptr;
        /// `korol-tool draw` can mark its answer. That needs a figure, with no arguments given.
        const SheetWording* sheet = nullptr;
        /// Its report is a `VerdictReport`, whose proof `--to pgn` writes in place of the result.
        bool proofs = false;
        /// It can give outcomes, so the tool takes `--syzygy` and `--ending-men` for it.
        bool outcomes = false;
        /// Where a person types it, this may first refuse what is only a slip of notation.
        Failure (*find_slip)(const Call& call) = nullptr;
        /// Its words are moves or squares, which a learner may type in their own alphabet.
        bool takes_moves = false;
        /// `help` only names it, to fit one screen.
        bool minor = false;
        /// It is there for the board's page, and changes with that. Nobody else is told of it.
        bool for_page = false;
    };

    std::string_view name;
    CommandFunction* function;
    Grade grade;
    Parameters parameters;
    const Phrase<>& summary;
    std::string_view example;
    Offers offers{};

    /// Without `explain` and `json`.
    [[nodiscard]] Parameters own_parameters() const { return parameters.first(parameters.size() - 2); }

    /// Checks the grade first.
    Result<Answer> run(const Call& call) const {
        if (auto failure = call.workspace.require(grade)) return *failure;
        return function(call);
    }
};

std::span<const Command> all_commands();
const Command& command_of(CommandFunction* function);
/// By its name or its alias, in any letter case. Null if there is none.
const Command* command_named(std::string_view name);

}  // namespace korol
