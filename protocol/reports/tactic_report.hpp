#pragma once

#include "engine/tactics/threats.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

struct MotifReport {
    const Position& position;
    std::vector<Move> line;
    std::optional<tactics::Point> point;
    /// The line is Korol's, and was not given.
    bool is_best_line;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

struct ThreatReport {
    const Position& position;
    tactics::Threats threats = tactics::find_threats(position);

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;

    /// The quickest mate, and the best way to win each man. There may be none.
    [[nodiscard]] Messages warnings(Notation notation) const;
};

}  // namespace korol
