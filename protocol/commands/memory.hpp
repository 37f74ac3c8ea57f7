#pragma once

#include "protocol/commands/host.hpp"
#include "protocol/teaching/profile/profile.hpp"

namespace korol {

/// The learner's profile. Another program may share its file, so each look and each change starts from that. Nothing
/// here fails: if the file cannot be used, a note says so, and the profile lives on in memory.
class Memory {
public:
    /// The file may be null.
    explicit Memory(ProfileFile* file = nullptr) : file_(file) {}

    /// Whether it will be there tomorrow.
    [[nodiscard]] bool is_lasting() const { return file_ != nullptr; }
    /// As it was last seen.
    [[nodiscard]] const Profile& profile() const { return profile_; }

    const Profile& recall(Notes& notes);
    void change(const std::function<void(Profile&)>& edit, Notes& notes);

    /// While it lasts, changes are only pretended.
    class Rehearsal;

private:
    void with_file(const std::function<void()>& work, Notes& notes);
    void read_file(Notes& notes);

    ProfileFile* file_;
    Profile profile_;
};

class Memory::Rehearsal {
public:
    explicit Rehearsal(Memory& memory) : memory_(memory), real_(memory) { memory.file_ = nullptr; }
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;
    ~Rehearsal() { memory_ = std::move(real_); }

private:
    Memory& memory_;
    Memory real_;
};

bool is_about_profile(const Message& note);

Day today();

}  // namespace korol
