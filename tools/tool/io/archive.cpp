#include "tools/tool/io/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <boost/endian/conversion.hpp>

#include "protocol/language/phrases/files.hpp"
#include "protocol/streams/path.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

/// What the record that ends a zip says.
struct ZipEnd {
    std::size_t files;
    /// The stream holds no more than this zip.
    bool is_alone;
};

/// `tail` is the end of a stream of `size` bytes. Nothing if the record is missing.
std::optional<ZipEnd> read_zip_end(std::string_view tail, std::uint64_t size) {
    constexpr std::size_t record_size = 22;
    const std::size_t record = tail.rfind("PK\x05\x06");
    if (record == std::string_view::npos || tail.size() - record < record_size) return std::nullopt;
    const auto* bytes = reinterpret_cast<const unsigned char*>(tail.data());
    using namespace boost::endian;

    // The directory is just before this record, or before those of Zip64. Places count from the zip's own start.
    const std::size_t long_record = tail.rfind("PK\x06\x06", record);
    const bool is_zip64 = long_record != std::string_view::npos && record - long_record == 76;
    const std::uint64_t directory_end =
        is_zip64 ? load_little_u64(bytes + long_record + 40) + load_little_u64(bytes + long_record + 48)
                 : std::uint64_t{load_little_u32(bytes + record + 12)} + load_little_u32(bytes + record + 16);
    const bool is_first = directory_end == size - tail.size() + (is_zip64 ? long_record : record);
    const std::size_t end = record + record_size + load_little_u16(bytes + record + 20);
    const bool is_last = tail.find_first_not_of({"\0\r\n", 3}, end) == std::string_view::npos;
    return ZipEnd{load_little_u16(bytes + record + 10), is_first && is_last};
}

std::string name_of(archive_entry* member) {
#ifdef _WIN32
    // Its C library has no locale in UTF-8.
    const wchar_t* name = archive_entry_pathname_w(member);
#else
    const char* name = archive_entry_pathname(member);
#endif
    return name != nullptr && *name != 0 ? path_text(name) : "?";
}

class LibArchive final : public Archive {
public:
    LibArchive(ByteSource bytes, const Packer& packer)
        : packer_(packer),
          is_zip_(packer.name == "zip"),
          is_gzip_(packer.name == "gzip"),
          bytes_(is_gzip_ ? gunzipped(std::move(bytes)) : std::move(bytes)) {
        if (!handle_) throw std::bad_alloc{};
        for (const auto support :
             {archive_read_support_filter_zstd, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_lz4, archive_read_support_format_zip_streamable,
              archive_read_support_format_tar, archive_read_support_format_empty})
            support(handle_.get());
        if (!is_zip_) archive_read_support_format_raw(handle_.get());
        archive_read_set_format_option(handle_.get(), "tar", "read_concatenated_archives", "1");
        archive_read_set_format_option(handle_.get(), "tar", "hdrcharset", "UTF-8");
    }

    std::optional<std::string> next_member() override {
        if (has_ended_) return std::nullopt;
        if (!std::exchange(is_open_, true)) open();
        for (archive_entry* member = nullptr; check(archive_read_next_header(handle_.get(), &member)) != ARCHIVE_EOF;) {
            ++members_;
            if (archive_format(handle_.get()) == ARCHIVE_FORMAT_RAW) return "";
            if (archive_entry_filetype(member) == AE_IFREG) return name_of(member);
        }
        has_ended_ = true;
        check_end();
        // To the library, a compressed file of no bytes is no file.
        return members_ == 0 && !is_zip_ ? std::optional{std::string{}} : std::nullopt;
    }

    std::size_t read(std::span<char> buffer) override {
        const la_ssize_t count = has_ended_ ? 0 : archive_read_data(handle_.get(), buffer.data(), buffer.size());
        if (count > 0) return count;
        if (count < 0 || archive_format(handle_.get()) == ARCHIVE_FORMAT_RAW) rethrow();
        if (count < 0) throw damage();
        return 0;
    }

private:
    void open() {
        check(archive_read_open(handle_.get(), this, nullptr, supply, nullptr));
        // Without a whole header, the library would take the bytes as they are.
        if (!is_zip_ && !is_gzip_ && archive_filter_code(handle_.get(), 0) == ARCHIVE_FILTER_NONE)
            throw DamagedInput{say::archive_cut_short};
    }

    /// Nothing may be thrown through the library, so to it a failure is the end of the input.
    static la_ssize_t supply(archive* /*handle*/, void* self, const void** block) noexcept {
        auto& that = *static_cast<LibArchive*>(self);
        *block = that.block_.data();
        try {
            return static_cast<la_ssize_t>(that.fetch());
        } catch (...) {
            that.failure_ = std::current_exception();
            return 0;
        }
    }

    std::size_t fetch() {
        const std::size_t count = failure_ ? 0 : bytes_(block_);
        fetched_ += count;
        if (!is_zip_) return count;
        // The closing record may have a comment of 64 KiB.
        constexpr std::size_t longest_tail = 1 << 17;
        if (tail_.size() > 2 * longest_tail) tail_.erase(0, tail_.size() - longest_tail);
        tail_.append(block_.data(), count);
        return count;
    }

    /// The library stops at the last file, before any checksum of the whole. It also takes a damaged header for the end
    /// of bzip2, and skips one in a zip.
    void check_end() {
        rethrow();
        while (fetch() > 0) {
        }
        const bool is_raw = archive_format(handle_.get()) == ARCHIVE_FORMAT_RAW;
        if (is_raw && std::cmp_less(archive_filter_bytes(handle_.get(), -1), fetched_))
            throw DamagedInput{say::archive_has_rest};
        if (!is_zip_) return;
        const auto end = read_zip_end(tail_, fetched_);
        if (!end) throw DamagedInput{say::archive_cut_short};
        if (!end->is_alone) throw DamagedInput{say::zip_is_not_alone};
        // Zip64 may put its highest value there, and the count elsewhere.
        if (members_ < end->files && end->files != UINT16_MAX)
            throw DamagedInput{say::archive_lacks_files(end->files - members_)};
    }

    int check(int status) {
        if (status >= ARCHIVE_WARN && status != ARCHIVE_RETRY) return status;
        rethrow();
        throw damage();
    }

    void rethrow() const {
        if (failure_) std::rethrow_exception(failure_);
    }

    [[nodiscard]] DamagedInput damage() const {
        const char* cause = archive_error_string(handle_.get());
        // The library cannot be told to allow the long window of zstd.
        if (cause != nullptr && std::string_view{cause}.find("too much memory") != std::string_view::npos)
            return DamagedInput{say::compressed(packer_.name, packer_.command)};
        return DamagedInput{cause != nullptr ? say::archive_damaged(printable(trim(cause))) : say::archive_cut_short};
    }

    const Packer& packer_;
    bool is_zip_, is_gzip_;
    ByteSource bytes_;
    bool is_open_ = false, has_ended_ = false;
    std::size_t members_ = 0;
    std::uint64_t fetched_ = 0;
    std::array<char, 1 << 16> block_{};
    std::string tail_;
    std::exception_ptr failure_;
    std::unique_ptr<archive, decltype(&archive_read_free)> handle_{archive_read_new(), archive_read_free};
};

}  // namespace

std::unique_ptr<Archive> open_archive(ByteSource& bytes, const Packer& packer) {
    return packer.is_read ? std::make_unique<LibArchive>(std::move(bytes), packer) : nullptr;
}

}  // namespace korol::tool
