#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/text/words.hpp"

namespace korol {
// In here, the handles of the arguments need no prefix.
namespace arg::table {

constexpr SheetWording king_sheet{say::king_sheet_title, say::king_sheet_task, say::king_sheet_key};
constexpr SheetWording attack_sheet{say::attack_sheet_title, say::attack_sheet_task, say::attack_sheet_key};
constexpr SheetWording evasion_sheet{say::evasion_sheet_title, say::evasion_sheet_task, say::evasion_sheet_key};
constexpr SheetWording outcome_sheet{say::outcome_sheet_title, say::outcome_sheet_task, say::outcome_sheet_key};

using enum Grade;

constexpr Command for_page(std::string_view name, CommandFunction* function, Grade grade, Parameters parameters) {
    return {name, function, grade, parameters, say::help_for_page, name, {.for_page = true}};
}

// clang-format off
constexpr std::array rows{
    Command{"learn", commands::learn, nothing, takes<topic>,
            say::help_learn, "learn"},
    Command{"quiz", commands::quiz, nothing, takes<topic, seed, source,
            material, pattern, men, to_move, status, king_moves, result, mate, motif, with, without>,
            say::help_quiz, "quiz out-of-check"},
    Command{"repeat", commands::repeat, nothing, takes<>,
            say::help_repeat, "repeat", {.minor = true}},
    Command{"progress", commands::progress, nothing, takes<>,
            say::help_progress, "progress", {.minor = true}},
    Command{"play", commands::play, playable, takes<own_side, elo>,
            say::help_play, "play white elo 800"},
    Command{"review", commands::review, playable, takes<reviewed_side>,
            say::help_review, "review", {.minor = true}},
    Command{"retry", commands::retry, playable, takes<reviewed_side, retried_ply>,
            say::help_retry, "retry", {.minor = true}},
    Command{"kingmoves", commands::kingmoves, playable, takes<mover, outcomes>,
            say::help_kingmoves, "kingmoves black explain",
            {.bulk = true, .quick_line = write_king_line, .sheet = &king_sheet, .outcomes = true}},
    Command{"attacks", commands::attacks, diagram, takes<attacker, attacks_from, attacks_to>,
            say::help_attacks, "attacks from g1", {.bulk = true, .sheet = &attack_sheet}},
    Command{"moves", commands::moves, playable, takes<moves_from, mover, outcomes>,
            say::help_moves, "moves g1", {.bulk = true, .outcomes = true, .takes_moves = true}},
    Command{"evasions", commands::evasions, playable, takes<>,
            say::help_evasions, "evasions", {.bulk = true, .sheet = &evasion_sheet}},
    Command{"threats", commands::threats, playable, takes<>,
            say::help_threats, "threats", {.bulk = true, .minor = true}},
    Command{"motifs", commands::motifs, playable, takes<line>,
            say::help_motifs, "motifs", {.bulk = true, .minor = true}},
    Command{"outcome", commands::outcome, playable, takes<>,
            say::help_outcome, "outcome", {.bulk = true, .sheet = &outcome_sheet, .outcomes = true}},
    Command{"solve", commands::solve, playable, takes<>,
            say::help_solve, "solve", {.minor = true}},
    Command{"summary", commands::summary, diagram, takes<>,
            say::help_summary, "summary", {.bulk = true, .minor = true}},
    Command{"eval", commands::eval, playable, takes<>,
            say::help_eval, "eval", {.bulk = true, .minor = true}},
    Command{"validate", commands::validate, diagram, takes<proof, effort>,
            say::help_validate, "validate proof", {.bulk = true, .proofs = true, .minor = true}},
    Command{"board", commands::board, diagram, takes<>,
            say::help_board, "board", {.alias = "d"}},
    Command{"fen", commands::fen, diagram, takes<>,
            say::help_fen, "fen", {.minor = true}},
    Command{"random", commands::random, nothing, takes<seed, natural,
            material, pattern, men, to_move, status, king_moves, result, mate, motif, with, without, promoted, proof, quick>,
            say::help_random, "random men 5-8 status check"},
    Command{"reset", commands::reset, nothing, takes<>,
            say::help_reset, "reset"},
    Command{"clear", commands::clear, nothing, takes<>,
            say::help_clear, "clear"},
    Command{"put", commands::put, diagram, takes<new_men>,
            say::help_put, "put Ke1 Qd1 ke8 pe7"},
    Command{"remove", commands::remove, diagram, takes<squares>,
            say::help_remove, "remove e7 d1", {.minor = true}},
    Command{"drag", commands::drag, diagram, takes<drag_from, drag_to>,
            say::help_drag, "drag e2 e5", {.minor = true}},
    Command{"turn", commands::turn, diagram, takes<new_turn>,
            say::help_turn, "turn black", {.minor = true}},
    Command{"castling", commands::castling, diagram, takes<rights>,
            say::help_castling, "castling Kq", {.minor = true}},
    Command{"move", commands::move, playable, takes<one_move>,
            say::help_move, "move Nf3", {.takes_moves = true}},
    Command{"undo", commands::undo, nothing, takes<>,
            say::help_undo, "undo"},
    Command{"game", commands::game, playable, takes<>,
            say::help_game, "game", {.minor = true}},
    Command{"ply", commands::ply, playable, takes<place>,
            say::help_ply, "ply start", {.minor = true}},
    Command{"resign", commands::resign, nothing, takes<>,
            say::help_resign, "resign", {.minor = true}},
    Command{"save", commands::save, diagram, takes<file, title>,
            say::help_save, "save lesson.kpos title Lucena"},
    Command{"load", commands::load, nothing, takes<file, record>,
            say::help_load, "load lesson.kpos 1"},
    Command{"next", commands::next, nothing, takes<>,
            say::help_next, "next", {.minor = true}},
    Command{"previous", commands::previous, nothing, takes<>,
            say::help_previous, "previous", {.minor = true}},
    Command{"topics", commands::topics, nothing, takes<>,
            say::help_topics, "topics", {.minor = true}},
    Command{"answer", commands::answer, nothing, takes<words, patient>,
            say::help_answer, "answer d1 d2 f2", {.find_slip = commands::find_slip, .takes_moves = true, .minor = true}},
    Command{"hint", commands::hint, nothing, takes<>,
            say::help_hint, "hint", {.minor = true}},
    Command{"score", commands::score, nothing, takes<>,
            say::help_score, "score", {.minor = true}},
    Command{"flip", commands::flip, diagram, takes<>,
            say::help_flip, "flip", {.minor = true}},
    Command{"mirror", commands::mirror, diagram, takes<>,
            say::help_mirror, "mirror", {.minor = true}},
    Command{"web", commands::web, nothing, takes<shown_file>,
            say::help_web, "web", {.minor = true}},

    for_page("scene", commands::scene, diagram, takes<>),
    for_page("screen", commands::screen, nothing, takes<screen, carry>),
    for_page("look", commands::look, diagram, takes<tapped, outcomes>),
    for_page("advise", commands::advise, playable, takes<>),
    for_page("mainline", commands::mainline, playable, takes<>),
    for_page("variation", commands::variation, playable, takes<variation>),
    for_page("upload", commands::upload, nothing, takes<offset, bytes>),
    for_page("open", commands::open, nothing, takes<upload_name>),
    for_page("paste", commands::paste, nothing, takes<>),
    for_page("records", commands::records, nothing, takes<>),
    for_page("pick", commands::pick, nothing, takes<record>),
    for_page("export", commands::export_as, diagram, takes<format, title>),
    for_page("compose", commands::compose, nothing, takes<topic_list, seed, lesson_size>),
    for_page("resume", commands::resume, nothing,
             takes<topic_list, seed, lesson_size, fingerprint, asked, right, in_course, opening, patient, deeds>),
    for_page("saveprogress", commands::save_progress, nothing, takes<>),
    for_page("openprogress", commands::open_progress, nothing, takes<>),
};
// clang-format on

}  // namespace arg::table

std::span<const Command> all_commands() { return arg::table::rows; }

const Command& command_of(CommandFunction* function) {
    return *std::ranges::find(all_commands(), function, &Command::function);
}

const Command* command_named(std::string_view name) {
    const auto found = std::ranges::find_if(all_commands(), [&](const Command& command) {
        return same_word(command.name, name) || (!name.empty() && same_word(command.offers.alias, name));
    });
    return found == all_commands().end() ? nullptr : &*found;
}

}  // namespace korol
