// The positions of some files: those that meet a query, or all of them.

#include <climits>

#include "engine/endings/tablebase.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "tools/tool/finding/extraction.hpp"

namespace korol::tool {
namespace {

/// Silence would pass for "there is none".
void warn_of_reach(const Query& query, Diagnostics& diagnostics) {
    const int men = std::min(query.material() ? query.material()->men().highest : INT_MAX,
                             query.men.value_or(CountRange{2, 32}).highest);
    const int covered = std::max(query.solved_men, tablebase::most_men());
    const bool needs_outcomes = (query.outcome && !query.mate && !query.wants_no_move()) ||
                                query.with.has_only_move() || query.without.has_only_move();
    if (needs_outcomes && men > covered) diagnostics.warn(say::outcomes_reach(covered));
    if (query.wants_long_mate() && men > query.solved_men)
        diagnostics.warn(say::long_mates_reach(longest_searched_mate, query.solved_men));
}

/// An editor's FEN often has no castling rights, where the games have them.
bool may_lack_rights(const Query& query) {
    const std::optional<WantedPosition>& wanted = query.outline().position;
    return wanted && wanted->detail >= WantedPosition::Detail::castling && std::ranges::any_of(colors, [&](Color side) {
               return (rooks_at_home(wanted->diagram.board, side) - wanted->diagram.castling).any();
           });
}

}  // namespace

void run_convert(const Invocation& call) { Extraction{call, std::nullopt}.run(); }

void declare_convert(OptionList& options) {
    declare_extraction(options, "which positions of a game, or all of it (default: final; game for pgn)");
}

void run_find(const Invocation& call) {
    if (std::ranges::any_of(call.operands(), &Operand::is_fen) &&
        !std::ranges::all_of(call.operands(), &Operand::is_fen))
        throw UsageError{say::fen_is_no_query};
    const Result<Query> query =
        commands::read_query(call.arguments(arg::query), call.tables(), call.read_options(true));
    if (!query) throw UsageError{query.error()};
    Extraction extraction{call, *query};
    warn_of_reach(*query, call.diagnostics);

    const auto [are_games, found, written] = extraction.run();
    if (found == 0 && may_lack_rights(*query) && call.arguments(arg::query).has(arg::wanted_position))
        call.diagnostics.warn(say::rights_may_differ);
    const Message count = are_games ? say::games_found(found) : say::positions_found(found);
    call.diagnostics.conclude(say::from_tool(written < found ? say::drawn_from(written, count) : count));
}

void declare_find(OptionList& options) {
    options.parameters(arg::query)
        .values(option::field, "KEY=TEXT", "only where that field contains the text; may repeat");
    declare_where_and_player(options);
    options.values(option::count_by, "FIELD[,FIELD]", "write a CSV of how often each value occurs, and the results")
        .value(option::limit, "N", "only the first N")
        .value(option::per_game, "N", "only the first N of each game")
        .value(option::sample, "N", "only N, drawn evenly from all")
        .value(option::seed, "S", "the same sample again");
    declare_extraction(options, "which positions of a game, or all of it with marks (default: all)");
}

}  // namespace korol::tool
