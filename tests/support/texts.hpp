#pragma once

#include "protocol/formats/position_file.hpp"
#include "protocol/language/language.hpp"

namespace korol::test {

inline std::string words(const Message& message) { return english().words(message); }

/// Whether a message has this cause, and gives this detail of it.
inline bool says(const Message& message, const AnyPhrase& cause, std::string_view detail = {}) {
    return message.find(cause) != nullptr && words(message).find(detail) != std::string::npos;
}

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
    for (const Record& record : records) {
        if (const Failure failure = writer->write(record)) throw ThrownError{*failure};
    }
    writer->finish();
    return sink.text;
}

}  // namespace korol::test
