#include "tools/tool/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>

#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/gzip.hpp"

namespace korol::tool {
namespace {

/// How many files a zip says that it has, in the record that ends it. Nothing if that is missing.
std::optional<std::size_t> files_listed_in(std::string_view tail) {
    constexpr std::size_t record_size = 22;
    constexpr std::size_t count_at = 10;
    const std::size_t record = tail.rfind("PK\x05\x06");
    if (record == std::string_view::npos || tail.size() - record < record_size) return std::nullopt;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(tail[record + at]); };
    return byte(count_at) | byte(count_at + 1) << 8;
}

class LibArchive final : public Archive {
public:
    LibArchive(ByteSource bytes, const Packer& packer)
        : is_zip_(packer.name == "zip"),
          is_gzip_(packer.name == "gzip"),
          bytes_(is_gzip_ ? gunzipped(std::move(bytes)) : std::move(bytes)) {
        if (!handle_) throw std::bad_alloc{};
        for (const auto support : {archive_read_support_filter_zstd, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz, archive_read_support_format_zip_streamable,
                                   archive_read_support_format_tar, archive_read_support_format_empty})
            support(handle_.get());
        if (!is_zip_) archive_read_support_format_raw(handle_.get());
    }

    std::optional<std::string> next_member() override {
        if (has_ended_) return std::nullopt;
        if (!std::exchange(is_open_, true)) open();
        for (archive_entry* member = nullptr; check(archive_read_next_header(handle_.get(), &member)) != ARCHIVE_EOF;) {
            ++members_;
            if (archive_format(handle_.get()) == ARCHIVE_FORMAT_RAW) return "";
            const char* name = archive_entry_pathname(member);
            if (archive_entry_filetype(member) == AE_IFREG) return name != nullptr && *name != '\0' ? name : "?";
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
        const auto listed = files_listed_in(tail_);
        if (!listed) throw DamagedInput{say::archive_cut_short};
        // Zip64 may put its highest value there, and the count elsewhere.
        if (members_ < *listed && *listed != UINT16_MAX)
            throw DamagedInput{say::archive_lacks_files(*listed - members_)};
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
        return DamagedInput{cause != nullptr ? say::archive_damaged(printable(trim(cause))) : say::archive_cut_short};
    }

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
    // Its directory is at its end, so it cannot be streamed.
    if (packer.name == "7-Zip") return nullptr;
    return std::make_unique<LibArchive>(std::move(bytes), packer);
}

}  // namespace korol::tool
