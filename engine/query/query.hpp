#pragma once

#include <optional>
#include <vector>

#include "engine/analysis/king_moves.hpp"
#include "engine/endings/outcome.hpp"
#include "engine/endings/tables/setup.hpp"
#include "engine/query/outline.hpp"
#include "engine/tactics/motifs.hpp"

namespace korol {

/// Something that the side to move can do, or suffers.
enum class Feature : std::uint8_t {
    castling,
    en_passant,
    promotion,
    pin,
    // A legal way out of check.
    flee,
    capture,
    block,
    /// Of several legal moves, exactly one keeps the win or the draw.
    only_move,
    only_king_move,
};

struct Features {
    std::vector<Feature> features;
    /// Each stands against some king move.
    std::vector<Why> reasons;

    [[nodiscard]] bool has(Feature feature) const { return std::ranges::count(features, feature) != 0; }
    [[nodiscard]] bool has(Why reason) const { return std::ranges::count(reasons, reason) != 0; }
    [[nodiscard]] bool has_only_move() const { return has(Feature::only_move) || has(Feature::only_king_move); }
    [[nodiscard]] bool has_evasion() const {
        return has(Feature::flee) || has(Feature::capture) || has(Feature::block);
    }
    [[nodiscard]] bool empty() const { return features.empty() && reasons.empty(); }
};

/// Mates up to this length are searched for with any number of men. Longer ones need the tables.
inline constexpr int longest_searched_mate = 3;
/// Of all endings of up to so many men, which is four or five.
constexpr int longest_mate(int men) { return men > endings::few_men ? 127 : 43; }

/// What a position must be like. All but its outlines is about the side to move.
struct Query {
    /// It must fit one of them. They differ only in colour, so all have the same parts.
    std::vector<Outline> outlines = std::vector<Outline>(1);
    std::optional<CountRange> men;
    std::optional<Color> turn;
    std::optional<Status> status;
    std::optional<CountRange> king_moves;
    std::optional<Outcome::Result> outcome;
    /// The length of the shortest mate, in moves.
    std::optional<CountRange> mate;
    Features with, without;
    /// One move is clearly the best, and its line shows one of these.
    std::optional<tactics::Motifs> motifs;
    /// With up to so many men, Korol's own tables give outcomes.
    int solved_men = endings::few_men;

    [[nodiscard]] const Outline& outline() const { return outlines.front(); }
    [[nodiscard]] const std::optional<MaterialRange>& material() const { return outline().material; }
    [[nodiscard]] bool empty() const { return outline().empty() && !men && !turn && !has_conditions(); }
    /// How many the side to move needs.
    [[nodiscard]] int castling_rights() const {
        if (without.has(Why::no_right)) return 2;
        return int{with.has(Feature::castling) || with.has(Why::path_blocked) || with.has(Why::in_check) ||
                   with.has(Why::path_attacked)};
    }
    [[nodiscard]] bool wants_no_move() const { return status == Status::mate || status == Status::stalemate; }
    [[nodiscard]] bool wants_check() const {
        return status == Status::check || status == Status::double_check || status == Status::mate ||
               with.has(Why::in_check) || with.has(Why::attacked_through_king) || with.has_evasion();
    }
    [[nodiscard]] bool wants_win() const { return outcome == Outcome::Result::win || mate; }
    [[nodiscard]] bool wants_long_mate() const { return mate && mate->highest > longest_searched_mate; }
    [[nodiscard]] bool asks_for_best_play() const {
        return outcome || mate || motifs || with.has_only_move() || without.has_only_move();
    }
    /// Whether it asks for more than an outline, a number of men and a turn.
    [[nodiscard]] bool has_conditions() const {
        return status || king_moves || outcome || mate || motifs || !with.empty() || !without.empty();
    }

    /// The fewest men that a side needs, its king included.
    [[nodiscard]] int fewest_men(bool to_move) const;
    /// Of both sides.
    [[nodiscard]] int fewest_men() const;
    /// With more men than this, the tables could not tell that a position matches.
    [[nodiscard]] int most_men() const;
    /// Whether `mover`, with this material, could possibly have what is asked for.
    [[nodiscard]] bool suits(const Material& army, Color mover) const;
};

/// What meets both. Nothing if they disagree in some word; the result may still have a conflict. Requires that the
/// first needs no games.
std::optional<Query> intersection(Query one, const Query& other);

}  // namespace korol
