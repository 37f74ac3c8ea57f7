#pragma once

#include "tools/trainer/sample.hpp"

namespace korol::trainer {

/// The model under which the samples' results are likeliest, given their scores.
WinModel fit_win_model(std::span<const Sample> samples);

}  // namespace korol::trainer
