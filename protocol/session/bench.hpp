#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/search/searcher.hpp"

namespace korol {

struct BenchResult {
    /// A fingerprint of the search: it is the same on every machine.
    std::uint64_t nodes = 0;
    std::chrono::duration<double> elapsed{};
};

using BenchObserver = std::function<void(std::string_view fen, const SearchResult& result)>;

/// Searches a fixed set of positions to a fixed depth. Nothing if it is stopped.
std::optional<BenchResult> bench(Tier tier, const StopSignal& signal, const BenchObserver& observe);

}  // namespace korol
