#include "tools/tool/io/input_files.hpp"

#include <algorithm>

#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"

namespace korol::tool {
namespace {

bool is_folder(const std::string& operand) {
    std::error_code error;
    const bool found = operand != "-" && fs::is_directory(to_path(operand), error);
    if (error) throw IoError{say::cannot_open(file_named(to_path(operand)), error.message())};
    return found;
}

/// All but the hidden, in name order.
std::vector<fs::path> contents_of(const fs::path& folder) {
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        if (!is_hidden(entry.path())) paths.push_back(entry.path());
    }
    std::ranges::sort(paths, {}, path_text);
    return paths;
}

bool is_position_file(const fs::path& path) {
    const fs::path inner = path.stem();
    const bool may_hold_any =
        has_extension_among(path, ".zip .tgz") || !inner.has_extension() || has_extension_among(inner, ".tar");
    const bool is_named_so = has_archive_extension(path) ? may_hold_any || format_by_extension(inner) != nullptr
                                                         : format_by_extension(path) != nullptr;
    return is_named_so && !fs::is_directory(path);
}

/// Whether a name leads to that regular file.
bool leads_to(const std::string& name, const std::optional<FileIdentity>& file) {
    return file && file->is_regular && file == (name == "-" ? identity_of(stdin) : identity_of(to_path(name)));
}

std::vector<std::string> position_files_in(const fs::path& folder, const Invocation& call) {
    const auto output = call.output_path() ? identity_of(*call.output_path()) : identity_of(stdout);
    std::vector<std::string> files;
    for (const fs::path& path : contents_of(folder)) {
        if (leads_to(path_text(path), output)) continue;
        if (is_position_file(path)) {
            files.push_back(path_text(path));
        } else {
            call.diagnostics.warn(say::skipped_in_folder(echo_path(path)));
        }
    }
    if (files.empty()) throw UsageError{say::folder_without_files(echo_path(folder), texts_of(format_names()))};
    return files;
}

}  // namespace

bool has_archive_extension(const fs::path& path) {
    return has_extension_among(path, ".gz .zst .bz2 .xz .lz4 .zip .tgz");
}

std::vector<Operand> list_inputs(const Invocation& call) {
    std::vector<Operand> inputs;
    for (const Operand& operand : call.operands()) {
        const std::string& name = operand.text;
        if (!operand.is_fen && is_folder(name)) {
            for (std::string& file : position_files_in(to_path(name), call)) inputs.push_back({std::move(file)});
        } else if (!operand.is_fen && !call.output_path() && leads_to(name, identity_of(stdout))) {
            // It would read what it writes, until the disk is full.
            throw UsageError{say::reads_own_output(echo_path(to_path(name)))};
        } else {
            inputs.push_back(operand);
        }
    }
    return inputs;
}

bool is_an_input(const Invocation& call, const fs::path& file) {
    const auto identity = identity_of(file);
    const auto is_it = [&](const fs::path& path) {
        return is_position_file(path) && leads_to(path_text(path), identity);
    };
    return std::ranges::any_of(call.operands(), [&](const Operand& operand) {
        if (operand.is_fen) return false;
        return is_folder(operand.text) ? std::ranges::any_of(contents_of(to_path(operand.text)), is_it)
                                       : leads_to(operand.text, identity);
    });
}

}  // namespace korol::tool
