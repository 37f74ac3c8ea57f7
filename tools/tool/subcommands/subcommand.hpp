#pragma once

#include "protocol/language/phrases/tool.hpp"
#include "tools/tool/call/invocation.hpp"

namespace korol::tool {

/// What follows a subcommand's name, options aside.
struct Operands {
    std::string_view usage;
    std::size_t fewest, most;
    /// Each `--fen` is one of them.
    bool takes_fens = false;
    const Phrase<Text>* missing = &say::file_missing;

    static const Operands none, file, games, chats, inputs, any_inputs, endings;
};
inline constexpr Operands Operands::none{"", 0, 0}, Operands::file{"FILE", 1, 1},
    Operands::games{"PGN...", 1, SIZE_MAX}, Operands::chats{"IN...", 1, SIZE_MAX},
    Operands::inputs{"IN...", 1, SIZE_MAX, true}, Operands::any_inputs{"[IN...]", 0, SIZE_MAX, true},
    Operands::endings{"MATERIAL...|all", 1, SIZE_MAX, false, &say::ending_missing};

struct Subcommand {
    std::string name;
    Operands operands;
    std::string summary;
    std::string example;
    std::function<void(OptionList&)> declare;
    std::function<void(const Invocation&)> run;
};

/// One for each analysis command of the engine.
std::vector<Subcommand> bulk_subcommands();

using Declare = void(OptionList& options);
using Run = void(const Invocation& call);
Declare declare_save, declare_load, declare_convert, declare_find, declare_show, declare_draw, declare_lesson,
    declare_results, declare_analyse, declare_review, declare_random, declare_perft, declare_solve, declare_book;
Run run_save, run_load, run_convert, run_find, run_show, run_draw, run_lesson, run_results, run_analyse, run_review,
    run_random, run_perft, run_solve, run_book;

}  // namespace korol::tool
