#include "engine/eval/network.hpp"

#include <bit>
#include <cstdlib>
#include <string_view>

namespace korol::embedded {
extern const std::string_view network;
}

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

}  // namespace korol::nnue
