// The jobs that learn from samples.

#include <fmt/format.h>

#include "tools/trainer/jobs.hpp"
#include "tools/trainer/network_file.hpp"
#include "tools/trainer/win_model_fit.hpp"

namespace korol::trainer {
namespace {

template <class Model>
struct Checkpoint {
    Checkpoint() = default;
    Checkpoint(std::size_t hash, const Model& start, Schedule schedule) : origin(hash), training(start, schedule) {}

    /// Of the games and the first weights, so that no other job goes on from here.
    std::size_t origin = 0;
    Training<Model> training;
};

template <class Value>
std::size_t hash_of(std::span<const Value> values) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

template <class Model>
std::unique_ptr<Checkpoint<Model>> begin_or_resume(const FitJob& job, std::span<const Sample> samples,
                                                   const fs::path& path) {
    const auto start =
        job.network ? Model::from(*read_network<typename Model::Network>(*job.network)) : Model::random(Rng{1});
    const std::size_t origin = hash_of(samples) ^ hash_of<float>(start->parameters());
    if (!fs::exists(path)) return std::make_unique<Checkpoint<Model>>(origin, *start, job.schedule);

    const auto saved = read_raw<Checkpoint<Model>>(path);
    if (saved.size() != 1 || saved.front().origin != origin || saved.front().training.schedule() != job.schedule)
        throw std::runtime_error{path.string() + " is from other games or options; delete it to start again"};
    return std::make_unique<Checkpoint<Model>>(saved.front());
}

/// Two like selections from all over the samples.
struct Selections {
    std::vector<Sample> learnt, held_out;
};

/// A game's positions lie together, so it takes them out in runs, of which the rest know next to nothing.
Selections hold_out(std::vector<Sample>& samples) {
    constexpr std::size_t run = 500;
    const std::size_t period = std::max<std::size_t>(50, samples.size() / 200'000);
    Selections selections;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const std::size_t place = i / run % period;
        if (place == 0) selections.learnt.push_back(samples[i]);
        if (place == 1) {
            selections.held_out.push_back(samples[i]);
        } else {
            samples[kept++] = samples[i];
        }
    }
    samples.resize(kept);
    if (selections.held_out.empty()) throw std::runtime_error{"there are too few positions for that network"};
    return selections;
}

template <class Model>
void fit_model(const FitJob& job) {
    std::vector<Sample> samples = read_samples(job.folders);
    std::erase_if(samples, [](const Sample& sample) { return phase_of(sample.occupied) != Model::phase; });
    fmt::print(stderr, "{} positions\n", samples.size());
    const Selections selections = hold_out(samples);
    const fs::path checkpoint_file = fs::path{job.output} += ".checkpoint";
    const auto checkpoint = begin_or_resume<Model>(job, samples, checkpoint_file);
    Training<Model>& training = checkpoint->training;
    const auto report = [&] {
        fmt::print(stderr, "epoch {}: loss {:.6f}, and {:.6f} on games held out\n", training.epochs_done(),
                   training.mean_loss(selections.learnt), training.mean_loss(selections.held_out));
    };

    for (report(); training.epochs_done() < job.schedule.epochs; report()) {
        write_raw<Checkpoint<Model>>(checkpoint_file, {checkpoint.get(), 1});
        training.run_epoch(samples, job.threads);
    }
    const auto model = std::make_unique<Model>(training.model());
    if constexpr (Model::phase == Phase::ending) model->coarsen(samples);
    write_raw<typename Model::Network>(job.output, {model->quantised().get(), 1});
    fs::remove(checkpoint_file);
}

}  // namespace

void fit(const FitJob& job) {
    if (fs::exists(job.output)) throw std::runtime_error{job.output.string() + " exists already"};
    job.phase == Phase::ending ? fit_model<EndingModel>(job) : fit_model<Model>(job);
}

void print_win_model(std::span<const fs::path> folders) {
    const WinModel model = fit_win_model(read_samples(folders));
    fmt::print("midpoint {} spread {}\n", model.midpoint, model.spread);
}

}  // namespace korol::trainer
