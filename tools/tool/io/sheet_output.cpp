#include "tools/tool/io/sheet_output.hpp"

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::tool {
namespace {

std::size_t diagrams_per_page(const Invocation& call) {
    constexpr std::array<std::string_view, 4> layouts{"2", "4", "6", "12"};
    const std::string wanted = call.text(option::per_page).value_or("6");
    if (std::ranges::count(layouts, wanted) == 0)
        throw UsageError{say::option_takes("--per-page", texts_of(layouts), echo(wanted))};
    return *to_number<std::size_t>(wanted);
}

std::unique_ptr<Output> key_output(const Invocation& call) {
    if (!call.has(option::key)) return nullptr;
    const fs::path path = to_path(*call.text(option::key));
    if (!is_html_name(path)) throw UsageError{say::key_needs_html};
    if (writable_target(path) == writable_target(*call.output_path())) throw UsageError{say::key_needs_own_file};
    return std::make_unique<Output>(call, path, nullptr);
}

}  // namespace

SheetOutput::SheetOutput(const Invocation& call)
    : questions(call), key(key_output(call)), sheet(call.language(), diagrams_per_page(call), questions, key.get()) {}

void refuse_sheet_options(const Invocation& call) {
    for (const auto of_sheet : {option::per_page, option::key}) {
        if (call.has(of_sheet)) throw UsageError{say::only_for_a_sheet(of_sheet.name)};
    }
}

void declare_sheet(OptionList& options) {
    options.value(option::per_page, "2|4|6|12", "diagrams on each page of a sheet (default: 6)")
        .value(option::key, "FILE", "put a sheet's answers in this HTML file");
}

}  // namespace korol::tool
