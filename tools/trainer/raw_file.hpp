#pragma once

// Files that hold nothing but values, as they lie in memory.

#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

namespace korol::trainer {

template <class Value>
std::vector<Value> read_raw(const std::filesystem::path& path) {
    const std::size_t bytes = std::filesystem::file_size(path);
    if (bytes % sizeof(Value) != 0) throw std::runtime_error{path.string() + " is cut short, or of another kind"};
    std::vector<Value> values(bytes / sizeof(Value));
    std::ifstream file{path, std::ios::binary};
    if (!file.read(reinterpret_cast<char*>(values.data()), static_cast<std::streamsize>(bytes)))
        throw std::runtime_error{"cannot read " + path.string()};
    return values;
}

/// The file gets its name only when it is whole, so the program may be stopped at any time.
template <class Value>
void write_raw(const std::filesystem::path& path, std::span<const Value> values) {
    const auto draft = std::filesystem::path{path} += ".part";
    std::ofstream file{draft, std::ios::binary};
    file.write(reinterpret_cast<const char*>(values.data()), static_cast<std::streamsize>(values.size_bytes()));
    file.close();
    if (!file) throw std::runtime_error{"cannot write " + path.string()};
    std::filesystem::rename(draft, path);
}

}  // namespace korol::trainer
