#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr Parameter flag(std::string_view name, const Phrase<>& help) {
    return {name, Parameter::Type::flag, name, "", help};
}

constexpr Parameter keyed(std::string_view name, Parameter::Type type, std::string_view placeholder,
                          const Phrase<>& help) {
    return {name, type, name, placeholder, help};
}

constexpr Parameter required(std::string_view name, Parameter::Type type, std::string_view placeholder,
                             const Phrase<>& help) {
    return {name, type, "", placeholder, help, true};
}

namespace takes {

using enum Parameter::Type;

constexpr Parameter explain = korol::flag("explain", say::help_explain);
constexpr Parameter json = korol::flag("json", say::help_json);
constexpr Parameter one_side{"side", side, "", "white|black", say::help_as_if_to_move};
constexpr Parameter outcomes = korol::flag("outcome", say::help_move_outcomes);

constexpr std::array kingmoves{one_side, outcomes, explain, json};
constexpr std::array attacks{Parameter{"side", side, "", "white|black", say::help_attacks_side},
                             Parameter{"of", square, "from", "SQUARE", say::help_attacks_from},
                             Parameter{"on", square, "to", "SQUARE", say::help_attacks_to}, explain, json};
constexpr std::array moves{Parameter{"of", square, "", "SQUARE", say::help_moves_of}, one_side, outcomes, explain,
                           json};
constexpr std::array forms{explain, json};
constexpr std::array validate{korol::flag("proof", say::help_proof), keyed("effort", number, "N", say::help_effort),
                              explain, json};
constexpr Parameter seed = keyed("seed", number, "N", say::help_seed);
constexpr Parameter material = keyed("material", word, "KRPvKR", say::help_material);
constexpr Parameter men = keyed("men", range, "A[-B]", say::help_men);
constexpr Parameter to_move = keyed("turn", side, "white|black", say::help_side_to_move);
constexpr Parameter status = keyed("status", word, "S", say::help_status);
constexpr Parameter king_moves = keyed("kingmoves", range, "A[-B]", say::help_king_move_count);
constexpr Parameter result = keyed("outcome", word, "win|draw|loss", say::help_wanted_outcome);
constexpr Parameter mate = keyed("mate", range, "A[-B]", say::help_mate);
constexpr Parameter with = keyed("with", word, "FEATURE[,FEATURE]", say::help_with);
constexpr Parameter without = keyed("without", word, "FEATURE[,FEATURE]", say::help_without);
// clang-format off
constexpr std::array query{material, korol::flag("either-side", say::help_either_side),
                           men, to_move, status, king_moves, result, mate, with, without};
constexpr std::array random{seed, korol::flag("natural", say::help_natural),
                            material, men, to_move, status, king_moves, result, mate, with, without,
                            korol::flag("promoted", say::help_promoted), korol::flag("proof", say::help_proof),
                            korol::flag("quick", say::help_quick)};
// clang-format on

constexpr std::array put{required("men", text, "MAN...", say::help_put_men)};
constexpr std::array remove{required("squares", text, "SQUARE...", say::help_remove_squares)};
constexpr std::array drag{required("from", square, "FROM", say::help_drag_from),
                          required("to", square, "TO", say::help_drag_to)};
constexpr std::array turn{required("side", side, "white|black", say::help_side_to_move)};
constexpr std::array castling{required("rights", word, "KQkq|-", say::help_rights)};
constexpr std::array move{required("move", word, "MOVE", say::help_move_text)};
constexpr Parameter path = required("file", file, "FILE", say::help_file);
constexpr std::array save{path, keyed("title", text, "TEXT", say::help_title)};
constexpr std::array load{path, Parameter{"index", number, "", "N", say::help_index}};

constexpr Parameter which_topic{"topic", topic, "", "TOPIC", say::help_topic};
constexpr std::array learn{which_topic};
// clang-format off
constexpr std::array quiz{which_topic, seed, Parameter{"file", file, "from", "FILE", say::help_quiz_from},
                          material, men, to_move, status, king_moves, result, mate, with, without, explain, json};
// clang-format on
constexpr std::array answer{required("answer", words, "WORD...", say::help_answer_words), explain, json};
constexpr std::array play{Parameter{"side", side, "", "white|black", say::help_play_side},
                          keyed("elo", word, "N", say::help_play_elo)};

}  // namespace takes

constexpr SheetWording king_sheet{say::king_sheet_title, say::king_sheet_task, say::king_sheet_key};
constexpr SheetWording attack_sheet{say::attack_sheet_title, say::attack_sheet_task, say::attack_sheet_key};
constexpr SheetWording evasion_sheet{say::evasion_sheet_title, say::evasion_sheet_task, say::evasion_sheet_key};
constexpr SheetWording outcome_sheet{say::outcome_sheet_title, say::outcome_sheet_task, say::outcome_sheet_key};

