// Takes the place of the temporary files in a build without files.

#include "protocol/streams/sink.hpp"

namespace korol {

std::unique_ptr<Spool> make_spool(const Message& /*name*/) {
    struct InMemory final : Spool {
        void write(std::string_view bytes) override { text += bytes; }
        void rewind() override { taken = 0; }
        bool read(std::span<char> bytes) override {
            if (bytes.size() > text.size() - taken) return false;
            taken += text.copy(bytes.data(), bytes.size(), taken);
            return true;
        }

        std::string text;
        std::size_t taken = 0;
    };
    return std::make_unique<InMemory>();
}

}  // namespace korol
