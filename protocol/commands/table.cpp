#include "protocol/commands/functions.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr Parameter flag(std::string_view name, std::string_view help) {
    return {name, Parameter::Type::flag, name, "", help};
}

constexpr Parameter keyed(std::string_view name, Parameter::Type type, std::string_view placeholder,
                          std::string_view help) {
    return {name, type, name, placeholder, help};
}

constexpr Parameter required(std::string_view name, Parameter::Type type, std::string_view placeholder,
                             std::string_view help) {
    return {name, type, "", placeholder, help, true};
}

namespace takes {

using enum Parameter::Type;

constexpr Parameter explain = korol::flag("explain", "add a board and sentences for a person");
constexpr Parameter json = korol::flag("json", "give the result as one JSON object");
constexpr Parameter one_side{"side", side, "", "white|black", "this side, as if it were to move"};

constexpr std::array kingmoves{one_side, explain, json};
constexpr std::array attacks{Parameter{"side", side, "", "white|black", "only what this side attacks"},
                             Parameter{"of", square, "from", "SQUARE", "only what the man on this square attacks"},
                             Parameter{"on", square, "to", "SQUARE", "the men that attack this square"}, explain, json};
constexpr std::array moves{Parameter{"of", square, "", "SQUARE", "only the moves of the man on this square"}, one_side,
                           explain, json};
constexpr std::array summary{explain, json};
constexpr std::array fen{explain, json};
constexpr std::array validate{korol::flag("proof", "add a game that reaches the position"),
                              keyed("effort", number, "N", "how many attempts to find a game (default 200)"), explain,
                              json};
constexpr std::array random{
    keyed("seed", number, "N", "the same seed and request give the same position"),
    keyed("material", word, "KRPvKR", "exactly these men, White's first"),
    keyed("men", range, "A[-B]", "how many men, from 2 to 32 (default 4-32)"),
    keyed("turn", side, "white|black", "the side to move"),
    keyed("status", word, "S", "normal, check, doublecheck, mate or stalemate"),
    keyed("kingmoves", range, "A[-B]", "how many legal moves the king has"),
    keyed("with", word, "FEATURE[,FEATURE]",
          "castling, en-passant, promotion, pin, or a reason against a king move: own-piece, attacked, protected, "
          "attacked-through-king, enemy-king, no-right, path-blocked, in-check, path-attacked"),
    korol::flag("promoted", "allow more than a standard set"),
    korol::flag("proof", "add a game that reaches the position"),
    korol::flag("quick", "obey the rules, but skip the proof")};

constexpr std::array put{required("men", text, "MAN...", "a letter and a square: upper case White, lower case Black")};
constexpr std::array remove{required("squares", text, "SQUARE...", "the squares to empty")};
constexpr std::array drag{required("from", square, "FROM", "where the man stands"),
                          required("to", square, "TO", "where to put it")};
constexpr std::array turn{required("side", side, "white|black", "the side to move")};
constexpr std::array castling{required("rights", word, "KQkq|-", "K and Q are White's wings, k and q Black's")};
constexpr std::array move{required("move", word, "MOVE", "such as e2e4 or Nf3")};
constexpr Parameter path = required("file", file, "FILE", "in double quotes if the name has blanks");
constexpr std::array save{path, keyed("title", text, "TEXT", "the rest of the line")};
constexpr std::array load{path, Parameter{"index", number, "", "N", "which position, from 1"}};

}  // namespace takes

constexpr SheetWording king_sheet{
    "Where may the king go?", "Find every legal move of the king, and say why it may not go elsewhere.",
    "The king is boxed. A dot is a legal move, a ring a legal capture, and a cross a square that it may not enter."};
constexpr SheetWording attack_sheet{"Which squares are attacked?",
                                    "For each side, find the squares that it attacks or defends.",
                                    "A white disc counts White's attackers of a square, and a black disc Black's."};

using enum Grade;

// clang-format off
constexpr std::array table{
    Command{"kingmoves", commands::kingmoves, playable, takes::kingmoves,
            "where the king may go, and why not elsewhere", "kingmoves black explain",
            {.bulk = true, .sheet = &king_sheet}},
    Command{"attacks", commands::attacks, diagram, takes::attacks,
            "the squares that the men attack", "attacks from g1",
            {.bulk = true, .sheet = &attack_sheet}},
    Command{"moves", commands::moves, playable, takes::moves,
            "the legal moves", "moves g1",
            {.bulk = true}},
    Command{"summary", commands::summary, diagram, takes::summary,
            "the turn, the status and the material", "summary",
            {.bulk = true}},
    Command{"validate", commands::validate, diagram, takes::validate,
            "whether a game could reach the position", "validate proof",
            {.bulk = true, .game = commands::proof_game}},
    Command{"board", commands::board, diagram, {},
            "draw the board; d does the same", "board",
            {.alias = "d"}},
    Command{"fen", commands::fen, diagram, takes::fen,
            "the position as a FEN", "fen"},
    Command{"random", commands::random, nothing, takes::random,
            "a random position that a game can reach", "random men 5-8 status check"},
    Command{"reset", commands::reset, nothing, {},
            "the start position", "reset"},
    Command{"clear", commands::clear, nothing, {},
            "an empty board", "clear"},
    Command{"put", commands::put, diagram, takes::put,
            "place men", "put Ke1 Qd1 ke8 pe7"},
    Command{"remove", commands::remove, diagram, takes::remove,
            "take men off", "remove e7 d1"},
    Command{"drag", commands::drag, diagram, takes::drag,
            "carry a man anywhere, whatever the rules say", "drag e2 e5"},
    Command{"turn", commands::turn, diagram, takes::turn,
            "set the side to move", "turn black"},
    Command{"castling", commands::castling, diagram, takes::castling,
            "set the castling rights", "castling Kq"},
    Command{"move", commands::move, playable, takes::move,
            "play a move, or learn why it is illegal", "move Nf3"},
    Command{"undo", commands::undo, nothing, {},
            "take back the last change of position", "undo"},
    Command{"save", commands::save, diagram, takes::save,
            "add the position to a .kpos file", "save lesson.kpos title Back rank"},
    Command{"load", commands::load, nothing, takes::load,
            "take a position from a file", "load lesson.kpos 1"},
};
// clang-format on

}  // namespace

std::span<const Command> all_commands() { return table; }

const Command& command_of(CommandFunction* function) { return *std::ranges::find(table, function, &Command::function); }

const Command* command_named(std::string_view name) {
    const auto* found = std::ranges::find_if(table, [&](const Command& command) {
        return same_word(command.name, name) || (!name.empty() && same_word(command.offers.alias, name));
    });
    return found == table.end() ? nullptr : found;
}

}  // namespace korol
