#include "engine/search/tablebase.hpp"

#include <tbprobe.h>

#include <mutex>

#include "engine/chess/movegen.hpp"

namespace korol::tablebase {
namespace {

// Debian's build of Fathom crashes when two threads probe at once.
std::mutex fathom_mutex;

bool is_covered(const Position& position) {
    const Board& board = position.board();
    return TB_LARGEST != 0 && board.occupied().size() <= static_cast<int>(TB_LARGEST) &&
           position.diagram().castling.empty() && !board.men(Role::pawn).meets(back_ranks);
}

template <class Probe, class... Extra>
unsigned ask(Probe probe, const Position& position, Extra... extra) {
    const Board& board = position.board();
    const unsigned passed = position.en_passant_capturers().any() ? index(*position.diagram().en_passant) : 0;
    const std::scoped_lock lock{fathom_mutex};
    return probe(board.men(Color::white).bits(), board.men(Color::black).bits(), board.men(Role::king).bits(),
                 board.men(Role::queen).bits(), board.men(Role::rook).bits(), board.men(Role::bishop).bits(),
                 board.men(Role::knight).bits(), board.men(Role::pawn).bits(), position.clock(), 0, passed,
                 position.turn() == Color::white, extra...);
}

Outcome to_outcome(unsigned wdl) { return static_cast<Outcome>(static_cast<int>(wdl) - TB_DRAW); }

}  // namespace

bool is_built_in() { return true; }

int open(const std::string& path) {
    tb_init(path.c_str());
    if (path.empty()) TB_LARGEST = 0;
    return static_cast<int>(TB_LARGEST);
}

std::optional<Outcome> probe(const Position& position) {
    if (position.clock() != 0 || !is_covered(position)) return std::nullopt;
    const unsigned wdl = ask(tb_probe_wdl, position);
    return wdl == TB_RESULT_FAILED ? std::nullopt : std::optional{to_outcome(wdl)};
}

std::vector<MoveVerdict> judge_moves(const Position& position) {
    std::array<unsigned, TB_MAX_MOVES> results{};
    if (!is_covered(position) || !has_legal_move(position)) return {};
    if (ask(tb_probe_root, position, results.data()) == TB_RESULT_FAILED) return {};

    std::vector<MoveVerdict> verdicts;
    for (const unsigned result : results) {
        if (result == TB_RESULT_FAILED) break;
        const SquareSet from{static_cast<Square>(TB_GET_FROM(result))};
        const SquareSet to{static_cast<Square>(TB_GET_TO(result))};
        for (const Move move : legal_moves(position, from, to)) {
            if (move.is_promotion() && move.promoted() != promotion_roles[TB_GET_PROMOTES(result) - 1]) continue;
            verdicts.push_back({move, to_outcome(TB_GET_WDL(result)), static_cast<int>(TB_GET_DTZ(result))});
        }
    }
    return verdicts;
}

}  // namespace korol::tablebase
