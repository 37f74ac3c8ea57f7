#include "tools/tool/io/output.hpp"

#include "protocol/formats/replacement.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/streams/packer.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/io/input_files.hpp"

namespace korol::tool {
namespace {

std::size_t diagrams_per_page(const Invocation& call) {
    constexpr std::array<std::string_view, 4> layouts{"2", "4", "6", "12"};
    const std::string wanted = call.text(option::per_page).value_or("6");
    if (std::ranges::count(layouts, wanted) == 0)
        throw UsageError{say::option_takes("--per-page", texts_of(layouts), echo(wanted))};
    return *to_number<std::size_t>(wanted);
}

std::unique_ptr<Output> key_output(const Invocation& call, std::string_view suffix) {
    if (!call.has(option::key)) return nullptr;
    const fs::path path = to_path(*call.text(option::key));
    if (!is_html_name(path)) throw UsageError{say::key_needs_html};
    if (writable_target(path) == writable_target(*call.output_path())) throw UsageError{say::key_needs_own_file};
    return std::make_unique<Output>(call, with_suffix(path, suffix), nullptr);
}

}  // namespace

Output::Output(const Invocation& call, std::optional<fs::path> path, const Format* format)
    : call_(call), path_(std::move(path)), format_(format) {
    if (!path_) {
        sink_ = std::make_unique<StandardOutput>();
    } else if (is_stream(*path_)) {
        sink_ = std::make_unique<StreamSink>(open_file(*path_, "wb"), file_named(*path_));
    } else {
        const bool replaces_input = is_an_input(call, *path_);
        if (replaces_input && format == nullptr) throw UsageError{say::would_lose_all(echo_path(*path_))};
        const Existing forced = replaces_input ? Existing::rewrite : Existing::replace;
        auto file = std::make_unique<SafeFile>(*path_, call.has(option::force) ? forced : Existing::keep);
        if (!replaces_input && has_archive_extension(*path_))
            call.diagnostics.warn(say::not_compressed(echo_path(*path_)));
        if (replaces_input) over_input_ = file.get();
        sink_ = std::move(file);
    }
}

void Output::commit() {
    const Failure lost = over_input_ != nullptr ? loss() : std::nullopt;
    if (!lost) return sink_->commit();
    const Message left_alone = say::would_lose(echo_path(*path_), *lost);
    if (!call_.diagnostics.has_failures()) throw UsageError{left_alone};
    call_.diagnostics.report(left_alone);
}

Failure Output::loss() const {
    const fs::path& path = *path_;
    const File old_file = open_regular_file(path);
    const File new_file = open_regular_file(over_input_->draft());
    ReadOptions options = call_.read_options(true);
    options.selection = Selection::game;
    ByteSource old_bytes = bytes_of(old_file.get(), file_named(path));
    if (packer_of(peek(old_bytes, longest_magic)) != nullptr) return fail(say::lost_archive);
    PositionFile old{old_bytes, path, call_.format(option::from), options};
    PositionFile fresh{bytes_of(new_file.get(), file_named(path)), path, format_, {.selection = Selection::game}};
    return what_would_be_lost(old, fresh, call_.has(option::unique) ? Repeats::may_go : Repeats::stay);
}

fs::path with_suffix(const fs::path& path, std::string_view suffix) {
    return path.parent_path() / to_path(path_text(path.stem()).append(suffix) + path_text(path.extension()));
}

SheetOutput::SheetOutput(const Invocation& call, std::string_view suffix)
    : questions(call, with_suffix(*call.output_path(), suffix), nullptr),
      key(key_output(call, suffix)),
      sheet(call.language(), diagrams_per_page(call), questions, key.get()) {}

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
