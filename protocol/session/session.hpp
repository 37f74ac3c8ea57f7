#pragma once

#include <functional>

#include "protocol/commands/workspace.hpp"
#include "protocol/session/frontend.hpp"
#include "protocol/session/player.hpp"
#include "protocol/session/request.hpp"

namespace korol {

/// The one façade of the core: lines go in, and typed answers come out through a `Frontend`. It knows nothing of
/// threads, and reaches files only through its `Host`.
class Session {
public:
    /// A search, to be run beside the requests that follow. It has its own copy of the game.
    using Search = std::function<void()>;

    /// A command that takes long calls these now and then. They may execute `isready`.
    struct Checkpoints {
        Checkpoint working;
        /// Solving an ending or reviewing a game comes to an end by itself, so a `quit` waits for it.
        Checkpoint solving;
    };

    /// If there is a frontend for `uci`, that word switches to it, and `console` back to the first.
    explicit Session(Frontend& first, Host host = {}, Tier tier = best_tier(), Frontend* uci = nullptr);

    /// Answers a line to its end, a search included, for a caller that has no threads.
    void run(std::string_view line, const Checkpoint& go_on = no_checkpoint);
    /// If the request `needs_player`, the last search must have ended.
    Search execute(const Request& request, const Checkpoints& go_on = {no_checkpoint, no_checkpoint});

    /// Turns to that screen of the board, with this file, which may be null. No request may be running.
    void open(Screen screen, std::shared_ptr<OpenFile> file);
    /// No request may be running.
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    /// What there was to say of the profile at the start. Unless it is taken, it comes with the first reply.
    Notes take_opening_notes() { return std::exchange(opening_notes_, {}); }

    /// Until all that `SyzygyPath` names is checked. No request may be running.
    void wait_for_tablebases() const { player_.wait_for_tablebases(); }
    [[nodiscard]] bool speaks_json() const { return first_.style().json; }
    /// Whether it began at a terminal, and so can go back there.
    [[nodiscard]] bool has_console() const { return first_.style().for_person && !speaks_json(); }

private:
    Failure dispatch(const Request& request, const Checkpoints& go_on, Reply& reply);
    Failure run_bare_line(const Request& request, const Checkpoints& go_on, Reply& reply);
    Failure run_command(const Command& command, const Request& request, const Checkpoints& go_on, Reply& reply);
    Failure set_position(std::string_view words, Notes& notes);
    Failure set_option(std::string_view words, Notes& notes);
    Search prepare_search(const Request& request);

    [[nodiscard]] Style style() const;

    Frontend& first_;
    Frontend& uci_;
    Frontend* frontend_;
    Workspace workspace_;
    Player player_;
    Notes opening_notes_;
    std::uint64_t lines_run_ = 0;
};

}  // namespace korol
