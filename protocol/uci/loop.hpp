#pragma once

#include "protocol/session/dispatcher.hpp"

namespace korol {

/// Submits every line of the source, until `quit` or until nobody is listening.
void serve(Dispatcher& dispatcher, ByteSource input, const Printer& printer);

}  // namespace korol
