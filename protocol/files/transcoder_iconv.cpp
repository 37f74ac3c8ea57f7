#include <iconv.h>

#include <cstdint>
#include <memory>

#include "protocol/files/transcoder.hpp"

namespace korol {

Transcoder transcoder_from(const std::string& encoding) {
    iconv_t handle = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) return {};
    return
        [converter = std::shared_ptr<void>{handle, iconv_close}](std::string_view& in, std::string& out, bool is_last) {
            char* from = const_cast<char*>(in.data());
            std::size_t in_left = in.size();
            std::size_t room = 4 * in.size() + 16;
            out.append(room, '\0');
            char* to = out.data() + out.size() - room;
            iconv(converter.get(), &from, &in_left, &to, &room);
            if (is_last) iconv(converter.get(), nullptr, nullptr, &to, &room);
            out.resize(out.size() - room);
            in.remove_prefix(in.size() - in_left);
        };
}

}  // namespace korol
