#pragma once

#include "protocol/commands/host.hpp"

namespace korol {

/// A file that has come through the browser. It is in memory, and is the only one there is.
class OpenFile final : public Files {
public:
    static constexpr std::size_t most_bytes = std::size_t{32} << 20, most_records = 5000;

    /// Fails unless it has a record that can be read. The name only lends its extension, and is shown.
    static Result<std::shared_ptr<OpenFile>> read(std::string_view name, std::string bytes, Notes& notes);
    /// The same for a file of the host.
    static Result<std::shared_ptr<OpenFile>> read(const Files& files, const fs::path& path, Notes& notes);
    static Error too_large();

    [[nodiscard]] const fs::path& name() const { return name_; }
    /// Of each record, as a list shows it.
    [[nodiscard]] const Messages& titles() const { return titles_; }
    [[nodiscard]] std::size_t first_readable() const { return first_readable_; }
    [[nodiscard]] bool has_games() const { return has_games_; }

    [[nodiscard]] fs::path locate(const std::string& /*typed*/) const override { return name_; }
    [[nodiscard]] std::shared_ptr<std::istream> open(const fs::path& path) const override;
    Result<std::size_t> add(const fs::path& path, const Format& format, const Record& record) override;

    /// The number of the record that was last asked for, from 1. It is 0 until one is.
    std::size_t picked = 0;
    /// Where that game is to stand, the first time.
    std::optional<std::size_t> ply;
    /// If it is a position with a title.
    std::optional<Diagram> titled;
    std::string title;

private:
    fs::path name_;
    std::string bytes_;
    Messages titles_;
    std::size_t first_readable_ = 0;
    bool has_games_ = false;
};

}  // namespace korol
