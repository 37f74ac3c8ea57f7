#include "protocol/system/ending_cache.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <cerrno>
#include <climits>
#include <cstring>

#include "engine/endings/tables/table.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/system/safe_file.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

using endings::PackedPage;
using endings::TableId;
using Offset = std::uint32_t;

/// It must rise whenever a table's numbers or their order change.
constexpr int cache_version = 1;
constexpr std::string_view cache_extension = ".kend";

/// Where a table is kept.
struct Address {
    explicit Address(const TableId& id)
        : name(fmt::format("{}{}{}", korol::name(id.model.material()), id.metric == endings::Metric::mate ? "" : "-dtz",
                           cache_extension)),
          header(fmt::format("{:<39}\n", fmt::format("Korol ending {} {}", cache_version, name))),
          pages(endings::pages_of(endings::Layout{id.model})) {
        for (const endings::Man& man : id.model.men()) {
            if (!man.is_fixed()) continue;
            slot = 64 * slot + index(man.square);
            slots *= 64;
        }
    }

    [[nodiscard]] std::uint64_t slot_offset() const { return header.size() + slot * sizeof(Offset); }
    [[nodiscard]] std::uint64_t directory_end() const { return header.size() + slots * sizeof(Offset); }
    [[nodiscard]] std::string label(std::size_t page) const { return fmt::format("{}{} {}", header, slot, page); }

    std::string name, header;
    std::size_t pages, slot = 0, slots = 1;
};

bool seek(std::FILE* file, std::uint64_t offset) {
    return offset <= LONG_MAX && std::fseek(file, static_cast<long>(offset), SEEK_SET) == 0;
}

bool read_at(std::FILE* file, std::uint64_t offset, std::span<std::byte> bytes) {
    return seek(file, offset) && std::fread(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

/// It is 0 past the end.
Offset offset_at(std::FILE* file, std::uint64_t place) {
    Offset offset = 0;
    return read_at(file, place, std::as_writable_bytes(std::span{&offset, 1})) ? offset : 0;
}

std::string bytes_of(std::uint64_t offset) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Offset)>>(static_cast<Offset>(offset));
    return {bytes.begin(), bytes.end()};
}

bool holds(std::FILE* file, std::uint64_t offset, std::string_view bytes) {
    std::string found(bytes.size(), '\0');
    return read_at(file, offset, std::as_writable_bytes(std::span{found})) && found == bytes;
}

/// Where it starts. Nothing unless the file is of this version, and has the record to its last byte.
std::optional<std::uint64_t> find_record(std::FILE* file, const Address& address) {
    const std::uint64_t start = holds(file, 0, address.header) ? offset_at(file, address.slot_offset()) : 0;
    // After a file has been cut short, another record may have come to this place.
    if (start < address.directory_end() || offset_at(file, start) != address.slot) return std::nullopt;
    const std::uint64_t size = offset_at(file, start + (1 + address.pages) * sizeof(Offset));
    std::byte last{};
    return size > 0 && read_at(file, start + size - 1, {&last, 1}) ? std::optional{start} : std::nullopt;
}

/// A table that is to be written.
struct TableRecord {
    TableRecord(const Address& address, std::span<const PackedPage> packed)
        : pages(packed), size((pages.size() + 2) * sizeof(Offset)), head(bytes_of(address.slot) + bytes_of(size)) {
        for (const PackedPage& page : pages) head += bytes_of(size += page.size());
    }

    /// Hands over its bytes with their offsets, in large parts, for as long as `take` returns true.
    bool all_parts(std::uint64_t offset, auto take) const {
        std::string part = head;
        for (const PackedPage& page : pages) {
            part.append(reinterpret_cast<const char*>(page.data()), page.size());
            if (part.size() < std::size_t{256} << 10 && &page != &pages.back()) continue;
            if (!take(std::exchange(offset, offset + part.size()), part)) return false;
            part.clear();
        }
        return true;
    }

    std::span<const PackedPage> pages;
    std::uint64_t size;
    std::string head;
};

/// A link is not followed, so that nothing outside the cache is ever written.
File open_to_write(const fs::path& path) {
    if (const auto status = fs::symlink_status(path); fs::exists(status) && !fs::is_regular_file(status))
        fs::remove(path);
    open_file(path, "ab");
    File file = open_in_turn(path, "r+b");
    // What a full disk has refused must not be tried again when the file is closed.
    std::setvbuf(file.get(), nullptr, _IONBF, 0);
    return file;
}

}  // namespace

void EndingCache::choose(const std::string& typed, int megabytes) {
    folder_ = typed.empty() ? cache_folder() : typed_path(typed);
    if (typed.empty() && folder_) *folder_ /= "endings";
    limit_ = static_cast<std::uint64_t>(megabytes) << 20;
    allowance_ = 0;
    failure_.reset();
}

File EndingCache::open_to_read(const std::string& name) const {
    std::error_code is_missing;
    return folder_ && fs::is_regular_file(*folder_ / name, is_missing) ? try_to_open(*folder_ / name, "rb") : nullptr;
}

