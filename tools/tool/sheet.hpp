#pragma once

#include "protocol/files/temporary_file.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/render/figure.hpp"
#include "tools/tool/output.hpp"

namespace korol::tool {

/// One diagram of a sheet, and its part of the key.
struct Panel {
    Diagram diagram;
    Figure question, solution;
    /// Under the board. Either may be empty.
    Messages prompt, credits;
    Messages answer;
};

/// Pages of HTML to print: diagrams with room for the answers, and then the key, here or in a file of its own.
class Sheet {
public:
    explicit Sheet(const Invocation& call);

    /// `task` stands above the diagrams, and `legend` explains the marks above the answers.
    void begin(std::string title, const Message& task, const Message& legend);
    void add(const Panel& panel);
    /// Puts the files in place.
    void finish();

private:
    [[nodiscard]] std::string html(const Messages& sentences) const;

    const Language& language_;
    std::size_t per_page_;
    Output questions_;
    std::optional<Output> key_;
    std::string title_, task_, legend_;
    std::size_t count_ = 0;
    TemporaryFile answers_{fs::temp_directory_path(), say::answers_spool};
    std::size_t answer_bytes_ = 0;
};

/// The options that it obeys.
void declare_sheet(OptionList& options);
/// For a call that writes no sheet.
void refuse_sheet_options(const Invocation& call);

}  // namespace korol::tool
