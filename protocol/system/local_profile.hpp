#pragma once

#include "protocol/commands/host.hpp"

namespace korol {

/// A profile on the disk. Programs take turns by a lock on a file beside it, so that it can be replaced meanwhile.
class LocalProfile final : public ProfileFile {
public:
    /// Without a name, it is in the user's data folder. Nothing is touched yet.
    explicit LocalProfile(const std::optional<std::string>& typed);

    [[nodiscard]] const fs::path& path() const override { return path_; }
    [[nodiscard]] bool exists() const override;
    void in_turn(const std::function<void()>& work) override;
    [[nodiscard]] std::string read(std::size_t most_bytes) const override;
    void write(std::string_view text) override;
    fs::path set_aside() override;

private:
    /// It is empty if the user has no data folder.
    fs::path path_;
};

}  // namespace korol
