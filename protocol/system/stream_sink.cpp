#include "protocol/system/stream_sink.hpp"

#include <cerrno>

#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

[[noreturn]] void throw_output_error(const Message& name) {
    // Windows reports a closed pipe as an invalid argument.
    if (errno == EPIPE || errno == EINVAL) throw ClosedPipe{};
    throw_io_error(say::cannot_write_to, name);
}

}  // namespace

StreamSink::StreamSink(File file, Message name, Text text)
    : file_(std::move(file)), name_(std::move(name)), guarded_(text == Text::users && is_terminal(file_.get())) {}

StandardOutput::StandardOutput(Text text) : StreamSink(File{stdout}, say::standard_output, text) {}

void StreamSink::write(std::string_view bytes) {
    const std::string harmless = guarded_ ? printable(bytes, "\n\t") : "";
    if (!write_all(file_.get(), guarded_ ? harmless : bytes)) throw_output_error(name_);
}

void StreamSink::commit() {
    if (std::fflush(file_.get()) != 0) throw_output_error(name_);
}

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::is_fifo(status) || fs::is_character_file(status);
}

}  // namespace korol
