#include "protocol/system/safe_file.hpp"

#include <array>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"

namespace korol {
namespace {

IoError already_exists(const fs::path& target) { return IoError{say::already_exists(echo_path(target))}; }

fs::path resolved(const fs::path& name) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(fs::absolute(name), error);
    // That stops at a link whose target is yet to be made.
    std::error_code absent;
    for (int links = 0; !error && fs::is_symlink(real, absent); ++links) {
        real = fs::weakly_canonical(real.parent_path() / fs::read_symlink(real), error);
        if (links == 40) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    if (error) throw IoError{say::cannot_use(file_named(name), error.message())};
    return real;
}

fs::path checked_target(const fs::path& name, Existing existing) {
    std::error_code ignored;
    if (existing == Existing::keep && fs::is_regular_file(name, ignored)) throw already_exists(name);
    return writable_target(name);
}

}  // namespace

SafeFile::SafeFile(const fs::path& target, Existing existing)
    : target_(checked_target(target, existing)),
      existing_(existing),
      lock_(existing == Existing::rewrite ? open_in_turn(target_, "r+b") : nullptr),
      temporary_(target_.parent_path(), file_named(target)) {
    // A private file's new text must not be open to all meanwhile.
    stand_in_for(target_, temporary_.stream());
}

const fs::path& SafeFile::draft() {
    temporary_.rewind();
    return temporary_.path();
}

void SafeFile::commit() {
    const bool existed = fs::exists(target_);
    const bool in_place = existed && (existing_ == Existing::overwrite || !stand_in_for(target_, temporary_.stream()));
    temporary_.finish();
    if (existing_ == Existing::keep || !existed) {
        if (rename_if_free(temporary_.path(), target_)) return;
        if (!fs::exists(target_)) throw_io_error(say::cannot_create, file_named(target_));
        if (existing_ == Existing::keep) throw already_exists(target_);
    }

    File lock = existing_ == Existing::replace ? open_in_turn(target_, "r+b") : std::move(lock_);
    if (in_place) return copy_over_target();
    rename_over(temporary_.path(), target_, std::move(lock));
}

void SafeFile::copy_over_target() {
    const File from = open_file(temporary_.path(), "rb");
    const File to = open_file(target_, "r+b");
    temporary_.set_precious(true);
    try {
        std::array<char, 1 << 16> block{};
        while (const std::size_t count = std::fread(block.data(), 1, block.size(), from.get()))
            write_all(to.get(), {block.data(), count});
        if (std::ferror(from.get()) != 0 || std::ferror(to.get()) != 0 || !flush_to_disk(to.get()))
            throw_io_error(say::cannot_write, file_named(target_));
        fs::resize_file(target_, fs::file_size(temporary_.path()));
    } catch (const std::exception& caught) {
        throw IoError{say::with_advice(error_of(caught), say::new_text_is_in(echo_path(temporary_.path())))};
    }
    temporary_.set_precious(false);
}

File open_in_turn(const fs::path& path, const char* mode) {
    for (;;) {
        File file = open_file(path, mode);
        if (!lock_file(file.get())) throw_io_error(say::cannot_lock, file_named(path));
        // The writer before may have put a new file in its place.
        if (identity_of(file.get()) == identity_of(path)) return file;
    }
}

fs::path writable_target(const fs::path& name) {
    fs::path target = resolved(name);
    const fs::file_status status = fs::status(target);
    if (!fs::exists(status)) return target;
    if (!fs::is_regular_file(status)) throw IoError{say::not_a_regular_file(echo_path(name))};
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw IoError{say::read_only(echo_path(name))};
    }
    return target;
}

}  // namespace korol
