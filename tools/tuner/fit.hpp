#pragma once

#include "tools/tuner/samples.hpp"

namespace korol::tuner {

/// Where tuning starts, and what a rarely used weight falls back on: material, and a little chess sense.
Weights first_guess();

/// The weights that best predict a blend of each sample's search score and its game's result.
Weights fit_weights(const std::vector<Sample>& samples);

/// The mean squared error of that prediction.
double prediction_error(const std::vector<Sample>& samples, const Weights& weights);

/// The model under which the games' results are most likely, given the search scores.
WinModel fit_win_model(const std::vector<Sample>& samples);

}  // namespace korol::tuner
