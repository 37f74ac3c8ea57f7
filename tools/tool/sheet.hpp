#pragma once

#include "protocol/files/sink.hpp"
#include "protocol/files/temporary_file.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/language/language.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/render/figure.hpp"

namespace korol::tool {

struct Exercise {
    Diagram diagram;
    std::string title;
    /// The board with the answer marked on it.
    Figure solution;
    Messages sentences;
};

/// A printable page of HTML that needs nothing else: six diagrams a page, then the answers on pages of their own.
class Sheet {
public:
    /// `task` is put to the reader above the diagrams, and `key` explains the marks above the answers.
    Sheet(Sink& sink, const Language& language, std::string_view title, const Message& task, const Message& key);

    void add(const Exercise& exercise);
    void finish();

private:
    Sink& sink_;
    const Language& language_;
    std::string heading_, key_;
    std::size_t count_ = 0;
    TemporaryFile answers_{fs::temp_directory_path(), say::answers_spool};
    std::size_t answer_bytes_ = 0;
};

}  // namespace korol::tool
