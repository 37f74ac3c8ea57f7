#include "engine/eval/evaluation.hpp"

namespace korol {
constinit const WinModel tuned_win_model{150, 90};
constinit const Weights tuned_weights{{{80, 110}, {320, 320}, {330, 330}, {450, 560}, {950, 1000}}};
}
