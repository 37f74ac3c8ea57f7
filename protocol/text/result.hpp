#pragma once

#include <fmt/format.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/base/result.hpp"

namespace korol {

/// Bad input, in words that name the cause.
struct Error {
    std::string message;
};

template <class Value>
using Result = Expected<Value, Error>;

/// The outcome of something that has no value to return: empty if all went well.
using Failure = std::optional<Error>;

template <class... Args>
Error fail(fmt::format_string<Args...> pattern, Args&&... args) {
    return {fmt::format(pattern, std::forward<Args>(args)...)};
}

/// Repairs and warnings, which stop nothing.
using Notes = std::vector<std::string>;

/// A file or a process let us down. It is thrown up to the command that was running.
class IoError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace korol
