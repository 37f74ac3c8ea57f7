#include "protocol/console/line_editor.hpp"

#include <editline/readline.h>

#include <clocale>
#include <cstring>
#include <memory>

#include "protocol/session/request.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// The words that can stand after `before`. None means a file name.
std::vector<std::string_view> words_after(std::string_view before) {
    const Command* command = command_named(first_word(before));
    if (command == nullptr) return all_command_words();
    std::vector<std::string_view> words;
    for (const Parameter& parameter : command->parameters) {
        if (parameter.type == Parameter::Type::file) return {};
        if (!parameter.keyword.empty()) words.push_back(parameter.keyword);
        if (parameter.type == Parameter::Type::side) words.insert(words.end(), {"white", "black"});
    }
    return words;
}

char* next_completion(const char* start, int state) {
    static std::vector<std::string_view> left;
    if (state == 0) left = words_after({rl_line_buffer, rl_point - std::strlen(start)});
    while (!left.empty()) {
        const std::string word{left.back()};
        left.pop_back();
        if (word.starts_with(to_lower(start))) return strdup(word.c_str());
    }
    return nullptr;
}

char** complete(const char* start, int offset, int /*end*/) {
    rl_attempted_completion_over = int{!words_after({rl_line_buffer, static_cast<std::size_t>(offset)}).empty()};
    return rl_completion_matches(start, next_completion);
}

}  // namespace

std::optional<std::string> prompt_for_line(const char* prompt) {
    if (rl_attempted_completion_function == nullptr) {
        // libedit drops whatever the locale does not know as a character, and titles need not be English.
        if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");
        rl_attempted_completion_function = complete;
    }
    const std::unique_ptr<char, decltype(&std::free)> line{readline(prompt), &std::free};
    if (!line) return std::nullopt;
    if (!trim(line.get()).empty()) add_history(line.get());
    return line.get();
}

}  // namespace korol
