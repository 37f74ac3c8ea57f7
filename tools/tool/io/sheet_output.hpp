#pragma once

#include "protocol/teaching/handouts/sheet.hpp"
#include "tools/tool/io/output.hpp"

namespace korol::tool {

/// A sheet, and the files that `-o` and `--key` name for it.
struct SheetOutput {
    explicit SheetOutput(const Invocation& call);

    Output questions;
    std::unique_ptr<Output> key;
    Sheet sheet;
};

/// The options that it obeys.
void declare_sheet(OptionList& options);
/// For a call that writes no sheet.
void refuse_sheet_options(const Invocation& call);

}  // namespace korol::tool
