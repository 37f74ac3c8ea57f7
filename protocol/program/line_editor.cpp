#include "protocol/program/line_editor.hpp"

#include <editline/readline.h>

#include <algorithm>
#include <clocale>
#include <cstring>
#include <memory>

#include "protocol/session/request.hpp"
#include "protocol/system/system.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// The files whose names start so, each as it has to be typed.
std::vector<std::string> file_names(std::string_view typed) {
    const bool is_quoted = skip(typed, "\"");
    const std::string folder{typed.substr(0, typed.rfind('/') + 1)};
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator{typed_path(folder.empty() ? "." : folder), error}) {
        const std::string name = folder + path_text(entry.path().filename());
        const bool is_hidden = name[folder.size()] == '.' && typed.size() == folder.size();
        if (name.starts_with(typed) && !is_hidden && printable(name) == name)
            names.push_back(name + (entry.is_directory(error) ? "/" : ""));
    }
    // All or none, so that they still start alike.
    if (is_quoted ||
        std::ranges::any_of(names, [](const std::string& name) { return name.find(' ') != std::string::npos; })) {
        for (std::string& name : names) name.insert(0, "\"").append(name.ends_with('/') ? "" : "\"");
    }
    return names;
}

/// Removes all up to the word, and the blanks after it. Returns whether it was there.
bool skip_past(std::string_view& text, std::string_view word) {
    while (!text.empty()) {
        const bool found = same_word(take_word(text), word);
        text = trim_left(text);
        if (found) return true;
    }
    return false;
}

/// What may take the place of the line's last word, which starts at `offset`.
std::vector<std::string> completions(std::string_view line, std::size_t offset) {
    std::string_view rest = line.substr(0, offset);
    const Command* command = command_named(take_word(rest));
    std::vector<std::string_view> words = command == nullptr ? all_command_words() : std::vector<std::string_view>{};
    if (command == nullptr && offset < line.size() && !is_ascii(line[offset])) {
        for (const Language* language : all_languages()) {
            for (const Synonym& synonym : language->synonyms()) words.push_back(language->own_word(synonym.english));
        }
    }
    for (const Parameter* parameter : command == nullptr ? Parameters{} : command->parameters) {
        std::string_view before = trim_left(rest);
        const bool is_announced = parameter->keyword.empty() || skip_past(before, parameter->keyword);
        const bool in_quotes = std::ranges::count(before, '"') == 1;
        if (parameter->type == Parameter::Type::file && is_announced && (before.empty() || in_quotes)) {
            std::vector<std::string> names = file_names(line.substr(offset - before.size()));
            for (std::string& name : names) name.erase(0, before.size());
            return names;
        }
        if (!parameter->keyword.empty()) words.push_back(parameter->keyword);
        if (parameter->type == Parameter::Type::side) words.insert(words.end(), {"white", "black"});
        if (parameter->type == Parameter::Type::topic) std::ranges::copy(topic_names(), std::back_inserter(words));
    }
    std::erase_if(words, [&](std::string_view word) { return !word.starts_with(to_lower(line.substr(offset))); });
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return {words.begin(), words.end()};
}

char* next_completion(const char* word, int state) {
    static std::vector<std::string> left;
    if (state == 0) {
        // The editor's own places count characters, not bytes.
        const std::string_view line = rl_line_buffer;
        const std::size_t offset = std::min(line.rfind(word), line.size());
        left = completions(line.substr(0, offset + std::strlen(word)), offset);
        rl_completion_append_character = left.size() == 1 && left.front().ends_with('/') ? 0 : int{' '};
    }
    if (left.empty()) return nullptr;
    char* const match = strdup(left.back().c_str());
    left.pop_back();
    return match;
}

char** complete(const char* word, int /*start*/, int /*end*/) {
    rl_attempted_completion_over = 1;
    return rl_completion_matches(word, next_completion);
}

}  // namespace

std::optional<std::string> prompt_for_line(const char* prompt) {
    if (rl_attempted_completion_function == nullptr) {
        // libedit drops whatever the locale does not know as a character, and titles need not be English.
        if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");
        rl_attempted_completion_function = complete;
        rl_basic_word_break_characters = " ";
    }
    const std::unique_ptr<char, decltype(&std::free)> line{readline(prompt), &std::free};
    if (!line) return std::nullopt;
    if (!trim(line.get()).empty()) add_history(line.get());
    return line.get();
}

}  // namespace korol
