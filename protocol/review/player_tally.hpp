#pragma once

#include "engine/review/review.hpp"

namespace korol {

/// How one player has done, in one game or in many.
struct PlayerTally {
    int games = 0;
    double accuracy_sum = 0;
    review::ByGrade<int> grades{};
    EnumArray<review::Kind, int, review::kind_count> kinds{};
    EnumArray<tactics::Motif, int, tactics::motif_count> motifs{};

    /// Requires that the side has a judged move.
    void add(const review::Review& review, Color side) {
        ++games;
        accuracy_sum += *review.accuracy[side];
        for (const auto& [ply, mistake] : review.mistakes) {
            if (mistake.position.turn() != side) continue;
            ++grades[mistake.grade];
            ++kinds[mistake.kind];
            const tactics::Motifs shown = mistake.point() != nullptr ? mistake.point()->motifs() : tactics::Motifs{};
            for (std::size_t motif = 0; motif < tactics::motif_count; ++motif)
                motifs.values[motif] += int{shown.has(static_cast<tactics::Motif>(motif))};
        }
    }
    [[nodiscard]] double accuracy() const { return accuracy_sum / games; }
};

}  // namespace korol
