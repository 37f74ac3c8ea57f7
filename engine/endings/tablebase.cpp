#include "engine/endings/tablebase.hpp"

#include <fcntl.h>
#include <tbprobe.h>
#include <unistd.h>

#include <atomic>
#include <mutex>

#include "engine/base/rng.hpp"
#include "engine/chess/movegen.hpp"

namespace korol::tablebase {
namespace {

std::atomic<int> trusted_men = 0;
/// Fathom's probe of a root is not for two threads at once.
std::mutex root_mutex;

bool is_covered(const Position& position) {
    const Board& board = position.board();
    return board.occupied().size() <= trusted_men && position.diagram().castling.empty() &&
           !board.men(Role::pawn).meets(back_ranks);
}

template <class Probe, class... Extra>
unsigned ask(Probe probe, const Position& position, int clock, Extra... extra) {
    const Board& board = position.board();
    const unsigned passed = position.en_passant_capturers().any() ? index(*position.diagram().en_passant) : 0;
    return probe(board.men(Color::white).bits(), board.men(Color::black).bits(), board.men(Role::king).bits(),
                 board.men(Role::queen).bits(), board.men(Role::rook).bits(), board.men(Role::bishop).bits(),
                 board.men(Role::knight).bits(), board.men(Role::pawn).bits(), clock, 0, passed,
                 position.turn() == Color::white, extra...);
}

Wdl to_wdl(unsigned wdl) { return static_cast<Wdl>(static_cast<int>(wdl) - TB_DRAW); }

std::optional<Wdl> probe_wdl(const Position& position) {
    const unsigned wdl = ask(tb_probe_wdl, position, 0);
    return wdl > TB_WIN ? std::nullopt : std::optional{to_wdl(wdl)};
}

/// Fathom sets a table up at its first probe, and Debian's build takes no lock for that. Afterwards it only reads.
void set_up_table(const Material& material) {
    for (Rng rng{1};;) {
        Diagram diagram;
        for (const Color side : colors) {
            for (const Role role : roles) {
                for (int man = 0; man < material[side][role]; ++man)
                    diagram.board.put(rng.pick(~diagram.board.occupied() - back_ranks), {side, role});
            }
        }
        // A capture could settle the probe before it comes to this table.
        const auto position = Position::from(diagram);
        if (position && !diagram.board.attacked_by(Color::white).meets(diagram.board.men(Color::black))) {
            probe_wdl(*position);
            return;
        }
    }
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
    distrust();
    // Fathom has the test of `munmap` the wrong way round, and reports each table that it closes as an error.
    const int standard_error = dup(STDERR_FILENO);
    const int nowhere = ::open("/dev/null", O_WRONLY);
    const bool is_muted = standard_error >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    tb_init(path.c_str());
    if (is_muted) dup2(standard_error, STDERR_FILENO);
    for (const int descriptor : {standard_error, nowhere}) close(descriptor);
}

void trust(std::span<const Material> endings) {
    for (const Material& material : endings) set_up_table(material);
    trusted_men = std::min(count_men(endings.back()), static_cast<int>(TB_LARGEST));
}

void distrust() { trusted_men = 0; }

int most_men() { return trusted_men; }

std::optional<Wdl> probe(const Position& position) { return is_covered(position) ? probe_wdl(position) : std::nullopt; }

std::vector<MoveVerdict> judge_moves(const Position& position) {
    std::array<unsigned, TB_MAX_MOVES> results{};
    if (!is_covered(position) || !has_legal_move(position)) return {};
    if (const std::scoped_lock lock{root_mutex};
        ask(tb_probe_root, position, position.clock(), results.data()) == TB_RESULT_FAILED)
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