PackedPage EndingCache::pack(const TableId& id, std::size_t page, std::span<const std::byte> bytes) {
    std::string content{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    content += Address{id}.label(page);
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    if (!context) throw std::bad_alloc{};
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    // Short matches cost more than the bytes that they stand for, and a small table finds the recent rows.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_hashLog, 9);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    PackedPage packed(ZSTD_compressBound(content.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), content.data(), content.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc{};
    packed.resize(size);
    packed.shrink_to_fit();
    return packed;
}

bool EndingCache::unpack(const TableId& id, std::size_t page, const PackedPage& packed, std::span<std::byte> bytes) {
    // Without this flag of the frame's header, its checksum would be passed over.
    if (packed.size() < 5 || (packed[4] & std::byte{4}) == std::byte{0}) return false;
    const std::string label = Address{id}.label(page);
    std::string content(bytes.size() + label.size(), '\0');
    if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) != content.size()) return false;
    std::memcpy(bytes.data(), content.data(), bytes.size());
    return content.ends_with(label);
}

bool EndingCache::has(const TableId& id) {
    const Address address{id};
    const File file = open_to_read(address.name);
    return file && find_record(file.get(), address);
}

PackedPage EndingCache::read(const TableId& id, std::size_t page) {
    const Address address{id};
    const File file = open_to_read(address.name);
    if (!file) return {};
    mark_as_used(*folder_ / address.name);
    const std::uint64_t start = offset_at(file.get(), address.slot_offset());
    std::array<Offset, 2> bounds{};
    if (!read_at(file.get(), start + (1 + page) * sizeof(Offset), std::as_writable_bytes(std::span{bounds}))) return {};
    constexpr std::size_t largest = 2 * endings::rows_a_page * sizeof(endings::Distances);
    PackedPage packed(std::min<std::size_t>(bounds[1] - bounds[0], largest));
    return read_at(file.get(), start + bounds[0], packed) ? packed : PackedPage{};
}

bool EndingCache::write(const TableId& id, std::span<const PackedPage> pages) try {
    add_record(id, pages);
    return true;
} catch (const fs::filesystem_error& caught) {
    const std::scoped_lock lock{mutex_};
    failure_ = fail(say::cannot_write_to(file_named(*folder_), caught.code().message()), Cause::file);
    return false;
} catch (const IoError& caught) {
    const std::scoped_lock lock{mutex_};
    failure_ = caught.error();
    return false;
}

void EndingCache::add_record(const TableId& id, std::span<const PackedPage> pages) {
    if (!folder_) throw IoError{say::no_cache_folder};
    const Address address{id};
    const fs::path path = *folder_ / address.name;
    const TableRecord record{address, pages};
    fs::create_directories(*folder_);
    make_room(record.size + (fs::exists(path) ? 0 : address.directory_end()), path);

    const File file = open_to_write(path);
    // Another process may have solved it meanwhile, which gives the same bytes.
    const auto is_there = [&](std::uint64_t offset, std::string_view bytes) {
        return holds(file.get(), offset, bytes);
    };
    if (const auto start = find_record(file.get(), address); start && record.all_parts(*start, is_there)) return;

    const bool starts_afresh = address.slots == 1 || !holds(file.get(), 0, address.header);
    const std::uint64_t kept = starts_afresh ? 0 : fs::file_size(path);
    const std::uint64_t start = std::max(kept, address.directory_end());
    const auto write_at = [&](std::uint64_t offset, std::string_view bytes) {
        return seek(file.get(), offset) && write_all(file.get(), bytes);
    };
    fs::resize_file(path, kept);
    // The directory comes last, so that a record is found whole or not at all.
    if (write_at(0, address.header) && record.all_parts(start, write_at) &&
        write_at(address.slot_offset(), bytes_of(start)))
        return;
    const int cause = errno;
    fs::resize_file(path, kept);
    throw fs::filesystem_error{{}, std::error_code{cause, std::generic_category()}};
}

void EndingCache::make_room(std::uint64_t bytes, const fs::path& growing) {
    const std::scoped_lock lock{mutex_};
    if (bytes <= allowance_) {
        allowance_ -= bytes;
        return;
    }
    std::vector<std::tuple<std::int64_t, std::uint64_t, fs::path>> others;
    std::uint64_t needed = bytes;
    std::uint64_t total = bytes;
    for (const fs::directory_entry& entry : fs::directory_iterator{*folder_}) {
        const auto stamp = entry.path().extension() == cache_extension ? stamp_of(entry.path()) : std::nullopt;
        if (!stamp) continue;
        total += stamp->size;
        if (entry.path() == growing) needed += stamp->size;
        if (entry.path() != growing) others.emplace_back(stamp->written, stamp->size, entry.path());
    }
    std::ranges::sort(others);
    for (const auto& [used, size, path] : others) {
        std::error_code is_kept;
        if (total > limit_ && needed <= limit_ && fs::remove(path, is_kept)) total -= size;
    }
    if (total > limit_) throw IoError{say::cache_too_small(limit_ >> 20)};
    // Other processes may be writing too.
    allowance_ = (limit_ - total) / 64;
}

void EndingCache::mark_as_used(const fs::path& path) {
    const std::scoped_lock lock{mutex_};
    std::error_code is_read_only;
    const fs::file_time_type now = fs::file_time_type::clock::now();
    const auto [last, is_first] = used_.try_emplace(path, now);
    if (is_first || now - last->second > std::chrono::minutes{1})
        fs::last_write_time(path, last->second = now, is_read_only);
}

Failure EndingCache::take_failure() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(failure_, std::nullopt);
}

}  // namespace korol
