#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "protocol/frontends/printer.hpp"
#include "protocol/session/session.hpp"
#include "protocol/streams/line_source.hpp"

namespace korol {

/// Decides when each request runs. The thread that reads the input calls the public members, and handles what may
/// overtake. An executor thread runs all else in order, and a third thread runs the search.
class Dispatcher {
public:
    explicit Dispatcher(Session& session);
    /// The end of the input: every request still runs, but an unbounded search is stopped.
    ~Dispatcher();

    /// Submits every line of the source, until `quit` or until nobody is listening. Returns true if a person has asked
    /// for the console again.
    bool serve(ByteSource input, const Printer& printer);
    /// Returns false after `quit`.
    bool submit(const TextLine& line);
    enum class Solving : std::uint8_t { stops, finishes };
    /// Ends every search that has been asked for, started or not, and every command that turns out to take long.
    void stop_searches(Solving solving = Solving::stops);
    /// Whether all that was submitted has finished, waiting at most so long for it.
    bool is_idle(Milliseconds patience);
    [[nodiscard]] bool has_heard_uci() const { return heard_uci_; }

private:
    struct PendingSearch {
        std::shared_ptr<StopSignal> signal;
        bool infinite;

        [[nodiscard]] bool is_unbounded() const { return !signal->stopped() && (infinite || signal->pondering()); }
    };

    void make_room(std::unique_lock<std::mutex>& lock);
    void push(Request request);
    Request pop(const std::deque<Request>::iterator& place);
    bool pass_checkpoint(const Request& running, const std::uint64_t& stopped);
    Failure wait_for_searches();
    void execute_requests();
    void run_searches();
    /// The next request that may run now, or the end of the queue.
    std::deque<Request>::iterator next_runnable();
    [[nodiscard]] bool is_drained() const { return queue_.empty() && !executing_ && !search_; }

    Session& session_;
    bool heard_uci_ = false;
    std::uint64_t lines_read_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Request> queue_;
    std::size_t queued_bytes_ = 0;
    std::size_t queued_pings_ = 0;
    /// How many requests there have been in all, before the last `stop` or `quit`, and before the last `stop`.
    std::uint64_t submitted_ = 0, stopped_ = 0, solving_stopped_ = 0;
    Instant last_progress_ = now();
    /// One for each search that has not ended, the oldest first.
    std::deque<PendingSearch> pending_;
    /// Set from when a search is handed over until it has ended.
    Session::Search search_;
    bool executing_ = false;
    bool closing_ = false;

    std::thread executor_{[this] { execute_requests(); }};
    std::thread searcher_{[this] { run_searches(); }};
};

}  // namespace korol
