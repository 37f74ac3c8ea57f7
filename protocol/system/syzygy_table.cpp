#include "protocol/system/syzygy_table.hpp"

#include <fmt/format.h>

#include <fstream>

#include "protocol/system/syzygy_checksum.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

std::optional<Material> material_in_name(std::string_view name) {
    const std::vector<std::string_view> sides = split(name, 'v');
    if (sides.size() != 2 || name.find_first_not_of("KQRBNPv") != std::string_view::npos) return std::nullopt;
    Material material{};
    for (const Color side : colors) {
        for (const char man : sides[int{side == Color::black}]) ++material[side][*to_role(man)];
        if (material[side][Role::king] != 1) return std::nullopt;
    }
    constexpr int most_men_of_any_table = 7;
    return count_men(material) <= most_men_of_any_table ? std::optional{material} : std::nullopt;
}

std::string line_of(const SyzygyTable& table) {
    const auto& [number, size, written, changed] = table.stamp;
    return fmt::format("{} {} {} {} {}", path_text(table.path.filename()), number, size, written, changed);
}

}  // namespace

std::optional<SyzygyTable> SyzygyTable::at(const fs::path& path) {
    const fs::path extension = path.extension();
    if (extension != ".rtbw" && extension != ".rtbz" && extension != ".rtbm") return std::nullopt;
    const auto material = material_in_name(path_text(path.stem()));
    if (!material) return std::nullopt;
    return SyzygyTable{path, *material, stamp_of(path).value_or(FileStamp{})};
}

bool SyzygyTable::was_rewritten() const {
    const FileStamp now = stamp_of(path).value_or(FileStamp{});
    return now.number != stamp.number || now.size != stamp.size || now.written != stamp.written;
}

bool SyzygyTable::has_right_checksum(const std::atomic<bool>& stop) const {
    std::ifstream file{path, std::ios::binary};
    std::string bytes;
    const auto take = [&](std::uint64_t size) -> std::string_view {
        bytes.resize(static_cast<std::size_t>(size));
        file.read(bytes.data(), std::ssize(bytes));
        return bytes;
    };
    const std::string_view magic = path.extension() == ".rtbw" ? "\x71\xE8\x23\x5D" : "\xD7\x66\x0C\xA5";
    if (take(magic.size()) != magic) return false;
    file.seekg(0);

    SyzygyChecksum checksum;
    for (std::uint64_t left = stamp.size - SyzygyChecksum::size; left > 0; left -= bytes.size()) {
        if (stop || !file) return false;
        checksum.add_chunk(take(std::min<std::uint64_t>(left, SyzygyChecksum::chunk_size)));
    }
    return take(SyzygyChecksum::size) == checksum.bytes() && file && !was_rewritten();
}

SyzygyPasses::SyzygyPasses() {
    if (const auto folder = cache_folder()) file_ = *folder / "syzygy-passed";
    std::ifstream file{file_};
    for (std::string line; std::getline(file, line);) lines_.insert(line);
}

bool SyzygyPasses::has(const SyzygyTable& table) const { return lines_.contains(line_of(table)); }

void SyzygyPasses::add(const SyzygyTable& table) {
    // A small table is checked in less than one tick of the file system's clock, so it could change unseen.
    constexpr std::uint64_t smallest = 1 << 20;
    if (file_.empty() || table.stamp.size < smallest) return;
    std::error_code only_costs_the_cache;
    fs::create_directories(file_.parent_path(), only_costs_the_cache);
    std::ofstream{file_, std::ios::app} << line_of(table) + '\n';
}

}  // namespace korol
