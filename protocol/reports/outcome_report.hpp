#pragma once

#include "engine/endings/commentary.hpp"
#include "protocol/reports/answer.hpp"

// A commentary takes far longer than an outcome, so these reports keep their prober, and make one only for the forms
// that show it. Those throw if the prober then runs into trouble.

namespace korol {

inline constexpr EnumArray<Outcome::Result, std::string_view, 3> result_names{"loss", "draw", "win"};

/// "win 12", "draw" or "unknown".
std::string to_result(const std::optional<Outcome>& outcome, char separator = ' ');

/// Why the prober may have answered with less than the tables know.
Failure trouble_of(const endings::Prober& prober);
/// For a caller that has no result to return it in.
void throw_any_trouble(const endings::Prober& prober);

/// How the game ends with best play.
struct OutcomeReport {
    const Position& position;
    std::optional<Outcome> outcome;
    mutable endings::Prober prober;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

/// The report of some men's moves, with the outcome of each.
struct MoveOutcomeReport {
    Answer moves;
    /// It is those men's turn in it.
    Position position;
    SquareSet men;
    std::vector<endings::MoveOutcome> outcomes;
    mutable endings::Prober prober;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

}  // namespace korol
