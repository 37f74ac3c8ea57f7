#pragma once

#include <functional>

#include "engine/base/rng.hpp"
#include "engine/query/query.hpp"

namespace korol {

struct RandomRequest {
    Query query;
    /// Allows more than a standard set.
    bool promoted = false;
    /// Obeys the rules, but proves nothing.
    bool quick = false;
    /// Such as arises in play.
    bool natural = false;
    /// Gives up after a tenth of the usual work.
    bool hurried = false;
    /// For what turns up only once in many games: a quick test that all of it passes. It may be empty.
    std::function<bool(const Position&)> glimpses{};
    /// A further test, for what a query cannot say.
    std::function<bool(const Position&)> accepts = [](const Position& /*any*/) { return true; };
};

/// The men of a standard set that the outline allows beside those of the material.
SmallList<Piece, 30> spare_men(const Outline& outline, const Material& material);

/// A random choice of so many men, kings included, or as near to that as the outline allows. It need not suit the rest
/// of the request.
Material draw_material(const RandomRequest& request, const Outline& outline, int men, Color mover, Rng& rng);

struct Placement {
    /// It need not be playable.
    Diagram diagram;
    /// The squares that a requested feature depends on, full or empty.
    SquareSet fixed;
};

/// Scatters the men evenly or naturally, except for those that the request or the pattern needs somewhere, and for the
/// pawns on a crowded board. Requires material that suits the request.
Placement place_men(const RandomRequest& request, const Pattern& pattern, const Material& material, Color mover,
                    Rng& rng);

/// Carries one random man to another square. Bishops keep their colour, and pawns their file if they must.
void nudge(const RandomRequest& request, Placement& placement, Rng& rng);

}  // namespace korol
