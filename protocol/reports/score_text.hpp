#pragma once

#include <fmt/format.h>

#include "engine/search/score.hpp"

namespace korol {

/// From White's side, as books give it: "+0.35", or "#-3".
inline std::string score_text(Score score, Color turn) {
    const int sign = turn == Color::white ? 1 : -1;
    return is_mate(score) ? fmt::format("#{}", sign * moves_to_mate(score))
                          : fmt::format("{:+.2f}", sign * centipawns(score) / 100.0);
}

}  // namespace korol
