#include "protocol/system/temporary_file.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <random>

#include "protocol/language/phrases/files.hpp"

namespace korol {

/// What a signal handler may know of a file: it can neither lock nor allocate.
struct TemporaryFile::Listing {
    std::atomic<bool> taken = true;
    std::atomic<const fs::path::value_type*> path = nullptr;
    std::atomic<int> descriptor = -1;
    Listing* next = nullptr;

    /// The list only grows, so a handler may walk it at any moment.
    static inline std::atomic<Listing*> first = nullptr;

    static Listing* take() {
        for (Listing* listing = first; listing != nullptr; listing = listing->next) {
            if (!listing->taken.exchange(true)) return listing;
        }
        auto* added = new Listing{.next = first};
        while (!first.compare_exchange_weak(added->next, added)) {
        }
        return added;
    }
};

TemporaryFile::TemporaryFile(const fs::path& folder, Message shown_as)
    : shown_as_(std::move(shown_as)), listing_(Listing::take()) {
    std::random_device entropy;
    path_ = folder / fmt::format(".korol-{:08x}{:08x}.tmp", entropy(), entropy());
    listing_->descriptor = -1;
    listing_->path = path_.c_str();
    file_ = try_to_open(path_, "w+b");
    if (!file_) {
        listing_->path = nullptr;
        listing_->taken = false;
        throw_io_error(say::cannot_create, shown_as_);
    }
    listing_->descriptor = fileno(file_.get());
}

TemporaryFile::~TemporaryFile() {
    file_.reset();
    std::error_code ignored;
    if (!precious_) fs::remove(path_, ignored);
    listing_->path = nullptr;
    listing_->taken = false;
}

void TemporaryFile::write(std::string_view bytes) {
    if (!write_all(file_.get(), bytes)) throw_io_error(say::cannot_write, shown_as_);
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

void TemporaryFile::finish() {
    listing_->descriptor = -1;
    if (!flush_to_disk(file_.get()) || std::fclose(file_.release()) != 0) throw_io_error(say::cannot_write, shown_as_);
}

void TemporaryFile::set_precious(bool precious) {
    precious_ = precious;
    listing_->path = precious ? nullptr : path_.c_str();
}

void TemporaryFile::remove_all_on_signals() {
    const auto remove_and_end = [](int signal) {
        for (const Listing* listing = Listing::first; listing != nullptr; listing = listing->next) {
            if (const auto* path = listing->path.load()) discard_file(listing->descriptor, path);
        }
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    };
    for (const int signal : ending_signals()) {
        // What nohup or a shell has switched off stays off.
        if (std::signal(signal, remove_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

std::unique_ptr<Spool> make_spool(const Message& name) {
    return std::make_unique<TemporaryFile>(fs::temp_directory_path(), name);
}

}  // namespace korol
