#pragma once

// What korol-train does, once its arguments are read. Each job throws if it cannot be done.

#include <optional>

#include "tools/trainer/training.hpp"

namespace korol::trainer {

namespace fs = std::filesystem;

struct PlayJob {
    fs::path folder;
    /// Without one, the built-in network plays.
    std::optional<fs::path> network;
    std::uint64_t seed;
    int games, nodes_per_move, threads;
};

struct FitJob {
    std::vector<fs::path> folders;
    /// Without one, the weights start at random.
    std::optional<fs::path> network;
    fs::path output;
    Schedule schedule;
    int threads;
};

/// Plays those games that the folder does not hold yet. They are the same on any machine, with any number of threads.
void play(const PlayJob& job);
/// Goes on from its checkpoint, if it was stopped.
void fit(const FitJob& job);
void print_win_model(std::span<const fs::path> folders);

}  // namespace korol::trainer
