#include <windows.h>

#include "protocol/text/letter_case.hpp"

namespace korol {

char32_t lower_case(char32_t character) {
    auto unit = static_cast<wchar_t>(character);
    return character <= 0xffff && CharLowerBuffW(&unit, 1) == 1 ? unit : character;
}

char32_t upper_case(char32_t character) {
    auto unit = static_cast<wchar_t>(character);
    return character <= 0xffff && CharUpperBuffW(&unit, 1) == 1 ? unit : character;
}

}  // namespace korol
