#pragma once

#include <memory>

#include "protocol/formats/format.hpp"

namespace korol {

/// The entries of one input, in whichever format it has. If it cannot be read at all, that is one refusal. So is
/// damage to its bytes, in the place of the record that it cuts short.
class PositionFile {
public:
    /// The path only lends its extension. A null format is detected.
    PositionFile(ByteSource bytes, const fs::path& path, const Format* format, ReadOptions options);
    /// The games of an `Entry::Kind::part`.
    PositionFile(Entry&& part, ReadOptions options);
    PositionFile(const PositionFile&) = delete;
    PositionFile& operator=(const PositionFile&) = delete;

    /// Returns false at the end.
    bool next(Entry& entry);

    /// Null if none was found.
    [[nodiscard]] const Format* format() const { return format_; }
    /// See `Reader`.
    [[nodiscard]] std::optional<std::size_t> first_omission() const {
        return reader_ ? reader_->first_omission() : std::nullopt;
    }
    [[nodiscard]] std::uint64_t bytes_read() const { return lines_.bytes_read(); }
    /// How much of what has been read has gone into entries, from 0 to 1.
    [[nodiscard]] double share_taken() const;
    [[nodiscard]] bool is_damaged() const { return damage_.has_value(); }

private:
    ByteSource text_up_to_damage(ByteSource bytes);
    bool take_part(Entry& entry);
    bool next_record(Entry& entry);
    bool read_record(Entry& entry);

    ReadOptions options_;
    Failure damage_;
    bool has_reported_damage_ = false;
    LineSource lines_;
    const Format* format_ = nullptr;
    std::unique_ptr<Reader> reader_;
    /// Reported at the end, unless a record turns up.
    Failure unreadable_;
    bool found_record_ = false;

    /// A game whose positions are all wanted, and how far it has been played.
    struct Replay {
        Entry start;
        Game game;
    };
    std::optional<Replay> replay_;
};

}  // namespace korol
