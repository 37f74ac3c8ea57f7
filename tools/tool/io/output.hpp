#pragma once

#include "protocol/system/safe_file.hpp"
#include "protocol/teaching/handouts/sheet.hpp"
#include "tools/tool/call/invocation.hpp"

namespace korol::tool {

/// Where a subcommand writes: what `-o` names, or else the standard output. It holds the one rule that keeps data safe:
/// an input is replaced only by something that holds all of it.
class Output final : public Sink {
public:
    /// `format` is that of the records to be written. Without one, the output is something else.
    explicit Output(const Invocation& call, const Format* format = nullptr)
        : Output(call, call.output_path(), format) {}
    /// For a second output, in the place of what `-o` names.
    Output(const Invocation& call, std::optional<fs::path> path, const Format* format);

    void write(std::string_view bytes) override {
        call_.diagnostics.make_way();
        sink_->write(bytes);
    }
    /// Puts the output in place, unless that would lose something.
    void commit() override;

private:
    [[nodiscard]] Failure loss() const;

    const Invocation& call_;
    std::optional<fs::path> path_;
    const Format* format_;
    std::unique_ptr<Sink> sink_;
    /// The sink, if it is to replace an input.
    SafeFile* over_input_ = nullptr;
};

fs::path with_suffix(const fs::path& path, std::string_view suffix);

/// A sheet, and the files that `-o` and `--key` name for it.
struct SheetOutput {
    /// The `suffix` goes before the extension of each name.
    explicit SheetOutput(const Invocation& call, std::string_view suffix = {});

    Output questions;
    std::unique_ptr<Output> key;
    Sheet sheet;
};

/// The options that it obeys.
void declare_sheet(OptionList& options);
/// For a call that writes no sheet.
void refuse_sheet_options(const Invocation& call);

}  // namespace korol::tool