using enum Grade;

// clang-format off
constexpr std::array table{
    Command{"learn", commands::learn, nothing, takes::learn,
            say::help_learn, "learn"},
    Command{"quiz", commands::quiz, nothing, takes::quiz,
            say::help_quiz, "quiz out-of-check"},
    Command{"play", commands::play, playable, takes::play,
            say::help_play, "play white elo 800"},
    Command{"kingmoves", commands::kingmoves, playable, takes::kingmoves,
            say::help_kingmoves, "kingmoves black explain",
            {.bulk = true, .sheet = &king_sheet, .outcomes = true}},
    Command{"attacks", commands::attacks, diagram, takes::attacks,
            say::help_attacks, "attacks from g1",
            {.bulk = true, .sheet = &attack_sheet}},
    Command{"moves", commands::moves, playable, takes::moves,
            say::help_moves, "moves g1",
            {.bulk = true, .outcomes = true}},
    Command{"evasions", commands::evasions, playable, takes::forms,
            say::help_evasions, "evasions",
            {.bulk = true, .sheet = &evasion_sheet}},
    Command{"outcome", commands::outcome, playable, takes::forms,
            say::help_outcome, "outcome",
            {.bulk = true, .sheet = &outcome_sheet, .outcomes = true}},
    Command{"summary", commands::summary, diagram, takes::forms,
            say::help_summary, "summary",
            {.bulk = true, .minor = true}},
    Command{"eval", commands::eval, playable, takes::forms,
            say::help_eval, "eval",
            {.bulk = true, .minor = true}},
    Command{"validate", commands::validate, diagram, takes::validate,
            say::help_validate, "validate proof",
            {.bulk = true, .game = commands::proof_game}},
    Command{"board", commands::board, diagram, {},
            say::help_board, "board",
            {.alias = "d"}},
    Command{"fen", commands::fen, diagram, takes::forms,
            say::help_fen, "fen",
            {.minor = true}},
    Command{"random", commands::random, nothing, takes::random,
            say::help_random, "random men 5-8 status check"},
    Command{"reset", commands::reset, nothing, {},
            say::help_reset, "reset"},
    Command{"clear", commands::clear, nothing, {},
            say::help_clear, "clear"},
    Command{"put", commands::put, diagram, takes::put,
            say::help_put, "put Ke1 Qd1 ke8 pe7"},
    Command{"remove", commands::remove, diagram, takes::remove,
            say::help_remove, "remove e7 d1",
            {.minor = true}},
    Command{"drag", commands::drag, diagram, takes::drag,
            say::help_drag, "drag e2 e5",
            {.minor = true}},
    Command{"turn", commands::turn, diagram, takes::turn,
            say::help_turn, "turn black",
            {.minor = true}},
    Command{"castling", commands::castling, diagram, takes::castling,
            say::help_castling, "castling Kq",
            {.minor = true}},
    Command{"move", commands::move, playable, takes::move,
            say::help_move, "move Nf3"},
    Command{"undo", commands::undo, nothing, {},
            say::help_undo, "undo"},
    Command{"save", commands::save, diagram, takes::save,
            say::help_save, "save lesson.kpos title Lucena"},
    Command{"load", commands::load, nothing, takes::load,
            say::help_load, "load lesson.kpos 1"},
    Command{"next", commands::next, nothing, {},
            say::help_next, "next",
            {.minor = true}},
    Command{"previous", commands::previous, nothing, {},
            say::help_previous, "previous",
            {.minor = true}},
    Command{"topics", commands::topics, nothing, takes::forms,
            say::help_topics, "topics",
            {.minor = true}},
    Command{"answer", commands::answer, nothing, takes::answer,
            say::help_answer, "answer d1 d2 f2",
            {.minor = true}},
    Command{"hint", commands::hint, nothing, {},
            say::help_hint, "hint",
            {.minor = true}},
    Command{"score", commands::score, nothing, takes::forms,
            say::help_score, "score",
            {.minor = true}},
    Command{"flip", commands::flip, diagram, {},
            say::help_flip, "flip",
            {.minor = true}},
    Command{"mirror", commands::mirror, diagram, {},
            say::help_mirror, "mirror",
            {.minor = true}},
};
// clang-format on

}  // namespace

std::span<const Command> all_commands() { return table; }

std::span<const Parameter> query_parameters() { return takes::query; }

const Command& command_of(CommandFunction* function) { return *std::ranges::find(table, function, &Command::function); }

const Command* command_named(std::string_view name) {
    const auto found = std::ranges::find_if(table, [&](const Command& command) {
        return same_word(command.name, name) || (!name.empty() && same_word(command.offers.alias, name));
    });
    return found == table.end() ? nullptr : &*found;
}

}  // namespace korol
