#include "protocol/files/sink.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>

#include "protocol/language/error.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

[[noreturn]] void throw_output_error() {
    // Windows reports a closed pipe as an invalid argument.
    if (errno == EPIPE || errno == EINVAL) throw ClosedPipe{};
    throw_io_error(say::cannot_write_to, say::standard_output);
}

IoError already_exists(const fs::path& target) { return IoError{say::already_exists(echo_path(target))}; }

fs::path checked_target(const fs::path& name, Existing existing) {
    fs::path target = resolved(name);
    const fs::file_status status = fs::status(target);
    if (!fs::exists(status)) return target;
    if (!fs::is_regular_file(status)) throw IoError{say::not_a_regular_file(echo_path(name))};
    if (existing == Existing::keep) throw already_exists(name);
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw IoError{say::read_only(echo_path(name))};
    }
    return target;
}

}  // namespace

void StandardOutput::write(std::string_view bytes) {
    const std::string harmless = guarded_ ? printable(bytes, "\n\t") : "";
    if (guarded_) bytes = harmless;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) throw_output_error();
}

void StandardOutput::commit() {
    if (std::fflush(stdout) != 0) throw_output_error();
}

TemporaryFile::TemporaryFile(const fs::path& folder, Message shown_as) : shown_as_(std::move(shown_as)) {
    std::random_device entropy;
    path_ = folder / fmt::format(".korol-{:08x}{:08x}.tmp", entropy(), entropy());
    file_ = try_to_open(path_, "w+b");
    if (!file_) throw_io_error(say::cannot_create, shown_as_);
}

TemporaryFile::~TemporaryFile() {
    file_.reset();
    std::error_code ignored;
    fs::remove(path_, ignored);
}

void TemporaryFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        throw_io_error(say::cannot_write, shown_as_);
}

void TemporaryFile::rewind() {
    if (std::fflush(file_.get()) != 0 || std::fseek(file_.get(), 0, SEEK_SET) != 0)
        throw_io_error(say::cannot_write, shown_as_);
}

bool TemporaryFile::read(std::span<char> bytes) {
    if (std::fread(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size()) return true;
    if (std::ferror(file_.get()) != 0) throw_io_error(say::cannot_read, shown_as_);
    return false;
}

const fs::path& TemporaryFile::finish() {
    if (!flush_to_disk(file_.get()) || std::fclose(file_.release()) != 0) throw_io_error(say::cannot_write, shown_as_);
    return path_;
}

SafeFile::SafeFile(const fs::path& target, Existing existing)
    : target_(checked_target(target, existing)),
      existing_(existing),
      temporary_(target_.parent_path(), file_named(target)) {}

void SafeFile::commit() {
    const fs::path& written = temporary_.finish();
    if (existing_ == Existing::replace) {
        if (fs::exists(target_)) fs::permissions(written, fs::status(target_).permissions());
        fs::rename(written, target_);
    } else if (!rename_if_free(written, target_)) {
        if (fs::exists(target_)) throw already_exists(target_);
        throw_io_error(say::cannot_create, file_named(target_));
    }
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(fs::absolute(path), error);
    if (error) throw IoError{say::cannot_use(file_named(path), error.message())};
    return real;
}

}  // namespace korol
