#include "tools/trainer/jobs.hpp"

#include <fmt/format.h>

#include "engine/base/parallel.hpp"
#include "tools/trainer/raw_file.hpp"
#include "tools/trainer/self_play.hpp"
#include "tools/trainer/win_model_fit.hpp"

namespace korol::trainer {
namespace {

/// Stopping loses at most so many games a thread.
constexpr int games_per_file = 100;

struct Checkpoint {
    Checkpoint() = default;
    Checkpoint(std::size_t hash, const Model& start, Schedule schedule) : origin(hash), training(start, schedule) {}

    /// Of the games and the first weights, so that no other job goes on from here.
    std::size_t origin = 0;
    Training training;
};

template <class Value>
std::size_t hash_of(std::span<const Value> values) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

std::unique_ptr<nnue::Network> read_network(const fs::path& path) {
    const auto networks = read_raw<nnue::Network>(path);
    if (networks.size() != 1 || !nnue::is_within_limits(networks.front()))
        throw std::runtime_error{path.string() + " is not a network"};
    return std::make_unique<nnue::Network>(networks.front());
}

std::unique_ptr<Checkpoint> begin_or_resume(const FitJob& job, std::span<const Sample> samples, const fs::path& path) {
    const auto start = job.network ? Model::from(*read_network(*job.network)) : Model::random(Rng{1});
    const std::size_t origin = hash_of(samples) ^ hash_of<float>(start->parameters());
    if (!fs::exists(path)) return std::make_unique<Checkpoint>(origin, *start, job.schedule);

    const auto saved = read_raw<Checkpoint>(path);
    if (saved.size() != 1 || saved.front().origin != origin || saved.front().training.schedule() != job.schedule)
        throw std::runtime_error{path.string() + " is from other games or options; delete it to start again"};
    return std::make_unique<Checkpoint>(saved.front());
}

}  // namespace

void play(const PlayJob& job) {
    const auto given = job.network ? read_network(*job.network) : nullptr;
    fs::create_directories(job.folder);
    endings::Tables tables;
    for_each_index((job.games - 1) / games_per_file + 1, job.threads, [&](std::size_t number) {
        const int first = static_cast<int>(number) * games_per_file;
        const fs::path file = job.folder / fmt::format("{}-{:09}{}", job.seed, first, sample_extension);
        if (fs::exists(file)) return fmt::print(stderr, "{} is there already\n", file.string());

        Searcher searcher{1, given ? *given : nnue::trained()};
        std::vector<Sample> samples;
        for (int game = first; game - first < games_per_file; ++game) {
            const auto more =
                play_game(searcher, tables, job.nodes_per_move, Rng{job.seed, static_cast<std::uint64_t>(game)});
            samples.insert(samples.end(), more.begin(), more.end());
        }
        write_raw<Sample>(file, samples);
        fmt::print(stderr, "{}: {} positions\n", file.string(), samples.size());
    });
}

void fit(const FitJob& job) {
    if (fs::exists(job.output)) throw std::runtime_error{job.output.string() + " exists already"};
    const std::vector<Sample> samples = read_samples(job.folders);
    const fs::path checkpoint_file = fs::path{job.output} += ".checkpoint";
    const auto checkpoint = begin_or_resume(job, samples, checkpoint_file);
    Training& training = checkpoint->training;
    // A game's positions lie together, so the last ones are from games that the rest know nothing of.
    const auto held_out = std::span{samples}.last(std::min<std::size_t>(samples.size() / 50 + 1, 200'000));
    const auto learnt = std::span{samples}.first(samples.size() - held_out.size());
    const auto report = [&] {
        fmt::print(stderr, "epoch {}: loss {:.6f}, and {:.6f} on games held out\n", training.epochs_done(),
                   mean_loss(training.model(), learnt.last(std::min(learnt.size(), held_out.size()))),
                   mean_loss(training.model(), held_out));
    };

    fmt::print(stderr, "{} positions\n", samples.size());
    for (report(); training.epochs_done() < job.schedule.epochs; report()) {
        write_raw<Checkpoint>(checkpoint_file, {checkpoint.get(), 1});
        training.run_epoch(learnt, job.threads);
    }
    write_raw<nnue::Network>(job.output, {training.model().quantised().get(), 1});
    fs::remove(checkpoint_file);
}

void print_win_model(std::span<const fs::path> folders) {
    const WinModel model = fit_win_model(read_samples(folders));
    fmt::print("midpoint {} spread {}\n", model.midpoint, model.spread);
}

}  // namespace korol::trainer
