#include "protocol/text/letter_case.hpp"

#include "protocol/text/unicode.hpp"

namespace korol {

std::u32string folded(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += lower_case(take_character(text).value_or(U'\ufffd'));
    return characters;
}

std::string capitalised(std::string text) {
    std::string_view rest = text;
    const auto first = rest.empty() ? std::nullopt : take_character(rest);
    if (first) text.replace(0, text.size() - rest.size(), to_utf8(upper_case(*first)));
    return text;
}

}  // namespace korol
