#pragma once

#include "engine/tactics/point.hpp"

// Why a line's first move works, where the line itself does not show it: the defender has seen what was coming.

namespace korol::tactics {

/// What a quiet move threatens, if that is a mate, or two men, of whom one was safe before and one is then won.
/// Otherwise there is none.
std::vector<Point> threats_behind(const Point& point);

/// The capture of the man that has moved, which the line avoids, and what would come of it.
struct Poison {
    Move capture;
    Point punishment;
};
/// Only if that is a mate, or a motif's work.
std::optional<Poison> poison_behind(const Point& point);

}  // namespace korol::tactics
