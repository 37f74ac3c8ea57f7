#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "engine/base/rng.hpp"
#include "engine/chess/position.hpp"
#include "protocol/language/error.hpp"

namespace korol {

namespace embedded {
/// The text of book/repertoire.txt.
extern const std::string_view repertoire;
}  // namespace embedded

/// The opening moves that people choose, and how often at each rating.
class Repertoire {
public:
    /// Checks every move and share of a text in the form of the built-in one. The error names the line.
    static Result<Repertoire> compile(std::string_view text);
    static const Repertoire& built_in();

    /// `Move::none()` where a player of that rating is on their own.
    Move pick(const Position& position, int elo, Rng& rng) const;

private:
    static constexpr std::array ratings{600, 1400, 2200};

    struct Choice {
        Move move;
        /// At each of the ratings.
        std::array<int, ratings.size()> per_cent;
    };

    Failure add(std::string_view line);

    std::map<Key, std::vector<Choice>> choices_;
};

}  // namespace korol
