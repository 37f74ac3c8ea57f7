#pragma once

#include "protocol/files/sink.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/render/figure.hpp"

namespace korol::tool {

struct Exercise {
    Diagram diagram;
    std::string title;
    /// The board with the answer marked on it.
    Figure solution;
    std::vector<std::string> sentences;
};

/// A printable page of HTML that needs nothing else: six diagrams a page, then the answers on pages of their own.
class Sheet {
public:
    /// `task` is put to the reader above the diagrams, and `key` explains the marks above the answers.
    Sheet(Sink& sink, std::string_view title, std::string_view task, std::string_view key);

    void add(const Exercise& exercise);
    void finish();

private:
    Sink& sink_;
    std::string heading_, key_;
    std::size_t count_ = 0;
    TemporaryFile answers_{fs::temp_directory_path(), "a temporary file for the answers"};
    std::size_t answer_bytes_ = 0;
};

}  // namespace korol::tool
