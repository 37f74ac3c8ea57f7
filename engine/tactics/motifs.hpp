#pragma once

#include <bitset>

#include "engine/tactics/replay.hpp"

namespace korol::tactics {

/// Of those that one move shows, the earlier is the better name for it.
enum class Motif : std::uint8_t {
    smothered_mate,
    back_rank_mate,
    mate,
    double_check,
    fork,
    discovered_attack,
    skewer,
    pin,
    remove_defender,
    trapped_piece,
    hanging_piece,
    promotion,
};
inline constexpr std::size_t motif_count = 12;

class Motifs {
public:
    void add(Motif motif) { bits_.set(static_cast<std::size_t>(motif)); }
    [[nodiscard]] bool has(Motif motif) const { return bits_.test(static_cast<std::size_t>(motif)); }
    [[nodiscard]] bool empty() const { return bits_.none(); }
    Motifs operator&(Motifs other) const {
        other.bits_ &= bits_;
        return other;
    }

private:
    std::bitset<motif_count> bits_;
};

/// One move's motif. Its squares are those of the position after that move.
struct Tactic {
    Motif motif;
    int ply;
    /// The attacker's men that do it.
    SquareSet by;
    /// The defender's men that suffer it. A hanging piece has been taken, so its target is the square of the capture.
    SquareSet targets;
    /// Of a pin or a skewer, the target that shields the other. Of a removed defender, the square where it stood.
    std::optional<Square> front{};
    /// The ply that takes a target. There is none if the motif serves a mate or another capture.
    std::optional<int> harvest{};
};

/// In the order of the line. It does not ask whether the line gains anything: see `Point`.
std::vector<Tactic> find_motifs(const Replay& line);

}  // namespace korol::tactics
