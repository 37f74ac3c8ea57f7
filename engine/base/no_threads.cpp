// Takes the place of threads.cpp in a build without threads.

#include "engine/base/parallel.hpp"

void korol::run_in_parallel(int /*threads*/, const std::function<void(int)>& work) { work(0); }
