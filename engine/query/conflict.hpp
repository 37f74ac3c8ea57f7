#pragma once

#include "engine/query/query.hpp"

namespace korol {

/// Why no position can meet a query.
enum class Conflict : std::uint8_t {
    men_out_of_range,
    men_against_material,
    material_without_kings,
    material_too_large,
    material_too_poor,
    pattern_without_room,
    position_against_rest,
    too_few_men,
    too_many_king_moves,
    moves_without_moves,
    check_without_check,
    unplayable,
    with_and_without,
    two_outcomes,
    mate_out_of_range,
    mate_too_long,
    beyond_tables,
};

/// It finds the plain conflicts, not all.
std::optional<Conflict> find_conflict(const Query& query);

}  // namespace korol
