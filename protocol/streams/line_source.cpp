#include "protocol/streams/line_source.hpp"

#include <algorithm>

#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::size_t block_size = 1 << 16;

}  // namespace

LineSource::LineSource(ByteSource bytes, std::size_t limit, Pace pace)
    : bytes_(std::move(bytes)), limit_(limit), pace_(pace) {}

LineSource::LineSource(std::string text, std::size_t first_line)
    : limit_(text.size()),
      pace_(Pace::file),
      buffer_(std::move(text)),
      end_(limit_),
      number_(first_line - 1),
      bytes_read_(end_),
      exhausted_(true) {}

std::optional<TextLine> LineSource::next() {
    if (inside_long_line_) skip_rest_of_line();

    std::size_t length = find_either(unread(), '\n', '\r');
    if (const char* text = unread().data(); length < unread().size() && length <= limit_ && text[length] == '\n') {
        ++number_;
        start_ += length + 1;
        return TextLine{{text, length}, {text + length, 1}};
    }
    while (length == unread().size() && length <= limit_ && fill()) length = find_ending(length);
    if (unread().empty()) return std::nullopt;

    ++number_;
    // The refusal comes first, and the skipping only if more is asked for: the line may have no end.
    inside_long_line_ = length > limit_;
    if (inside_long_line_) return TextLine{.text = unread().substr(0, 64), .too_long = true};

    const std::string_view ending = take_ending(length);
    return TextLine{{ending.data() - length, length}, ending};
}

void LineSource::skip(std::size_t size) {
    const std::string_view text = peek(size + 1);
    const auto ends_line = [](char c, char next) { return int{c == '\n'} | (int{c == '\r'} & int{next != '\n'}); };
    // Counting in bytes lets the compiler take sixteen at a time.
    const std::size_t with_next = std::min(size, text.size() - 1);
    for (std::size_t at = 0; at < with_next;) {
        std::uint8_t endings = 0;
        for (const std::size_t end = std::min(at + 240, with_next); at < end; ++at)
            endings += ends_line(text[at], text[at + 1]);
        number_ += endings;
    }
    if (with_next < size) number_ += ends_line(text.back(), ' ');
    start_ += size;
}

std::string_view LineSource::peek(std::size_t size) {
    if (inside_long_line_) skip_rest_of_line();
    while (unread().size() < size && fill()) {
    }
    return unread();
}

bool LineSource::fill() {
    if (exhausted_) return false;
    if (start_ > 0) std::ranges::copy(unread(), buffer_.begin());
    end_ -= start_;
    start_ = 0;
    if (buffer_.size() < end_ + block_size) buffer_.resize(end_ + 2 * block_size);

    const std::size_t count = bytes_({buffer_.data() + end_, block_size});
    end_ += count;
    bytes_read_ += count;
    exhausted_ = count == 0;
    return !exhausted_;
}

/// The offset of the next CR or LF, or else the number of unread bytes.
std::size_t LineSource::find_ending(std::size_t from) const {
    return from + find_either(unread().substr(from), '\n', '\r');
}

void LineSource::skip_rest_of_line() {
    do {
        start_ += find_ending(0);
    } while (unread().empty() && fill());
    take_ending(0);
    inside_long_line_ = false;
}

std::string_view LineSource::take_ending(std::size_t at) {
    if (pace_ == Pace::file && unread().substr(at) == "\r") fill();
    const std::string_view rest = unread().substr(at);
    const std::string_view ending = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
    start_ += at + ending.size();
    return ending;
}

}  // namespace korol
