#include "protocol/commands/memory.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "protocol/language/phrases/memory.hpp"
#include "protocol/teaching/profile/profile_json.hpp"

namespace korol {

const Profile& Memory::recall(Notes& notes) {
    // Whoever only looks leaves no trace.
    if (file_ != nullptr && file_->exists()) with_file([] {}, notes);
    return profile_;
}

void Memory::change(const std::function<void(Profile&)>& edit, Notes& notes) {
    bool is_edited = false;
    const auto edit_and_write = [&] {
        edit(profile_);
        is_edited = true;
        file_->write(to_json(profile_));
    };
    if (file_ != nullptr) with_file(edit_and_write, notes);
    if (!is_edited) edit(profile_);
}

void Memory::with_file(const std::function<void()>& work, Notes& notes) try {
    file_->in_turn([&] {
        read_file(notes);
        work();
    });
} catch (const std::exception& caught) {
    notes.push_back(say::progress_not_kept(error_of(caught)));
    file_ = nullptr;
}

void Memory::read_file(Notes& notes) {
    const std::string text = file_->read(most_profile_bytes);
    if (text.empty()) return;
    auto read = read_profile(text);
    if (read) {
        profile_ = std::move(*read);
    } else if (read.error() == ProfileFault::too_new) {
        throw ThrownError{say::profile_too_new(echo_path(file_->path()))};
    } else {
        notes.push_back(say::profile_set_aside(echo_path(file_->set_aside())));
    }
}

bool is_about_profile(const Message& note) {
    return note.is(say::progress_not_kept) || note.is(say::profile_set_aside);
}

Day today() {
    using namespace std::chrono;
    const std::tm now = fmt::localtime(std::time(nullptr));
    return year{now.tm_year + 1900} / (now.tm_mon + 1) / now.tm_mday;
}

}  // namespace korol
