// Solving an ending of five men, when it is asked for.

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/reports/outcome_report.hpp"

namespace korol::commands {

Result<Answer> solve(const Call& call) {
    if (call.workspace.offer() != nullptr) return accept_offer(call);
    const Position& position = call.workspace.position();
    if (!endings::is_solvable(position)) {
        const int men = position.board().occupied().size();
        return fail(men > endings::most_men ? say::too_many_to_solve(endings::most_men, men) : say::pawn_on_back_rank,
                    Cause::too_large);
    }
    if (!endings::is_small(position)) {
        if (!call.tables.has_cache()) return fail(say::no_files_here, Cause::not_now);
        call.tables.open_cache();
        endings::Prober prober = call.prober();
        prober.solve(position);
        if (auto failure = trouble_of(prober)) return *failure;
    }
    return outcome(call);
}

}  // namespace korol::commands
