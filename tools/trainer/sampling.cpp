// The jobs that make samples.

#include <fmt/format.h>

#include "engine/base/parallel.hpp"
#include "engine/endings/survey.hpp"
#include "protocol/system/ending_cache.hpp"
#include "tools/trainer/jobs.hpp"
#include "tools/trainer/network_file.hpp"
#include "tools/trainer/openings.hpp"
#include "tools/trainer/self_play.hpp"
#include "tools/trainer/table_walk.hpp"

namespace korol::trainer {
namespace {

/// Stopping loses at most so many games a thread.
constexpr int games_per_file = 100;

/// The built-in networks, or the source's own in the place of one.
class ChosenNetworks {
public:
    explicit ChosenNetworks(const Source& source) {
        if (!source.network) return;
        if (source.phase == Phase::ending) {
            ending_ = read_network<nnue::ending::Network>(*source.network);
            networks_.ending = ending_.get();
        } else {
            middlegame_ = read_network<nnue::Network>(*source.network);
            networks_.middlegame = middlegame_.get();
        }
    }

    [[nodiscard]] const Networks& networks() const { return networks_; }

private:
    std::unique_ptr<nnue::Network> middlegame_;
    std::unique_ptr<nnue::ending::Network> ending_;
    Networks networks_;
};

/// The tables of a source. Games and walks jump all over them, so they get much memory.
class SolvedEndings {
public:
    explicit SolvedEndings(const Source& source) {
        if (!source.ending_cache) return;
        if (!fs::is_directory(*source.ending_cache)) throw std::runtime_error{*source.ending_cache + " is no folder"};
        cache_.choose(*source.ending_cache, EndingFolder::usual_megabytes);
        tables_.use_cache(&cache_, endings::FiveMen::cached);
    }

    endings::Tables& tables() { return tables_; }

private:
    EndingCache cache_;
    endings::Tables tables_{best_tier(), 7 * endings::Tables::usual_budget};
};

/// Writes those of the numbered files that the source's folder lacks.
void fill_folder(const Source& source, std::size_t files, const std::function<std::vector<Sample>(std::size_t)>& make) {
    fs::create_directories(source.folder);
    for_each_index(files, source.threads, [&](std::size_t number) {
        const fs::path file = source.folder / fmt::format("{}-{:07}{}", source.seed, number, sample_extension);
        if (fs::exists(file)) return fmt::print(stderr, "{} is there already\n", file.string());
        const std::vector<Sample> samples = make(number);
        write_raw<Sample>(file, samples);
        fmt::print(stderr, "{}: {} positions\n", file.string(), samples.size());
    });
}

}  // namespace

void play(const Source& source, int games, int nodes_per_move) {
    const ChosenNetworks chosen{source};
    SolvedEndings solved{source};
    // Reading the cache in the tree would take longer than the search itself.
    endings::Tables four_men;
    fill_folder(source, (games - 1) / games_per_file + 1, [&](std::size_t number) {
        Searcher searcher{1, chosen.networks()};
        endings::Prober referee{solved.tables()};
        std::vector<Sample> samples;
        for (std::size_t game = 0; game < games_per_file; ++game) {
            Rng rng{source.seed, number * games_per_file + game};
            const Position start = source.phase == Phase::ending ? random_few_men(rng) : random_opening(rng);
            const auto more = play_game(start, searcher, nodes_per_move, four_men, referee, rng);
            samples.insert(samples.end(), more.begin(), more.end());
        }
        return samples;
    });
}

void walk(const Source& source, int starts) {
    const ChosenNetworks chosen{source};
    SolvedEndings solved{source};
    const std::vector<Material> all = endings::all_endings(solved.tables().men());
    fill_folder(source, all.size(), [&](std::size_t number) {
        endings::Prober prober{solved.tables()};
        Evaluator evaluator{chosen.networks()};
        const Material& ending = all[number];
        return walk_tables(ending, starts * importance_of(ending), prober, evaluator, Rng{source.seed, number});
    });
}

}  // namespace korol::trainer
