#pragma once

#include <optional>
#include <vector>

#include "engine/analysis/king_moves.hpp"

namespace korol {

/// How many of each man each side has.
using Material = ByColor<ByRole<int>>;

int count_men(const Material& material);
bool needs_promotions(const Material& material);

struct CountRange {
    int lowest, highest;
};

/// Something that the side to move can do, or suffers.
enum class Feature : std::uint8_t { castling, en_passant, promotion, pin };

struct RandomRequest {
    std::optional<Material> material;
    std::optional<CountRange> men;
    std::optional<Color> turn;
    std::optional<Status> status;
    std::optional<CountRange> king_moves;
    std::vector<Feature> features;
    /// Reasons that must stand against some king move.
    std::vector<Why> reasons;
    bool promoted = false;
    /// Obeys the rules, but proves nothing.
    bool quick = false;

    [[nodiscard]] bool wants(Feature feature) const { return std::ranges::count(features, feature) != 0; }
    [[nodiscard]] bool wants(Why reason) const { return std::ranges::count(reasons, reason) != 0; }
    [[nodiscard]] bool wants_castling_right() const {
        return wants(Feature::castling) || wants(Why::path_blocked) || wants(Why::in_check) ||
               wants(Why::path_attacked);
    }
    [[nodiscard]] bool wants_no_move() const { return status == Status::mate || status == Status::stalemate; }
    [[nodiscard]] bool wants_check() const {
        return status == Status::check || status == Status::double_check || status == Status::mate ||
               wants(Why::in_check) || wants(Why::attacked_through_king);
    }
    /// Whether it asks for more than certain men and a turn.
    [[nodiscard]] bool has_conditions() const { return status || king_moves || !features.empty() || !reasons.empty(); }

    /// The fewest men that a side needs, its king included.
    [[nodiscard]] int fewest_men(bool to_move) const;
    /// Of both sides.
    [[nodiscard]] int fewest_men() const;
    /// Whether `mover`, with this material, could possibly have what is asked for.
    [[nodiscard]] bool suits(const Material& army, Color mover) const;
};

/// Why no position can meet a request.
enum class Conflict : std::uint8_t {
    men_out_of_range,
    men_against_material,
    material_without_kings,
    material_too_large,
    material_too_poor,
    too_few_men,
    too_many_king_moves,
    moves_without_moves,
    check_without_check,
    unplayable,
};

/// It finds the plain conflicts, not all.
std::optional<Conflict> find_conflict(const RandomRequest& request);

}  // namespace korol
