#pragma once

#include <functional>

#include "protocol/commands/workspace.hpp"
#include "protocol/uci/request.hpp"
#include "protocol/uci/thinker.hpp"

namespace korol {

/// The engine's state, and what each request does to it. It knows nothing of threads.
class Session {
public:
    /// A search, to be run beside the requests that follow. It has its own copy of the game.
    using Search = std::function<void()>;

    /// With a style, it speaks to a person until `uci` comes.
    Session(Printer& printer, Tier tier, std::optional<BoardStyle> console);

    /// If the request `needs_thinker`, the last search must have ended.
    Search execute(const Request& request);

private:
    Failure dispatch(const Request& request, Reply& reply, Search& search);
    Failure run_command(const Request& request, Reply& reply);
    Failure set_position(std::string_view words, Notes& notes);
    Search prepare_search(const Request& request);
    void shake_hands();
    [[nodiscard]] Variant variant() const {
        return thinker_.options().chess960 ? Variant::chess960 : Variant::standard;
    }

    std::unique_ptr<Voice> protocol_voice_, personal_voice_;
    const Voice* voice_;
    Workspace workspace_;
    Thinker thinker_;
};

}  // namespace korol
