#pragma once

#include "protocol/notation/fen.hpp"
#include "protocol/teaching/topics.hpp"

// The parts of the course, each in its order.

namespace korol {

std::vector<Topic> rule_topics();
/// What a beginner needs next: to take what hangs, and to see a mate coming.
std::vector<Topic> first_tactic_topics();
std::vector<Topic> mating_topics();
std::vector<Topic> motif_topics();
std::vector<Topic> ending_topics();

/// Requires a sound FEN.
inline Figure figure_of(std::string_view fen) {
    Notes repairs;
    return {*read_fen(fen, Variant::standard, repairs)};
}

}  // namespace korol
