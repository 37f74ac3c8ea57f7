#include "tools/tool/io/input_reader.hpp"

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::tool {
namespace {

/// Only its text can tell whether such a file holds positions.
bool has_neutral_name(const fs::path& member) {
    return !member.has_extension() || has_extension_among(member, ".txt .json");
}

}  // namespace

InputReader::InputReader(const Operand& operand, const Format* format, const ReadOptions& options)
    : format_(format), options_(options), own_name_(operand.text == "-" ? "stdin" : operand.text), name_(own_name_) {
    if (operand.is_fen) {
        name_ = "--fen";
        file_.emplace(bytes_of(operand.text), "", &fen_format, ReadOptions{.variant = options.variant});
        return;
    }
    const fs::path path = to_path(operand.text);
    stream_ = operand.text == "-" ? File{stdin} : open_file(path, "rb");
    ByteSource bytes = [this, read = bytes_of(stream_.get(), file_named(path))](std::span<char> buffer) {
        const std::size_t count = read(buffer);
        bytes_read_ += count;
        return count;
    };
    if (const Packer* packer = packer_of(peek(bytes, longest_magic))) archive_ = open_archive(bytes, *packer);
    if (!archive_) file_.emplace(std::move(bytes), path, format_, options_);
}

bool InputReader::next(Entry& entry) {
    while (!file_ || !file_->next(entry)) {
        if (!archive_) return false;
        if (!open_next_member()) return sum_up_archive(entry);
    }
    return true;
}

bool InputReader::open_next_member() {
    // The file has reported it, and nothing after it can be trusted.
    if (file_ && file_->is_damaged()) return false;
    file_.reset();
    bytes_before_file_ = bytes_read_;
    try {
        while (const auto member = archive_->next_member()) {
            const bool is_nameless = member->empty();
            const fs::path path = is_nameless ? to_path(own_name_).stem() : to_path(*member);
            // As a Mac's "__MACOSX/._games.pgn" is.
            if (!is_nameless && is_hidden(path)) continue;
            const bool is_wanted = is_nameless || format_by_extension(path) != nullptr;
            if (is_wanted || has_neutral_name(path) || format_ != nullptr) {
                file_.emplace([this](std::span<char> buffer) { return archive_->read(buffer); }, path, format_,
                              options_);
                name_ = is_nameless ? own_name_ : own_name_ + '/' + *member;
                if (is_wanted || file_->format() != nullptr || file_->is_damaged()) return has_positions_ = true;
                file_.reset();
            }
            if (skipped_++ == 0) first_skipped_ = *member;
        }
    } catch (const DamagedInput& caught) {
        damage_ = caught.error();
    }
    return false;
}

bool InputReader::sum_up_archive(Entry& entry) {
    file_.reset();
    archive_.reset();
    name_ = own_name_;
    entry.begin(1);
    if (damage_) {
        entry.refuse(1, *damage_);
    } else if (!has_positions_) {
        entry.refuse(1, fail(say::with_advice(say::archive_without_files(texts_of(format_names())),
                                              say::save_spreadsheet_as_csv)));
    } else if (skipped_ > 0) {
        entry.kind = Entry::Kind::remark;
        entry.note(say::skipped_in_archive(skipped_, echo(first_skipped_)));
    }
    return entry.is_refused() || !entry.notes.empty();
}

std::uint64_t InputReader::bytes_done() const {
    if (!file_) return bytes_read_;
    const auto of_file = static_cast<double>(bytes_read_ - bytes_before_file_);
    return bytes_before_file_ + static_cast<std::uint64_t>(of_file * file_->share_taken());
}

}  // namespace korol::tool
