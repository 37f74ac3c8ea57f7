#pragma once

#include "protocol/boards/figure.hpp"
#include "protocol/language/language.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/streams/sink.hpp"

namespace korol {

/// One diagram of a sheet, and its part of the key.
struct Panel {
    Figure question, solution;
    /// Under the board. Either may be empty.
    Messages prompt, credits;
    Messages answer;
};

/// Pages of HTML to print: diagrams with room for the answers, and then the key, here or in a file of its own.
class Sheet {
public:
    /// `key` may be null.
    Sheet(const Language& language, std::size_t per_page, Sink& questions, Sink* key)
        : language_(language), per_page_(per_page), questions_(questions), key_(key) {}

    /// `task` stands above the diagrams, and `legend` explains the marks above the answers.
    void begin(std::string title, const Message& task, const Message& legend);
    /// For diagrams alone.
    void begin_without_key(std::string title);
    void add(const Panel& panel);
    /// Commits both sinks.
    void finish();

private:
    [[nodiscard]] std::string html(const Messages& sentences) const;

    const Language& language_;
    std::size_t per_page_;
    Sink& questions_;
    Sink* key_;
    std::string title_, task_, legend_;
    std::size_t count_ = 0;
    bool has_key_ = true;
    std::unique_ptr<Spool> answers_ = make_spool(say::answers_spool);
    std::size_t answer_bytes_ = 0;
};

}  // namespace korol
