#pragma once

#include <functional>
#include <string_view>

#include "engine/base/rng.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/endings/prober.hpp"
#include "protocol/text/names.hpp"

// Positions with few men. An ending is named by the men besides the kings, White's in upper case: "Qr".

namespace korol::test {

/// Both kings, and then the others.
inline std::vector<Piece> men_of(std::string_view ending) {
    std::vector<Piece> men{{Color::white, Role::king}, {Color::black, Role::king}};
    for (const char letter : ending) men.push_back(to_piece(letter).value());
    return men;
}

inline Material material_in(std::string_view ending) {
    Material material{};
    for (const auto [color, role] : men_of(ending)) ++material[color][role];
    return material;
}

/// If this holds everywhere then every outcome is right, by induction on the distance.
inline bool agrees_with_its_moves(const Position& position, endings::Prober& prober) {
    std::optional<Outcome> best;
    for (const Move move : legal_moves(position)) {
        const Outcome outcome = prober.probe(position.after(move)).value().for_last_mover();
        if (!best || outcome.merit() > best->merit()) best = outcome;
    }
    return prober.probe(position) == best.value_or(position.in_check() ? Outcome{Outcome::Result::loss, 0} : Outcome{});
}

/// All in which White has a man, and the first man is no weaker than the second.
inline std::vector<std::string> all_endings() {
    constexpr std::string_view letters = "QRBNP";
    std::vector<std::string> endings;
    for (std::size_t first = 0; first < letters.size(); ++first) {
        endings.push_back({letters[first]});
        for (const char second : letters.substr(first)) {
            endings.push_back({letters[first], second});
            endings.push_back({letters[first], to_lower(second)});
        }
    }
    return endings;
}

/// Pawns may stand on their back ranks. Half the time, the colours are swapped.
inline Position scattered_ending(std::string_view ending, Rng& rng) {
    for (const bool swapped = rng.one_in(2);;) {
        Diagram diagram{.turn = rng.pick(colors)};
        for (const auto [color, role] : men_of(ending))
            diagram.board.put(rng.pick(~diagram.board.occupied()), {swapped ? opposite(color) : color, role});
        if (const auto position = Position::from(diagram)) return *position;
    }
}

/// Every playable position, with either side to move, in which White's king is on one of those squares.
inline void for_each_position(std::string_view ending, SquareSet king_squares,
                              const std::function<void(const Position&)>& visit) {
    const std::vector<Piece> men = men_of(ending);
    const std::function<void(const Board&, std::size_t)> place = [&](const Board& board, std::size_t placed) {
        if (placed == men.size()) {
            for (const Color turn : colors) {
                if (const auto position = Position::from({board, turn})) visit(*position);
            }
            return;
        }
        for (const Square square : placed == 0 ? king_squares : ~board.occupied()) {
            Board next = board;
            next.put(square, men[placed]);
            place(next, placed + 1);
        }
    };
    place({}, 0);
}

}  // namespace korol::test
