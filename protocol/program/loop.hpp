#pragma once

#include "protocol/frontends/printer.hpp"
#include "protocol/program/dispatcher.hpp"

namespace korol {

/// Submits every line of the source, until `quit` or until nobody is listening.
/// Returns true if a person has asked for the console again.
bool serve(Dispatcher& dispatcher, ByteSource input, const Printer& printer);

}  // namespace korol
