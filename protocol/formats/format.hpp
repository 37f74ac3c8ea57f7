#pragma once

#include <memory>
#include <span>

#include "protocol/formats/reader.hpp"
#include "protocol/formats/writer.hpp"
#include "protocol/streams/path.hpp"

namespace korol {

/// One line of a file's start.
struct Sample {
    /// Trimmed, and not empty.
    std::string_view line;
    /// That line as it stands, and as much of what follows as has been read.
    std::string_view text;
    const ReadOptions& options;
};

/// One kind of position file. Each is defined in a file of its own, and listed in format.cpp.
struct Format {
    std::string_view name;
    /// In lower case, parted by blanks.
    std::string_view extensions;
    /// Whether the sample shows the file to be of this kind.
    bool (*recognises)(const Sample& sample);
    std::unique_ptr<Reader> (*open)(LineSource& lines, const ReadOptions& options);
    std::unique_ptr<Writer> (*create)(Sink& sink);
    /// Whether a file is no more than its records' texts, one after another.
    bool is_joinable = false;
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

/// The format in which to read a file that starts so: the one that is `named`, or else by the text, or failing that by
/// the extension. Compressed and binary data is refused, with what to do about it.
Result<const Format*> choose_format(std::string_view start, const fs::path& path, const Format* named,
                                    const ReadOptions& options);

}  // namespace korol
