#include "protocol/files/byte_source.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>

#include "protocol/text/result.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

using Converter = std::shared_ptr<void>;

Converter open_converter(const std::string& encoding) {
    iconv_t handle = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) return nullptr;
    return {handle, iconv_close};
}

class Decoder {
public:
    Decoder(ByteSource bytes, std::string encoding) : bytes_(std::move(bytes)), encoding_(std::move(encoding)) {
        using namespace std::string_view_literals;
        constexpr std::array<std::pair<std::string_view, const char*>, 5> marks{{{byte_order_mark, ""},
                                                                                 {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                                 {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                                 {"\xFF\xFE", "UTF-16LE"},
                                                                                 {"\xFE\xFF", "UTF-16BE"}}};
        while (pending_.size() < 4 && fetch()) {
        }
        for (const auto& [mark, named] : marks) {
            if (!pending_.starts_with(mark)) continue;
            pending_.erase(0, mark.size());
            encoding_ = named;
            break;
        }
        if (!encoding_.empty()) converter_ = open_converter(encoding_);
    }

    std::size_t operator()(std::span<char> buffer) {
        if (!converter_) {
            if (pending_.empty()) return bytes_(buffer);
            const std::size_t count = pending_.copy(buffer.data(), buffer.size());
            pending_.erase(0, count);
            return count;
        }
        for (;;) {
            char* in = pending_.data();
            char* out = buffer.data();
            std::size_t in_left = pending_.size();
            std::size_t out_left = buffer.size();
            const bool invalid =
                iconv(converter_.get(), &in, &in_left, &out, &out_left) == std::size_t(-1) && errno == EILSEQ;
            pending_.erase(0, pending_.size() - in_left);
            if (out_left < buffer.size()) return buffer.size() - out_left;
            if (!invalid && fetch()) continue;
            if (pending_.empty()) return 0;
            throw IoError{fmt::format("the text is not valid {}; name its real encoding with --encoding", encoding_)};
        }
    }

private:
    bool fetch() {
        std::array<char, 16384> block{};
        const std::size_t count = bytes_(block);
        pending_.append(block.data(), count);
        return count > 0;
    }

    ByteSource bytes_;
    std::string encoding_;
    Converter converter_;
    std::string pending_;
};

}  // namespace

ByteSource bytes_of(std::FILE* file, std::string name) {
    return [file, name = std::move(name)](std::span<char> buffer) {
        const long count = read_some(file, buffer);
        if (count < 0) throw_io_error("read", name);
        return static_cast<std::size_t>(count);
    };
}

ByteSource bytes_of(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(count);
        return count;
    };
}

bool is_known_encoding(const std::string& encoding) { return open_converter(encoding) != nullptr; }

ByteSource decoded(ByteSource bytes, std::string encoding) { return Decoder{std::move(bytes), std::move(encoding)}; }

}  // namespace korol
