#pragma once

#include <functional>

#include "protocol/streams/line_source.hpp"

// What a pupil sends from a lesson's page:
//
//     [Korol: Anna; Forks and pins; fork 5/6; pin 4/6; 3f9a1c]
//
// A chat may break it anywhere. The checksum at its end tells which of the breaks were spaces, and whether anything is
// missing. It proves nothing else.

namespace korol {

struct PupilResult {
    struct Score {
        std::string topic;
        std::uint64_t right, asked;
        auto operator<=>(const Score&) const = default;
    };

    std::string pupil, lesson;
    std::vector<Score> scores;
    auto operator<=>(const PupilResult&) const = default;
};

/// Hands over each result of a chat, or why it cannot be read, with the line where it starts.
void read_results(LineSource& chat, const std::function<void(std::size_t line, const Result<PupilResult>&)>& take);

}  // namespace korol
