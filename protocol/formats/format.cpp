#include "protocol/formats/format.hpp"

#include <algorithm>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/streams/packer.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

Failure refuse_compressed(std::string_view start) {
    const Packer* packer = packer_of(start);
    if (packer == nullptr) return std::nullopt;
    const Message compressed = say::compressed(packer->name, packer->command);
    return fail(packer->name == "zip" ? say::with_advice(compressed, say::save_spreadsheet_as_csv) : compressed);
}

const Format* format_by_content(std::string_view start, const ReadOptions& options) {
    while (!start.empty()) {
        skip(start, byte_order_mark);
        const std::string_view text = start;
        const std::string_view line = without_file_marks(take_line(start));
        const bool is_comment =
            line.starts_with('%') || (line.starts_with('#') && (line.size() == 1 || !is_digit(line[1])));
        if (line.empty() || is_comment) continue;
        for (const Format* format : all_formats()) {
            if (format->recognises({line, text, options})) return format;
        }
    }
    return nullptr;
}

}  // namespace

std::span<const Format* const> all_formats() {
    // A line is offered to them in this order, so those that wrap a FEN come before the bare one.
    static constexpr std::array formats{&kpos_format, &jsonl_format, &pgn_format,
                                        &csv_format,  &fen_format,   &epd_format};
    return formats;
}

std::vector<std::string_view> format_names() {
    std::vector<std::string_view> listed;
    for (const Format* format : all_formats()) listed.emplace_back(format->name);
    return listed;
}

const Format* format_named(std::string_view name) {
    const auto formats = all_formats();
    const auto found =
        std::ranges::find_if(formats, [&](const Format* format) { return same_word(format->name, name); });
    return found == formats.end() ? nullptr : *found;
}

const Format* format_by_extension(const fs::path& path) {
    for (const Format* format : all_formats()) {
        if (has_extension_among(path, format->extensions)) return format;
    }
    return nullptr;
}

Result<const Format*> choose_format(std::string_view start, const fs::path& path, const Format* named,
                                    const ReadOptions& options) {
    if (auto failure = refuse_compressed(start)) return *failure;
    // A text may have a stray NUL, but then it still looks like its format.
    const std::string_view head = start.substr(0, 512);
    const bool has_nul = head.find('\0') != std::string_view::npos;
    const Format* found = named == nullptr || has_nul ? format_by_content(start, options) : named;
    if (has_nul && (found == nullptr || head.find(std::string(8, '\0')) != std::string_view::npos))
        return fail(say::binary_file);

    for (const Format* format : {named, found, format_by_extension(path)}) {
        if (format != nullptr) return format;
    }
    if (trim(start).empty()) return &fen_format;
    return fail(say::format_unknown(texts_of(format_names())));
}

}  // namespace korol
