#pragma once

#include <memory>
#include <span>

#include "protocol/formats/reader.hpp"
#include "protocol/formats/writer.hpp"

namespace korol {

/// One kind of position file. Each is defined in a file of its own, and listed in format.cpp.
struct Format {
    std::string_view name;
    /// In lower case, parted by blanks.
    std::string_view extensions;
    /// Whether a line, trimmed, shows the file to be of this kind.
    bool (*recognises)(std::string_view line);
    std::unique_ptr<Reader> (*open)(LineSource& lines, const ReadOptions& options);
    std::unique_ptr<Writer> (*create)(Sink& sink);
};

template <class Concrete>
std::unique_ptr<Reader> make_reader(LineSource& lines, const ReadOptions& options) {
    return std::make_unique<Concrete>(lines, options);
}

template <class Concrete>
std::unique_ptr<Writer> make_writer(Sink& sink) {
    return std::make_unique<Concrete>(sink);
}

extern const Format kpos_format, jsonl_format, pgn_format, csv_format, fen_format, epd_format;

std::span<const Format* const> all_formats();
std::vector<std::string_view> format_names();

// These return null if there is no such format.
const Format* format_named(std::string_view name);
const Format* format_by_extension(const fs::path& path);

/// By the first bytes of the text, or failing that by the extension.
Result<const Format*> detect_format(std::string_view start, const fs::path& path);

/// Refuses compressed and binary data, and says what to do about it.
Failure require_text(std::string_view start);

}  // namespace korol
