// Makes a Polyglot opening book from games.

#include "protocol/formats/polyglot.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "tools/tool/io/inputs.hpp"
#include "tools/tool/io/output.hpp"

namespace korol::tool {
namespace {

/// A move counts 3 if its side won, 1 if it lost, and otherwise 2, so a repertoire without results works too.
void add_game(const Entry& entry, std::size_t plies, BookBuilder& book) {
    const Field* result = entry.record.find("Result");
    const int white_lead = result == nullptr ? 0 : int{result->value == "1-0"} - int{result->value == "0-1"};
    for (Game game = entry.game(); game.ply() < plies && !game.is_at_end(); game.step_forward()) {
        const Move move = game.moves()[game.ply()];
        if (!move) return;
        book.add(game.position(), move, 2 + (game.position().turn() == Color::white ? white_lead : -white_lead));
    }
}

}  // namespace

void run_book(const Invocation& call) {
    if (call.text(option::output).value_or("-") == "-") throw UsageError{say::book_needs_output};
    const std::size_t plies = call.number(option::plies, 1, 1000).value_or(24);
    ReadOptions options = call.read_options();
    options.selection = Selection::start;
    Inputs inputs{call, options};
    Output output{call};

    BookBuilder book;
    for (Entry entry; inputs.next_position(entry);) {
        if (!entry.moves.empty()) add_game(entry, plies, book);
    }
    const std::size_t entries = book.write(output);
    if (entries == 0) return call.diagnostics.refuse(inputs.file(), 1, say::no_game_for_book);
    output.commit();
    call.diagnostics.report(say::book_size(entries));
}

void declare_book(OptionList& options) {
    options.output()
        .value(option::plies, "N", "how far into each game (default: 24)")
        .value(option::encoding, "NAME", "of the input (default: UTF-8)")
        .letters()
        .fen_rules();
}

}  // namespace korol::tool
