#include "protocol/console/menu.hpp"

#include "protocol/commands/program.hpp"

namespace korol {

std::vector<std::string> menu_text() {
    const auto item = [](std::string_view example, std::string_view meaning) {
        return fmt::format("  {:<28}{}", example, meaning);
    };
    return {R"(    _+_)",
            fmt::format(R"(   (\|/)    {} {}, by {})", program_name, program_version(), program_authors),
            R"(    )_(     Where may the king go, and why not elsewhere?)",
            R"(   /___\)",
            "Get a position",
            item("random", "one at random; or choose: random men 6"),
            item("clear", "an empty board, to set up by hand:"),
            item("put Ke1 Ra1 ke8 nd2", "K Q R B N P are White's, k q r b n p Black's"),
            item("load lesson.kpos", "from a file; save lesson.kpos writes one"),
            item("reset", "the start position, which is set up now"),
            "Ask about it",
            item("kingmoves", "where the king may go, and why not elsewhere"),
            item("attacks", "what is attacked; or one man: attacks from g1"),
            item("moves, summary, validate", "legal moves; material; could a game reach it?"),
            item("go movetime 1000", "the best move, after one second"),
            "Change it",
            item("move Nf3, undo", "play a move; take any change back"),
            item("remove d2, turn black", "take a man off; set the side to move"),
            item("castling KQkq", "give the castling rights"),
            "More",
            item("help, legend, about, quit", "all commands; the board's marks; credits; leave"),
            ""};
}

}  // namespace korol
