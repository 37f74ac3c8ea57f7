#include "engine/analysis/evasions.hpp"

#include "engine/chess/movegen.hpp"

namespace korol {

Evasions find_evasions(const Position& position) {
    assert(position.in_check());
    Evasions evasions;
    for (const Move move : legal_moves(position)) evasions[evasion_of(position, move)].push_back(move);
    return evasions;
}

}  // namespace korol
