#pragma once

#include <string>
#include <string_view>

// Letter case in any alphabet, whatever the locale.

namespace korol {

char32_t lower_case(char32_t character);
char32_t upper_case(char32_t character);

/// For comparing in any letter case.
std::u32string folded(std::string_view text);
std::string capitalised(std::string text);

}  // namespace korol
