#pragma once

#include <exception>
#include <optional>

#include "engine/base/result.hpp"
#include "protocol/language/message.hpp"

namespace korol {

/// The kinds of failure that a program can tell apart, and rely on.
enum class Cause : std::uint8_t {
    bad_argument,
    unknown_command,
    bad_position,
    illegal_move,
    no_position,
    unplayable,
    game_over,
    not_now,
    not_found,
    file,
    stopped,
    too_large,
    out_of_memory
};

/// Bad input. Its phrase says exactly what is wrong, so code and tests ask `is` and `find`, and never read the words.
struct [[nodiscard]] Error : Message {
    Cause kind = Cause::bad_argument;
};

inline Error fail(Message message, Cause kind = Cause::bad_argument) { return {std::move(message), kind}; }

template <class Value>
using Result = Expected<Value, Error>;

/// The outcome of something that has no value to return: empty if all went well.
struct [[nodiscard]] Failure : std::optional<Error> {
    using std::optional<Error>::optional;
};

/// Repairs and warnings, which stop nothing.
using Notes = Messages;

/// An error that is thrown up to the command that was running.
class ThrownError : public std::exception {
public:
    explicit ThrownError(Message cause, Cause kind = Cause::file) : error_(fail(std::move(cause), kind)) {}

    [[nodiscard]] const Error& error() const { return error_; }
    /// Only the pattern, for a debugger. Every pattern is a literal, so it ends in a NUL.
    [[nodiscard]] const char* what() const noexcept override {
        return std::to_address(error_.phrase().english.begin());
    }

private:
    Error error_;
};

/// A file or a process let us down.
class IoError : public ThrownError {
public:
    using ThrownError::ThrownError;
};

/// What was caught, as an error. The words of a library's exception stay the library's.
Error error_of(const std::exception& caught);

/// Adds "did you mean" to the complaint if a known word is a slip away from `word`, and otherwise the advice.
Error unknown_word(Message complaint, std::string_view word, const std::vector<std::string_view>& known,
                   std::optional<Message> advice = std::nullopt);

}  // namespace korol
