// Prints positions as FENs, or as engine commands.

#include <fmt/format.h>

#include "protocol/system/stream_sink.hpp"
#include "tools/tool/io/inputs.hpp"

namespace korol::tool {

void run_load(const Invocation& call) {
    const bool as_commands = call.has(option::uci);
    call.require_with(option::then, option::uci);
    const std::string afterwards = call.has(option::then) ? *call.text(option::then) + '\n' : "";
    StandardOutput output;
    Inputs::positions_of(call).for_each_chosen([&](const Entry& entry) {
        output.write(
            fmt::format("{}{}\n{}", as_commands ? "position fen " : "", to_fen(entry.record.diagram), afterwards));
    });
    output.commit();
}

void declare_load(OptionList& options) {
    options.index()
        .flag(option::uci, "print position commands, to pipe into any engine")
        .value(option::then, "CMD", "with --uci, follow each by this command")
        .reading();
}

}  // namespace korol::tool
