#include <fmt/format.h>

#include <cmath>

#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/session/searches.hpp"

namespace korol {
namespace {

constexpr Depth bench_depth = 12;

// Openings, middlegames and endings, with castling, en passant and promotions in reach.
constexpr std::array<std::string_view, 10> bench_positions{
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bqk2r/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQK2R w KQkq - 0 6",
    "rnbqk2r/pp2bppp/4pn2/2ppP3/3P4/2N2N2/PPP2PPP/R1BQKB1R w KQkq c6 0 6",
    "r2q1rk1/1b1nbppp/p2ppn2/1p6/3NPPP1/2N1BQ2/PPP4P/2KR1B1R w - - 1 12",
    "2rq1rk1/pb2bppp/1p2pn2/4N3/3P4/P1NQ4/BP3PPP/3R1RK1 b - - 3 17",
    "r4rk1/pp3pbp/3p2p1/2pPn3/4PB2/2N4q/PP1QBP2/R4RK1 w - - 0 19",
    "3r2k1/5pp1/p3p2p/1p1nP3/3R1P2/P4BP1/1P4KP/8 b - - 2 31",
    "8/5pk1/4p1p1/R6p/P6P/r4PP1/5K2/8 w - - 4 42",
    "8/1P3k2/6p1/3q3p/7P/1Q4P1/2p2PK1/8 w - - 1 55",
    "8/5p2/3k2p1/1p1p3p/1P1K1P1P/2P3P1/8/8 w - - 0 40",
};

struct BenchReport {
    /// A fingerprint of the search: it is the same on every machine. Nothing if it was stopped.
    std::optional<std::uint64_t> nodes;
    std::int64_t per_second = 0;

    void write_line(std::string& out, Notation /*notation*/) const {
        if (nodes) out += fmt::format("{} nodes {} nps", *nodes, per_second);
    }
    void write_members(JsonWriter& json, Notation /*notation*/) const {
        nodes ? json.key("nodes").number(*nodes) : json.key("nodes").null();
        if (nodes) json.key("nps").number(per_second);
    }
};

}  // namespace

Answer run_bench(Tier tier, const Request& request, Frontend& frontend) {
    const Instant start = now();
    std::uint64_t nodes = 0;
    for (const std::string_view fen : bench_positions) {
        Notes notes;
        const Game game{*Position::from(*read_fen(fen, Variant::standard, notes))};
        const SearchResult found = Searcher{}.search(game, {.depth = bench_depth}, {.tier = tier}, *request.signal);
        if (request.signal->stopped()) {
            frontend.note(request, {say::bench_stopped});
            return Answer{BenchReport{}};
        }
        nodes += found.nodes;
        frontend.remark(request, {say::bench_position(fen, found.nodes)});
    }
    const std::chrono::duration<double> elapsed = now() - start;
    return Answer{BenchReport{nodes, std::llround(static_cast<double>(nodes) / elapsed.count())}};
}

}  // namespace korol
