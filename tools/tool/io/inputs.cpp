#include "tools/tool/io/inputs.hpp"

#include <algorithm>

#include "protocol/language/phrases/tool.hpp"

namespace korol::tool {
namespace {

/// Roughly the memory that an entry takes, and its positions once they are worked on.
std::size_t weight_of(const Entry& entry) {
    std::size_t bytes = sizeof entry + entry.moves.size() * sizeof(Diagram);
    for (const Field& field : entry.record.fields) bytes += sizeof field + field.value.size();
    if (!entry.record.movetext) return bytes;
    for (const MovetextElement& element : *entry.record.movetext) {
        const auto* comment = std::get_if<Comment>(&element);
        bytes += sizeof element + (comment != nullptr ? comment->text.size() : 0);
    }
    return bytes;
}

/// An old item keeps its memory.
EntryBatch::Item& reused(std::vector<EntryBatch::Item>& items, std::size_t place) {
    return place < items.size() ? items[place] : items.emplace_back();
}

}  // namespace

Inputs::Inputs(const Invocation& call, ReadOptions options)
    : call_(call), options_(std::move(options)), format_(call.format(option::from)), operands_(list_inputs(call)) {
    const auto is_file = [](const Operand& operand) { return fs::is_regular_file(to_path(operand.text)); };
    if (std::ranges::none_of(operands_, &Operand::is_fen) && std::ranges::all_of(operands_, is_file)) {
        for (const Operand& operand : operands_) total_bytes_ += fs::file_size(to_path(operand.text));
    }
}

Inputs Inputs::positions_of(const Invocation& call, std::size_t stride) {
    ReadOptions options = call.read_options();
    options.stride = stride;
    options.wants_fields = false;
    return {call, options};
}

bool Inputs::read(Entry& entry) {
    while (!current_ || !current_->next(entry)) {
        if (opened_ == operands_.size()) return false;
        if (current_) finished_bytes_ += current_->bytes_done();
        current_.emplace(operands_[opened_++], format_, options_);
    }
    if (!options_.wants_fields) entry.record.fields.clear();
    return true;
}

void Inputs::count(const Entry& entry) {
    const bool stands_for_its_moves = options_.selection == Selection::all ? options_.stride > 1
                                                                           : options_.selection == Selection::start ||
                                                                                 options_.selection == Selection::game;
    positions_ += 1 + (stands_for_its_moves ? entry.moves.size() : 0);
}

bool Inputs::next_entry(Entry& entry) {
    if (!read(entry)) return false;
    count(entry);
    if (++entries_ % 64 == 0 && shows_progress_)
        call_.diagnostics.show_progress({bytes_done(), total_bytes_, positions_});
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
    const auto wanted = call_.number(option::index, 1);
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

bool Inputs::fill(EntryBatch& batch, std::size_t size) {
    if (has_failed_) return false;
    constexpr std::size_t heaviest = 1 << 20;
    std::vector<EntryBatch::Item>& items = options_.part_size > 0 ? batch.with_parts : batch.items;
    std::size_t filled = 0;
    try {
        for (std::size_t entries = 0, weight = 0; entries < size && weight < heaviest; ++filled) {
            auto& [entry, name] = reused(items, filled);
            if (!read(entry)) break;
            if (name != file()) name = file();
            entries += entry.kind == Entry::Kind::part ? size : 1 + (options_.stride > 1 ? entry.moves.size() : 0);
            weight += weight_of(entry);
        }
        batch.bytes_done = bytes_done();
    } catch (...) {
        batch.failure = std::current_exception();
        has_failed_ = true;
    }
    items.resize(filled);
    return filled > 0 || has_failed_;
}

void Inputs::read_parts(EntryBatch& batch) const {
    if (std::ranges::none_of(batch.with_parts, [](const auto& item) { return item.entry.kind == Entry::Kind::part; }))
        return batch.items.swap(batch.with_parts);
    std::size_t filled = 0;
    for (EntryBatch::Item& item : batch.with_parts) {
        if (item.entry.kind != Entry::Kind::part) {
            std::swap(reused(batch.items, filled++), item);
            continue;
        }
        for (PositionFile part{std::move(item.entry), options_}; part.next(reused(batch.items, filled).entry); ++filled)
            batch.items[filled].file = item.file;
    }
    batch.items.resize(filled);
}

}  // namespace korol::tool
