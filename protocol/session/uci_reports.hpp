#pragma once

#include "protocol/reports/answer.hpp"
#include "protocol/session/bench.hpp"

// The answers to the protocol's own words. Their plain form is whole lines, as UCI clients expect them.

namespace korol {

struct Unexplained {
    static Explanation explain(Style /*style*/) { return {}; }
};

struct Handshake : Unexplained {
    static void write_line(std::string& out, Notation notation);
    static void write_members(JsonWriter& json, Notation notation);
};

struct Readiness : Unexplained {
    static void write_line(std::string& out, Notation /*notation*/) { out += "readyok"; }
    static void write_members(JsonWriter& /*json*/, Notation /*notation*/) {}
};

struct BestMoveReport {
    const Position& position;
    /// It is empty if the game is over.
    std::vector<Move> line;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

struct PerftReport : Unexplained {
    /// Sorted by move.
    std::vector<std::pair<std::string, std::uint64_t>> moves;
    /// Nothing if it was stopped.
    std::optional<std::uint64_t> total;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
};

struct BenchReport : Unexplained {
    /// Nothing if it was stopped.
    std::optional<BenchResult> total;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
};

}  // namespace korol
