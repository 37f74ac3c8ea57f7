#include "protocol/language/error.hpp"

#include <new>

#include "protocol/language/phrases/common.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {

Error error_of(const std::exception& caught) {
    if (const auto* ours = dynamic_cast<const ThrownError*>(&caught)) return ours->error();
    if (dynamic_cast<const std::bad_alloc*>(&caught) != nullptr) return fail(say::out_of_memory, Cause::out_of_memory);
    return fail(say::verbatim(printable(caught.what())), Cause::file);
}

Error unknown_word(Message complaint, std::string_view word, const std::vector<std::string_view>& known,
                   std::optional<Message> advice) {
    if (const auto meant = nearest_word(word, known)) advice = say::did_you_mean(*meant);
    return fail(advice ? say::with_advice(std::move(complaint), *advice) : std::move(complaint));
}

}  // namespace korol
