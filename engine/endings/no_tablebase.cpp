// Takes the place of tablebase.cpp in a build without Fathom.

#include "engine/endings/tablebase.hpp"

namespace korol::tablebase {

bool is_built_in() { return false; }
void open(const std::string& /*path*/) {}
void trust(std::span<const Material> /*endings*/) {}
void distrust() {}
int most_men() { return 0; }
std::optional<Wdl> probe(const Position& /*position*/) { return std::nullopt; }
std::vector<MoveVerdict> judge_moves(const Position& /*position*/) { return {}; }

}  // namespace korol::tablebase
