#include <clocale>
#include <cwctype>

#include "protocol/text/letter_case.hpp"

namespace korol {
namespace {

/// Null if the system has none.
locale_t unicode_locale() {
    static auto* const unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return unicode;
}

}  // namespace

char32_t lower_case(char32_t character) {
    return unicode_locale() != nullptr ? towlower_l(character, unicode_locale()) : std::towlower(character);
}

char32_t upper_case(char32_t character) {
    return unicode_locale() != nullptr ? towupper_l(character, unicode_locale()) : std::towupper(character);
}

}  // namespace korol
