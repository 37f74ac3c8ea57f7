#include "tools/tool/inputs.hpp"

#include <algorithm>

#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "tools/tool/input_files.hpp"

namespace korol::tool {

Inputs::Inputs(const Invocation& call, Wanted wanted)
    : call_(call), options_(call.read_options()), format_(call.format("from")), files_(list_input_files(call)) {
    options_.wants_fields = wanted != Wanted::positions_only;
    if (wanted == Wanted::games) options_.selection = Selection::start;
    if (std::ranges::all_of(files_, [](const std::string& name) { return fs::is_regular_file(to_path(name)); })) {
        for (const std::string& name : files_) total_bytes_ += fs::file_size(to_path(name));
    }
}

bool Inputs::next_entry(Entry& entry) {
    while (!current_ || !current_->next(entry)) {
        if (current_) finished_bytes_ += current_->bytes_read();
        current_.reset();
        stream_.reset();
        if (opened_ == files_.size()) return false;
        const std::string& name = files_[opened_++];
        stream_ = open_input(name);
        current_.emplace(bytes_of(stream_.get(), file_named(to_path(name))), to_path(name), format_, options_);
    }
    read_games_ |= !entry.moves.empty();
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

}  // namespace korol::tool
