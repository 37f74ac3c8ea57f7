#include "engine/base/parallel.hpp"

#include <future>
#include <system_error>
#include <vector>

namespace korol {

void run_in_parallel(int threads, const std::function<void(int)>& work) {
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread) {
        try {
            helpers.push_back(std::async(std::launch::async, std::cref(work), thread));
        } catch (const std::system_error&) {
            break;
        }
    }
    work(0);
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace korol
