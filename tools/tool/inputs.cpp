#include "tools/tool/inputs.hpp"

#include <algorithm>

#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"

namespace korol::tool {
namespace {

bool is_same_file(const fs::path& a, const std::optional<fs::path>& b) {
    std::error_code ignored;
    return b && fs::equivalent(a, *b, ignored);
}

std::vector<std::string> position_files_in(const fs::path& folder, const std::optional<fs::path>& output) {
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        const bool hidden = path_text(entry.path().filename()).starts_with('.');
        if (hidden || entry.is_directory() || format_by_extension(entry.path()) == nullptr) continue;
        if (!is_same_file(entry.path(), output)) files.push_back(path_text(entry.path()));
    }
    if (files.empty()) throw UsageError{say::folder_without_files(echo_path(folder), texts_of(format_names()))};
    std::ranges::sort(files);
    return files;
}

}  // namespace

std::vector<std::string> list_input_files(const Invocation& call) {
    std::vector<std::string> files;
    for (const std::string& operand : call.operands()) {
        std::error_code error;
        if (operand != "-" && fs::is_directory(to_path(operand), error)) {
            std::ranges::move(position_files_in(to_path(operand), call.output_path()), std::back_inserter(files));
        } else if (error) {
            throw IoError{say::cannot_open(file_named(to_path(operand)), error.message())};
        } else {
            files.push_back(operand);
        }
    }
    return files;
}

File open_input(const std::string& name) { return name == "-" ? File{stdin} : open_file(to_path(name), "rb"); }

Inputs::Inputs(const Invocation& call, Wanted wanted)
    : call_(call), options_(call.read_options()), format_(call.format("from")), files_(list_input_files(call)) {
    options_.wants_fields = wanted == Wanted::records;
    if (std::ranges::all_of(files_, [](const std::string& name) { return fs::is_regular_file(to_path(name)); })) {
        for (const std::string& name : files_) total_bytes_ += fs::file_size(to_path(name));
    }
}

bool Inputs::next_entry(Entry& entry) {
    while (!current_ || !current_->next(entry)) {
        if (current_) finished_bytes_ += current_->bytes_read();
        current_.reset();
        if (opened_ == files_.size()) return false;
        const std::string& name = files_[opened_++];
        stream_ = open_input(name);
        current_.emplace(bytes_of(stream_.get(), file_named(to_path(name))), to_path(name), format_, options_);
    }
    read_games_ |= entry.had_moves;
    if (!options_.wants_fields) entry.record.fields.clear();
    if (++positions_ % 64 == 0)
        call_.diagnostics.show_progress(finished_bytes_ + current_->bytes_read(), total_bytes_, positions_);
    return true;
}

bool Inputs::next_position(Entry& entry) {
    while (next_entry(entry)) {
        call_.diagnostics.report(file(), entry);
        if (entry.kind == Entry::Kind::position) return true;
    }
    return false;
}

void Inputs::for_each_chosen(const std::function<void(const Entry&)>& use) {
    Entry entry;
    const auto wanted = call_.number("index", 1);
    if (!wanted) {
        while (next_position(entry)) use(entry);
        return;
    }
    std::uint64_t count = 0;
    while (count < *wanted && next_entry(entry)) count += entry.kind == Entry::Kind::remark ? 0 : 1;
    if (count < *wanted) throw UsageError{say::no_such_index(*wanted, count)};
    call_.diagnostics.report(file(), entry);
    if (!entry.is_refused()) use(entry);
}

std::string_view Inputs::file() const {
    const std::string& name = files_[opened_ - 1];
    return name == "-" ? "stdin" : std::string_view{name};
}

void Inputs::commit(Sink& output) const {
    const auto path = call_.output_path();
    const bool replaces_input =
        std::ranges::any_of(files_, [&](const std::string& name) { return is_same_file(to_path(name), path); });
    if (replaces_input && call_.diagnostics.has_failures()) {
        return call_.diagnostics.report(say::would_lose_refused(echo_path(*path)));
    }
    if (replaces_input && read_games_) throw UsageError{say::would_lose_moves(echo_path(*path))};
    output.commit();
}

}  // namespace korol::tool
