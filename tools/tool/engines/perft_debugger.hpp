#pragma once

#include "engine/perft/perft.hpp"
#include "tools/tool/engines/perft_dialects.hpp"

namespace korol::tool {

/// Finds where another program counts wrongly, and the fewest men with which it does.
class PerftDebugger {
public:
    PerftDebugger(ForeignCounter& theirs, const PerftSettings& ours) : theirs_(theirs), ours_(ours) {}

    /// The report, if there is a fault within `depth` plies.
    Failure debug(const Position& root, int depth);

private:
    struct Fault {
        enum class Kind : std::uint8_t {
            moves,
            count,
            /// The lines for the moves are right, but their sum is not.
            sum,
            crash,
            /// A hang or an unknown format, which is no matter of the position or takes too long to shrink.
            other,
        };

        Kind kind;
        Message what;
        /// The question whose answer showed it.
        PerftQuestion question;

        /// From the question's root.
        [[nodiscard]] int depth() const { return question.depth + static_cast<int>(question.path.size()); }
    };

    // Each looks at exactly that depth.
    std::optional<Fault> examine(const Position& root, int depth);
    std::optional<Fault> descend(PerftQuestion question);
    std::optional<Fault> compare_totals(const PerftQuestion& question);
    std::optional<Fault> recurrence(const Fault& fault, const Diagram& root, int depth);

    static Fault failure_to_answer(const Error& error, const PerftQuestion& question);

    // Each gives the same fault one step simpler, if it can.
    std::optional<Fault> after_a_move(const Fault& fault);
    std::optional<Fault> with_fewer_men(const Fault& fault);
    std::optional<Fault> simpler(const Fault& fault);

    [[nodiscard]] Message report(const Fault& fault) const;

    ForeignCounter& theirs_;
    const PerftSettings& ours_;
};

/// The first line of such a report, without the position. Any other error is returned as it is.
Error finding_of(const Error& report);

}  // namespace korol::tool
