#pragma once

// What korol-train does, once its arguments are read. Each job throws if it cannot be done.

#include <optional>

#include "tools/trainer/training.hpp"

namespace korol::trainer {

namespace fs = std::filesystem;

/// What the jobs that make samples have in common.
struct Source {
    fs::path folder;
    Phase phase;
    /// For that phase. Without one, the built-in network plays.
    std::optional<fs::path> network;
    /// Without one, only four men are solved.
    std::optional<std::string> ending_cache;
    std::uint64_t seed;
    int threads;
};

struct FitJob {
    std::vector<fs::path> folders;
    Phase phase;
    /// Without one, the weights start at random.
    std::optional<fs::path> network;
    fs::path output;
    Schedule schedule;
    int threads;
};

/// Plays those games that the folder does not hold yet. They are the same on any machine, with any number of threads.
void play(const Source& source, int games, int nodes_per_move);
/// Likewise with walks through every solved ending, from so many starts for each unit of its importance.
void walk(const Source& source, int starts);
/// Goes on from its checkpoint, if it was stopped.
void fit(const FitJob& job);
void print_win_model(std::span<const fs::path> folders);

}  // namespace korol::trainer
