#include "engine/eval/network.hpp"

#include <bit>
#include <cstdlib>

#include "engine/eval/ending_network.hpp"

namespace korol::nnue {

static_assert(std::endian::native == std::endian::little, "the network's file is little-endian");

const Network& trained() { return *reinterpret_cast<const Network*>(embedded::network.data()); }

bool is_within_limits(const Network& network) {
    const auto up_to = [](int limit) {
        return [limit](const Network::Row& row) {
            return std::ranges::all_of(row, [limit](int weight) { return std::abs(weight) <= limit; });
        };
    };
    const auto is_small_output = [&](const auto& rows) { return std::ranges::all_of(rows, up_to(max_output_weight)); };
    return std::ranges::all_of(network.hidden, up_to(max_hidden_weight)) &&
           up_to(max_hidden_weight)(network.hidden_bias) && std::ranges::all_of(network.output, is_small_output);
}

const ending::Network& ending::trained() { return *reinterpret_cast<const Network*>(embedded::ending_network.data()); }

bool ending::is_within_limits(const Network& network) {
    const auto is_weight = [](std::int64_t value) { return std::abs(value) <= weight_one; };
    const auto is_bias = [](std::int64_t value) { return std::abs(value) <= unit_one * weight_one; };
    const auto are_weights = [&](const Network::Fan& fan) {
        return std::ranges::all_of(fan, [&](const auto& two) { return std::ranges::all_of(two, is_weight); });
    };
    return std::ranges::all_of(network.second, are_weights) && std::ranges::all_of(network.second_bias, is_bias) &&
           std::ranges::all_of(network.output, is_weight) && is_bias(network.output_bias);
}

}  // namespace korol::nnue
