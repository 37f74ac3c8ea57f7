// Takes the place of the temporary files in a build without files.

#include <sstream>

#include "protocol/streams/sink.hpp"

namespace korol {

std::unique_ptr<Spool> make_spool(const Message& /*name*/) {
    struct InMemory final : Spool {
        void write(std::string_view bytes) override { text << bytes; }
        void rewind() override { text.seekg(0); }
        bool read(std::span<char> bytes) override { return !text.read(bytes.data(), std::ssize(bytes)).fail(); }

        std::stringstream text;
    };
    return std::make_unique<InMemory>();
}

}  // namespace korol
