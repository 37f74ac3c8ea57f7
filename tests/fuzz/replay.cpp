// Runs a fuzz target over the files that are named, in a build without libFuzzer.

#include <cstdint>
#include <fstream>
#include <iterator>
#include <span>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);  // NOLINT

int main(int argc, char** argv) {
    for (const char* name : std::span{argv + 1, argv + argc}) {
        std::ifstream file{name, std::ios::binary};
        if (!file) return 1;
        const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
    return argc > 1 ? 0 : 1;
}
