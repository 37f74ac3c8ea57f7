// Takes the place of tablebase.cpp in a build without Fathom.

#include "engine/search/tablebase.hpp"

namespace korol::tablebase {

bool is_built_in() { return false; }
int open(const std::string& /*path*/) { return 0; }
bool has_crashed() { return false; }
std::optional<Outcome> probe(const Position& /*position*/) { return std::nullopt; }
std::vector<MoveVerdict> judge_moves(const Position& /*position*/) { return {}; }

}  // namespace korol::tablebase
