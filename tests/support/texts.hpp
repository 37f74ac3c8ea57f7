#pragma once

#include "protocol/formats/position_file.hpp"

namespace korol::test {

/// Everything in a text, in a format that is detected unless one is given.
inline std::vector<Entry> read_entries(std::string_view text, const Format* format = nullptr,
                                       const ReadOptions& options = {}) {
    PositionFile file{bytes_of(text), "", format, options};
    std::vector<Entry> entries;
    for (Entry entry; file.next(entry);) {
        if (entry.kind != Entry::Kind::remark) entries.push_back(entry);
    }
    return entries;
}

inline std::string written(const std::vector<Record>& records, const Format& format) {
    StringSink sink;
    const auto writer = format.create(sink);
    for (const Record& record : records) writer->write(record);
    writer->finish();
    return sink.text;
}

}  // namespace korol::test
