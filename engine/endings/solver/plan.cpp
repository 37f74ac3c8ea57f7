#include "engine/endings/solver/plan.hpp"

#include <algorithm>
#include <map>

#include "engine/endings/tables/layout.hpp"

namespace korol::endings {
namespace {

/// Tables that read the same large one come together, while its pages are still in memory.
void group_by_source(std::vector<TableId>& wave) {
    std::multimap<TableId, TableId> by_source;
    for (const TableId& id : wave) {
        std::vector<TableId> sources = id.successors();
        sources.push_back(id);
        const auto size = [](const TableId& source) { return std::pair{Layout{source.model}.rows(), source}; };
        by_source.emplace(std::ranges::max(sources, {}, size), id);
    }
    std::ranges::transform(by_source, wave.begin(), [](const auto& entry) { return entry.second; });
}

}  // namespace

Plan Plan::of(std::span<const TableId> wanted, const std::function<bool(const TableId&)>& is_solved) {
    // How many waves it takes until the table is there.
    std::map<TableId, std::size_t> waves_until;
    const std::function<std::size_t(const TableId&)> visit = [&](const TableId& id) -> std::size_t {
        if (const auto known = waves_until.find(id); known != waves_until.end()) return known->second;
        if (is_solved(id)) return waves_until[id] = 0;
        std::size_t before = 0;
        for (const TableId& next : id.successors()) before = std::max(before, visit(next));
        return waves_until[id] = before + 1;
    };

    Plan plan;
    for (const TableId& id : wanted) plan.waves.resize(std::max(plan.waves.size(), visit(id)));
    for (const auto& [id, waves] : waves_until) {
        if (waves > 0) plan.waves[waves - 1].push_back(id);
    }
    for (auto& wave : plan.waves) group_by_source(wave);
    return plan;
}

double Plan::effort() const {
    double sum = 0;
    for (const auto& wave : waves) {
        for (const TableId& id : wave) sum += effort_of(id);
    }
    return sum;
}

bool Plan::is_slow() const {
    return std::ranges::any_of(waves, [](const auto& wave) { return std::ranges::any_of(wave, &TableId::is_slow); });
}

double effort_of(const TableId& id) {
    const Layout layout{id.model};
    return static_cast<double>(layout.rows()) * (layout.is_symmetric() ? 350e-9 : 1000e-9) /
           (layout.has_twins() ? 2 : 1);
}

double seconds_for(double effort, Tier tier, int threads) {
    constexpr EnumArray<Tier, double, 3> slowness{2, 1.3, 1};
    // Beyond a few threads, the memory sets the pace.
    return effort * slowness[tier] / (1 + 0.8 * (std::min(threads, 8) - 1));
}

}  // namespace korol::endings
