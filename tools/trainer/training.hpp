#pragma once

#include "tools/trainer/ending_model.hpp"
#include "tools/trainer/model.hpp"

namespace korol::trainer {

struct Schedule {
    int epochs;
    /// The learning rate at first. It falls to nothing along a cosine.
    float rate;
    /// The samples of one step. Threads wait for each other after each, so many threads want a large one.
    int batch;

    bool operator==(const Schedule&) const = default;
};

/// Gradient descent by AdamW. It is plain data, so that a copy in a file can be resumed.
template <class Model>
class Training {
public:
    Training() = default;
    Training(const Model& start, Schedule schedule) : model_(start), schedule_(schedule) {}

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] Schedule schedule() const { return schedule_; }
    [[nodiscard]] int epochs_done() const { return epochs_done_; }

    /// Learns from each sample once, in an order that depends only on the epoch's number.
    void run_epoch(std::span<const Sample> samples, int threads);
    [[nodiscard]] double mean_loss(std::span<const Sample> samples) const;

private:
    void descend(std::span<Model> gradients, float rate, std::size_t first, std::size_t last);

    Model model_{};
    /// Running means of the gradient, and of its square.
    Model first_moment_{}, second_moment_{};
    Schedule schedule_{};
    int epochs_done_ = 0;
    int steps_ = 0;
};

}  // namespace korol::trainer
