#pragma once

#include <fmt/format.h>

#include "engine/search/score.hpp"
#include "protocol/text/json_writer.hpp"

namespace korol {

/// From White's side, as books give it: "+0.35", or "#-3".
inline std::string score_text(Score score, Color turn) {
    const int sign = turn == Color::white ? 1 : -1;
    return is_mate(score) ? fmt::format("#{}", sign * moves_to_mate(score))
                          : fmt::format("{:+.2f}", sign * centipawns(score) / 100.0);
}

/// The members `depth`, and `cp` or `mate`.
inline void write_score(JsonWriter& json, Score score, Depth depth) {
    json.key("depth").number(depth);
    is_mate(score) ? json.key("mate").number(moves_to_mate(score)) : json.key("cp").number(centipawns(score));
}

}  // namespace korol
