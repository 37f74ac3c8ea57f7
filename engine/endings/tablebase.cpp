#include "engine/endings/tablebase.hpp"

#include <tbprobe.h>

#include <atomic>
#include <csetjmp>
#include <csignal>
#include <functional>
#include <mutex>

#include "engine/chess/movegen.hpp"

namespace korol::tablebase {
namespace {

// Debian's build of Fathom crashes when two threads probe at once.
std::mutex fathom_mutex;

std::atomic<bool> crashed = false;
/// Set while this thread is inside Fathom.
thread_local sigjmp_buf* way_out = nullptr;

/// Fathom trusts the offsets in a table, and reads wherever they point. It is plain C, so it can be jumped out of.
void catch_faults_in_fathom() {
    static struct sigaction before_segv{}, before_bus{};
    struct sigaction action{};
    action.sa_flags = SA_NODEFER;
    action.sa_handler = [](int signal) {
        if (way_out != nullptr) siglongjmp(*way_out, 1);
        // Not ours: the instruction faults again, and gets what it would have got.
        sigaction(signal, signal == SIGSEGV ? &before_segv : &before_bus, nullptr);
    };
    sigaction(SIGSEGV, &action, &before_segv);
    sigaction(SIGBUS, &action, &before_bus);
}

bool is_covered(const Position& position) {
    const Board& board = position.board();
    return TB_LARGEST != 0 && board.occupied().size() <= static_cast<int>(TB_LARGEST) &&
           position.diagram().castling.empty() && !board.men(Role::pawn).meets(back_ranks);
}

[[gnu::noinline]] unsigned call_fathom(const std::function<unsigned()>& call) {
    const std::scoped_lock lock{fathom_mutex};
    sigjmp_buf here;
    if (sigsetjmp(here, 0) != 0) crashed = true;
    way_out = &here;
    const unsigned result = crashed ? TB_RESULT_FAILED : call();
    way_out = nullptr;
    return result;
}

template <class Probe, class... Extra>
unsigned ask(Probe probe, const Position& position, int clock, Extra... extra) {
    const Board& board = position.board();
    const unsigned passed = position.en_passant_capturers().any() ? index(*position.diagram().en_passant) : 0;
    const auto call = [&] {
        return probe(board.men(Color::white).bits(), board.men(Color::black).bits(), board.men(Role::king).bits(),
                     board.men(Role::queen).bits(), board.men(Role::rook).bits(), board.men(Role::bishop).bits(),
                     board.men(Role::knight).bits(), board.men(Role::pawn).bits(), clock, 0, passed,
                     position.turn() == Color::white, extra...);
    };
    return call_fathom(std::cref(call));
}

Wdl to_wdl(unsigned wdl) { return static_cast<Wdl>(static_cast<int>(wdl) - TB_DRAW); }

std::optional<Wdl> probe_wdl(const Position& position) {
    const unsigned wdl = ask(tb_probe_wdl, position, 0);
    return wdl > TB_WIN ? std::nullopt : std::optional{to_wdl(wdl)};
}

std::vector<MoveVerdict> judge_by_wdl(const Position& position) {
    std::vector<MoveVerdict> verdicts;
    for (const Move move : legal_moves(position)) {
        const auto theirs = probe_wdl(position.after(move));
        if (!theirs) return {};
        verdicts.push_back({move, static_cast<Wdl>(-static_cast<int>(*theirs)), std::nullopt});
    }
    return verdicts;
}

}  // namespace

bool is_built_in() { return true; }

void open(const std::string& path) {
    if (crashed) return;
    static std::once_flag installed;
    if (!path.empty()) std::call_once(installed, catch_faults_in_fathom);
    tb_init(path.c_str());
    if (path.empty()) TB_LARGEST = 0;
}

int most_men() { return crashed ? 0 : static_cast<int>(TB_LARGEST); }

bool has_crashed() { return crashed; }

std::optional<Wdl> probe(const Position& position) { return is_covered(position) ? probe_wdl(position) : std::nullopt; }

std::vector<MoveVerdict> judge_moves(const Position& position) {
    std::array<unsigned, TB_MAX_MOVES> results{};
    if (!is_covered(position) || !has_legal_move(position)) return {};
    if (ask(tb_probe_root, position, position.clock(), results.data()) == TB_RESULT_FAILED)
        return judge_by_wdl(position);

    std::vector<MoveVerdict> verdicts;
    for (const unsigned result : results) {
        if (result == TB_RESULT_FAILED) break;
        const SquareSet from{static_cast<Square>(TB_GET_FROM(result))};
        const SquareSet to{static_cast<Square>(TB_GET_TO(result))};
        for (const Move move : legal_moves(position, from, to)) {
            if (move.is_promotion() && move.promoted() != promotion_roles[TB_GET_PROMOTES(result) - 1]) continue;
            verdicts.push_back({move, to_wdl(TB_GET_WDL(result)), static_cast<int>(TB_GET_DTZ(result))});
        }
    }
    return verdicts;
}

}  // namespace korol::tablebase
