// From any format to any other.

#include "tools/tool/finding/extraction.hpp"

namespace korol::tool {

Subcommand convert_subcommand() {
    return {"convert",
            Operands::inputs,
            "convert between kpos, fen, epd, pgn, csv and jsonl",
            "convert games.pgn -o endings.kpos",
            [](OptionList& options) {
                declare_extraction(options, "which positions of a game, or all of it (default: final; game for pgn)");
            },
            [](const Invocation& call) { Extraction{call, std::nullopt}.run(); }};
}

}  // namespace korol::tool
