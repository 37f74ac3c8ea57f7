#pragma once

#include <cstdint>
#include <optional>

namespace korol {

/// How a game ends for one side, if both play their best. The counters and the game's history are no part of it.
struct Outcome {
    enum class Result : std::uint8_t { loss, draw, win };

    Result result = Result::draw;
    /// How many moves the winner still makes. A draw has none, and Syzygy tables do not know it.
    std::optional<int> moves{};

    [[nodiscard]] bool is_win() const { return result == Result::win; }
    [[nodiscard]] bool is_draw() const { return result == Result::draw; }
    [[nodiscard]] bool is_loss() const { return result == Result::loss; }

    /// For the side whose move has led here, counting that move.
    [[nodiscard]] Outcome for_last_mover() const {
        if (is_win()) return {Result::loss, moves};
        if (is_loss()) return {Result::win, moves ? std::optional{*moves + 1} : std::nullopt};
        return *this;
    }

    /// Requires a known distance.
    [[nodiscard]] int plies() const { return 2 * *moves - int{is_win()}; }

    /// Higher is better: a quick win, a slow one, a draw, a slow loss, a quick one.
    [[nodiscard]] int merit() const {
        constexpr int far = 1000;
        return (static_cast<int>(result) - 1) * (2 * far - moves.value_or(far));
    }

    bool operator==(const Outcome&) const = default;
};

}  // namespace korol
