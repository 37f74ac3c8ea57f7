#include <zlib.h>

#include <array>

#include "protocol/language/phrases/files.hpp"
#include "tools/tool/io/archive.hpp"

namespace korol::tool {
namespace {

class Inflater {
public:
    explicit Inflater(ByteSource bytes) : bytes_(std::move(bytes)) {
        constexpr int with_gzip_header = 16;
        if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc{};
    }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater() { inflateEnd(&stream_); }

    std::size_t read(std::span<char> buffer) {
        stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream_.avail_out = static_cast<uInt>(buffer.size());
        while (stream_.avail_out == buffer.size()) {
            if (status_ != Z_OK && status_ != Z_STREAM_END)
                throw DamagedInput{stream_.msg != nullptr ? say::archive_damaged(stream_.msg) : say::archive_cut_short};
            if (status_ == Z_STREAM_END && !start_next_member()) return 0;
            has_input();
            status_ = inflate(&stream_, Z_NO_FLUSH);
        }
        return buffer.size() - stream_.avail_out;
    }

private:
    bool has_input() {
        if (stream_.avail_in > 0) return true;
        stream_.next_in = reinterpret_cast<Bytef*>(block_.data());
        stream_.avail_in = static_cast<uInt>(bytes_(block_));
        return stream_.avail_in > 0;
    }

    /// Files may be joined, and padded with zeros.
    bool start_next_member() {
        for (; has_input(); ++stream_.next_in, --stream_.avail_in) {
            if (*stream_.next_in != 0) return inflateReset(&stream_) == Z_OK;
        }
        return false;
    }

    ByteSource bytes_;
    z_stream stream_{};
    int status_ = Z_OK;
    std::array<char, 1 << 16> block_{};
};

}  // namespace

ByteSource gunzipped(ByteSource bytes) {
    return [inflater = std::make_shared<Inflater>(std::move(bytes))](std::span<char> buffer) {
        return inflater->read(buffer);
    };
}

}  // namespace korol::tool
