#pragma once

#include "protocol/commands/host.hpp"

namespace korol {

/// The regular files of this machine.
class LocalFiles final : public Files {
public:
    /// No shell has seen the name, so `~/` still has to become the home folder.
    [[nodiscard]] fs::path locate(const std::string& typed) const override;
    [[nodiscard]] std::shared_ptr<std::istream> open(const fs::path& path) const override;
    /// The file's text is kept, comments included. It is left alone unless all of it can be read. Saves at the same
    /// moment take turns.
    Result<std::size_t> add(const fs::path& path, const Format& format, const Record& record) override;
};

}  // namespace korol
