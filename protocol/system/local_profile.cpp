#include "protocol/system/local_profile.hpp"

#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/system/safe_file.hpp"

namespace korol {
namespace {

fs::path with_suffix(fs::path path, const std::string& suffix) { return path += suffix; }

}  // namespace

LocalProfile::LocalProfile(const std::optional<std::string>& typed) {
    if (typed) {
        path_ = fs::absolute(typed_path(*typed));
    } else if (const auto folder = data_folder()) {
        path_ = *folder / "profile.json";
    }
}

bool LocalProfile::exists() const {
    std::error_code unknown;
    return fs::status(path_, unknown).type() != fs::file_type::not_found;
}

void LocalProfile::in_turn(const std::function<void()>& work) {
    if (path_.empty()) throw IoError{say::no_data_folder};
    // All names of one file must share one lock.
    path_ = writable_target(path_);
    std::error_code told_by_the_lock;
    fs::create_directories(path_.parent_path(), told_by_the_lock);
    const File lock = open_in_turn(with_suffix(path_, ".lock"), "ab");
    work();
}

std::string LocalProfile::read(std::size_t most_bytes) const {
    if (!exists()) return {};
    const File file = open_regular_file(path_);
    ByteSource bytes = bytes_of(file.get(), file_named(path_));
    return peek(bytes, std::min<std::uintmax_t>(fs::file_size(path_), most_bytes));
}

void LocalProfile::write(std::string_view text) {
    SafeFile file{path_, Existing::replace};
    file.write(text);
    file.commit();
}

fs::path LocalProfile::set_aside() {
    for (int number = 1;; ++number) {
        fs::path aside = with_suffix(path_, ".damaged-" + std::to_string(number));
        if (rename_if_free(path_, aside)) return aside;
        if (!fs::exists(fs::symlink_status(aside))) throw_io_error(say::cannot_create, file_named(aside));
    }
}

}  // namespace korol
