#pragma once

#include <memory>

#include "engine/eval/ending_network.hpp"
#include "tools/trainer/raw_file.hpp"

namespace korol::trainer {

template <class Network>
std::unique_ptr<Network> read_network(const std::filesystem::path& path) {
    const auto networks =
        std::filesystem::file_size(path) == sizeof(Network) ? read_raw<Network>(path) : std::vector<Network>{};
    if (networks.empty() || !is_within_limits(networks.front())) {
        const bool of_endings = std::is_same_v<Network, nnue::ending::Network>;
        throw std::runtime_error{path.string() + " is not a network of " + (of_endings ? "endings" : "middlegames")};
    }
    return std::make_unique<Network>(networks.front());
}

}  // namespace korol::trainer
