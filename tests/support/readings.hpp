#pragma once

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "protocol/text/words.hpp"
#include "tests/support/texts.hpp"

// For tables of files, and what reading them must give.

namespace korol::test {

inline std::string digest(const Record& record) {
    std::string text = to_fen(record.diagram);
    for (const Field& field : record.fields) text += fmt::format(" <{}={}>", field.key, field.value);
    return text;
}

/// Each record as its FEN and fields, or as the line and cause of its refusal.
inline std::string digest(std::string_view text, const ReadOptions& options = {}) {
    std::vector<std::string> parts;
    for (const Entry& entry : read_entries(text, nullptr, options))
        parts.push_back(entry.is_refused() ? fmt::format("{}: {}", entry.line, words(entry.cause))
                                           : digest(entry.record));
    return fmt::to_string(fmt::join(parts, " | "));
}

inline const std::string kings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
inline const std::string after_d4 = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1";
inline const std::string knights_out = "rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2";

struct FileCase {
    std::string text;
    /// The `digest`, with "refused" for each refusal.
    std::string records;
    /// That of the one message, or null if there must be none.
    const AnyPhrase* cause = nullptr;
};

inline void check_files(const std::vector<FileCase>& table, const ReadOptions& options = {}) {
    for (const auto& [text, records, cause] : table) {
        std::vector<std::string> parts;
        Messages messages;
        PositionFile file{bytes_of(text), "", nullptr, options};
        for (Entry entry; file.next(entry);) {
            if (entry.is_refused()) messages.push_back(entry.cause);
            messages.insert(messages.end(), entry.notes.begin(), entry.notes.end());
            if (entry.kind != Entry::Kind::remark)
                parts.push_back(entry.is_refused() ? "refused" : digest(entry.record));
        }
        BOOST_TEST_CONTEXT(text) {
            BOOST_TEST(fmt::to_string(fmt::join(parts, " | ")) == records);
            BOOST_TEST(messages.size() == (cause == nullptr ? 0U : 1U));
            for (const Message& message : messages)
                BOOST_TEST((cause != nullptr && says(message, *cause)), words(message));
        }
    }
}

}  // namespace korol::test
