#include "protocol/streams/byte_source.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <memory>

#include "protocol/language/error.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

using namespace std::string_view_literals;

/// Each byte-order mark, and the encoding that has to be converted from.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> marks{{{byte_order_mark, ""},
                                                                              {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                              {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                              {"\xFF\xFE", "UTF-16LE"},
                                                                              {"\xFE\xFF", "UTF-16BE"}}};

/// Null if the system does not know the encoding.
std::shared_ptr<void> converter_from(const std::string& encoding) {
    iconv_t handle = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) return nullptr;
    return {handle, iconv_close};
}

class Decoder {
public:
    Decoder(ByteSource bytes, std::string encoding) : bytes_(std::move(bytes)), encoding_(std::move(encoding)) {
        while (pending_.size() < 4 && fetch()) {
        }
        for (const auto& [mark, named] : marks) {
            if (!pending_.starts_with(mark)) continue;
            pending_.erase(0, mark.size());
            encoding_ = named;
            break;
        }
        if (encoding_.empty()) {
            ready_.swap(pending_);
            return;
        }
        converter_ = converter_from(encoding_);
        if (!converter_) throw IoError{say::encoding_unsupported(encoding_)};
    }

    std::size_t operator()(std::span<char> buffer) {
        if (ready_.empty() && !converter_) return bytes_(buffer);
        if (ready_.empty()) convert_more();
        const std::size_t count = ready_.copy(buffer.data(), buffer.size());
        ready_.erase(0, count);
        return count;
    }

private:
    void convert_more() {
        // No character is this long, so bytes that pile up are not valid.
        constexpr std::size_t longest = 16;
        do {
            convert(false);
        } while (ready_.empty() && pending_.size() < longest && fetch());
        if (ready_.empty()) convert(true);
        if (ready_.empty() && !pending_.empty()) {
            throw IoError{say::not_in_encoding(encoding_)};
        }
    }

    /// Takes as much as holds whole, valid characters. Some encodings hold one back until they are told of the end.
    void convert(bool is_last) {
        char* from = pending_.data();
        std::size_t left = pending_.size();
        std::size_t room = 4 * left + 16;
        ready_.resize(room);
        char* to = ready_.data();
        iconv(converter_.get(), &from, &left, &to, &room);
        if (is_last) iconv(converter_.get(), nullptr, nullptr, &to, &room);
        ready_.resize(ready_.size() - room);
        pending_.erase(0, pending_.size() - left);
    }

    bool fetch() {
        std::array<char, 16384> block{};
        const std::size_t count = bytes_(block);
        pending_.append(block.data(), count);
        return count > 0;
    }

    ByteSource bytes_;
    std::string encoding_;
    std::shared_ptr<void> converter_;
    /// Read but not yet converted, and converted but not yet handed on.
    std::string pending_, ready_;
};

}  // namespace

ByteSource bytes_of(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(count);
        return count;
    };
}

std::string peek(ByteSource& bytes, std::size_t size) {
    std::string start(size, '\0');
    std::size_t filled = 0;
    bool has_ended = false;
    while (filled < size && !has_ended) {
        const std::size_t count = bytes(std::span{start}.subspan(filled));
        has_ended = count == 0;
        filled += count;
    }
    start.resize(filled);
    // A terminal gives the end of its input only once.
    bytes = [start, has_ended, rest = std::move(bytes)](std::span<char> buffer) mutable {
        if (start.empty() && !has_ended) return rest(buffer);
        const std::size_t count = start.copy(buffer.data(), buffer.size());
        start.erase(0, count);
        return count;
    };
    return start;
}

bool is_known_encoding(const std::string& encoding) { return converter_from(encoding) != nullptr; }

bool names_other_encoding(std::string_view start) {
    return std::ranges::any_of(marks,
                               [&](const auto& mark) { return start.starts_with(mark.first) && !mark.second.empty(); });
}

ByteSource decoded(ByteSource bytes, std::string encoding) { return Decoder{std::move(bytes), std::move(encoding)}; }

}  // namespace korol
