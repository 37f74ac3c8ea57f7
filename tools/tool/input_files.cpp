#include "tools/tool/input_files.hpp"

#include <algorithm>

#include "protocol/language/phrases/common.hpp"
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
        if (!path_text(entry.path().filename()).starts_with('.')) paths.push_back(entry.path());
    }
    std::ranges::sort(paths, {}, path_text);
    return paths;
}

bool is_position_file(const fs::path& path) { return format_by_extension(path) != nullptr && !fs::is_directory(path); }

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

std::vector<std::string> list_input_files(const Invocation& call) {
    std::vector<std::string> files;
    for (const std::string& operand : call.operands()) {
        if (is_folder(operand)) {
            std::ranges::move(position_files_in(to_path(operand), call), std::back_inserter(files));
        } else if (!call.output_path() && leads_to(operand, identity_of(stdout))) {
            // It would read what it writes, until the disk is full.
            throw UsageError{say::reads_own_output(echo_path(to_path(operand)))};
        } else {
            files.push_back(operand);
        }
    }
    return files;
}

bool is_an_input(const Invocation& call, const fs::path& file) {
    const auto identity = identity_of(file);
    const auto is_it = [&](const fs::path& path) {
        return is_position_file(path) && leads_to(path_text(path), identity);
    };
    return std::ranges::any_of(call.operands(), [&](const std::string& operand) {
        return is_folder(operand) ? std::ranges::any_of(contents_of(to_path(operand)), is_it)
                                  : leads_to(operand, identity);
    });
}

File open_input(const std::string& name) { return name == "-" ? File{stdin} : open_file(to_path(name), "rb"); }

}  // namespace korol::tool
