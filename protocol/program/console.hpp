#pragma once

#include "protocol/frontends/console_frontend.hpp"
#include "protocol/program/dispatcher.hpp"

namespace korol {

/// Talks to a person, one command at a time, after the first, which may be empty. Returns true if `uci` came, and the
/// protocol is to take over.
bool run_console(Session& session, Dispatcher& dispatcher, ConsoleFrontend& frontend, Printer& printer,
                 std::string_view first_command);

}  // namespace korol
