#pragma once

#include <array>
#include <cstdint>

namespace korol {

/// In centipawns.
using Score = int;

/// A value in the middlegame and one in the ending. The material on the board blends them.
struct Tapered {
    Score middle = 0, end = 0;

    constexpr Tapered& operator+=(Tapered other) { return *this = {middle + other.middle, end + other.end}; }
    constexpr Tapered operator*(int times) const { return {middle * times, end * times}; }
};

// Every term of the evaluation, with the number of its weights. The evaluation is linear in all of them.
// clang-format off
#define KOROL_TERMS(TERM)                                                                        \
    TERM(material, 5)             /* by role */                                                  \
    TERM(per_own_pawn, 5)         /* by role: knights like pawns, rooks like open boards */      \
    TERM(placement, 6 * 32)       /* by role and square, the wings mirrored */                   \
    TERM(knight_mobility, 9)                                                                     \
    TERM(bishop_mobility, 14)                                                                    \
    TERM(rook_mobility, 15)                                                                      \
    TERM(queen_mobility, 28)                                                                     \
    TERM(doubled, 2)              /* by whether it is also isolated */                           \
    TERM(isolated, 2)             /* by whether its file is half open */                         \
    TERM(backward, 2)             /* likewise */                                                 \
    TERM(phalanx, 8)              /* by rank, as are the next eight */                           \
    TERM(supported, 8)                                                                           \
    TERM(candidate, 8)                                                                           \
    TERM(passed, 8)                                                                              \
    TERM(passer_blocked, 8)                                                                      \
    TERM(passer_safe_step, 8)                                                                    \
    TERM(passer_safe_path, 8)                                                                    \
    TERM(passer_own_king, 8)      /* per step of distance */                                     \
    TERM(passer_enemy_king, 8)                                                                   \
    TERM(passer_edge, 1)          /* per file from the edge */                                   \
    TERM(passer_unstoppable, 1)                                                                  \
    TERM(shelter, 4 * 8)          /* by distance from the edge and the pawn's rank */            \
    TERM(storm, 2 * 8)            /* by whether it is blocked, and its rank */                   \
    TERM(king_to_pawns, 1)        /* per step to the nearest pawn */                             \
    TERM(king_exposure, 2)        /* per open square in sight; by whether a queen is about */    \
    TERM(zone_attacks, 3 * 4)     /* by the number of attackers, and role */                     \
    TERM(safe_check, 2 * 4)       /* by whether there is a queen, and role */                    \
    TERM(unsafe_check, 4)                                                                        \
    TERM(weak_ring, 2)                                                                           \
    TERM(pressure, 16)            /* an attack grows faster than the sum of its parts */         \
    TERM(bishop_pair, 1)                                                                         \
    TERM(pawns_on_shade, 2)       /* all of them; the blocked ones */                            \
    TERM(long_diagonal, 1)                                                                       \
    TERM(outpost, 2 * 2)          /* knight or bishop; by whether a pawn supports it */          \
    TERM(behind_pawn, 2)                                                                         \
    TERM(near_own_king, 4)                                                                       \
    TERM(near_enemy_king, 4)                                                                     \
    TERM(rook_file, 2)            /* half open; open */                                          \
    TERM(threat_by_pawn, 2 * 5)   /* by whose turn it is, and victim, as are the next three */   \
    TERM(threat_by_minor, 2 * 5)                                                                 \
    TERM(threat_by_rook, 2 * 5)                                                                  \
    TERM(hanging, 2 * 5)                                                                         \
    TERM(threat_by_king, 1)                                                                      \
    TERM(push_threat, 1)                                                                         \
    TERM(queen_harassed, 1)                                                                      \
    TERM(restricted, 1)                                                                          \
    TERM(space, 1)                                                                               \
    TERM(tempo, 1)
// clang-format on

enum class Term : std::uint8_t {
#define KOROL_TERM_NAME(name, size) name,
    KOROL_TERMS(KOROL_TERM_NAME)
#undef KOROL_TERM_NAME
};

inline constexpr std::array term_sizes{
#define KOROL_TERM_SIZE(name, size) (size),
    KOROL_TERMS(KOROL_TERM_SIZE)
#undef KOROL_TERM_SIZE
};

inline constexpr auto term_offsets = [] {
    std::array<int, term_sizes.size() + 1> offsets{};
    for (std::size_t term = 0; term < term_sizes.size(); ++term) offsets[term + 1] = offsets[term] + term_sizes[term];
    return offsets;
}();

constexpr int weight_index(Term term, int item) { return term_offsets[static_cast<std::size_t>(term)] + item; }

using Weights = std::array<Tapered, term_offsets.back()>;

}  // namespace korol
