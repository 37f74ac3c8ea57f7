// Windows has no iconv, but it has code pages.

#include <windows.h>

#include <cstring>
#include <map>

#include "protocol/files/transcoder.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr UINT utf16_little = 1200;
constexpr UINT utf16_big = 1201;

UINT code_page_named(const std::string& encoding) {
    static const std::map<std::string, UINT> named{{"utf8", CP_UTF8}, {"utf16le", utf16_little}, {"utf16be", utf16_big},
                                                   {"latin1", 28591}, {"latin2", 28592},         {"koi8r", 20866},
                                                   {"koi8u", 21866}};
    std::string squeezed = to_lower(encoding);
    std::erase(squeezed, '-');
    if (named.contains(squeezed)) return named.at(squeezed);

    std::string_view number = squeezed;
    const UINT first = skip(number, "iso8859") ? 28590 : 0;
    if (!skip(number, "cp")) skip(number, "windows");
    const auto page = to_number<UINT>(number);
    return page && IsValidCodePage(first + *page) != 0 ? first + *page : 0;
}

/// Empty unless all of the bytes are whole, valid characters.
std::string to_utf8(UINT page, std::string_view bytes) {
    std::wstring wide(bytes.size(), L'\0');
    if (page == utf16_little || page == utf16_big) {
        std::memcpy(wide.data(), bytes.data(), bytes.size());
        wide.resize(bytes.size() % 2 == 0 ? bytes.size() / 2 : 0);
        for (wchar_t& unit : wide) unit = page == utf16_big ? __builtin_bswap16(unit) : unit;
    } else {
        wide.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), static_cast<int>(bytes.size()),
                                        wide.data(), static_cast<int>(wide.size())));
    }
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), static_cast<int>(wide.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

}  // namespace

Transcoder transcoder_from(const std::string& encoding) {
    const UINT page = code_page_named(encoding);
    if (page == 0) return {};
    return [page](std::string_view& in, std::string& out, bool /*is_last*/) {
        // The last character may be cut short by up to three bytes.
        for (std::size_t held = 0; held < std::min<std::size_t>(4, in.size()); ++held) {
            const std::string text = to_utf8(page, in.substr(0, in.size() - held));
            if (text.empty()) continue;
            out += text;
            return in.remove_prefix(in.size() - held);
        }
    };
}

}  // namespace korol
