#include "protocol/program/dispatcher.hpp"

#include <algorithm>

#include "protocol/language/phrases/session.hpp"

namespace korol {
namespace {

constexpr std::size_t most_waiting = 100'000;
constexpr std::size_t most_waiting_bytes = std::size_t{32} << 20;

}  // namespace

Dispatcher::Dispatcher(Session& session) : session_(session) {}

Dispatcher::~Dispatcher() {
    std::unique_lock lock{mutex_};
    for (const PendingSearch& pending : pending_) {
        if (pending.is_unbounded()) pending.signal->stop();
    }
    changed_.wait(lock, [&] { return is_drained(); });
    closing_ = true;
    lock.unlock();
    changed_.notify_all();
    executor_.join();
    searcher_.join();
}

bool Dispatcher::serve(ByteSource input, const Printer& printer) {
    LineSource lines{std::move(input), max_command_bytes, LineSource::Pace::dialogue};
    while (const auto line = lines.next()) {
        if (printer.is_closed()) {
            stop_searches();
            break;
        }
        const bool spoke_uci = heard_uci_;
        if (!submit(*line)) break;
        if (spoke_uci && !heard_uci_) return true;
    }
    return false;
}

bool Dispatcher::submit(const TextLine& line) {
    Request request = line.too_long ? Request::too_long(line.text) : Request::read(line.text, heard_uci_);
    if (request.is_blank() && (!session_.has_console() || heard_uci_)) return true;
    if (!request.is_blank()) request.id = ++lines_read_;
    heard_uci_ |= request.verb == Verb::uci && !session_.speaks_json();

    // These take effect at once. Their replies come in their turn, as all others do.
    const Verb verb = request.verb;
    const bool leaves_uci = verb == Verb::console && session_.has_console();
    if (leaves_uci) heard_uci_ = false;
    if (verb == Verb::stop || leaves_uci) stop_searches();
    if (verb == Verb::quit) stop_searches(Solving::finishes);
    if (verb == Verb::wait) request.refusal = wait_for_searches();

    std::unique_lock lock{mutex_};
    if (verb == Verb::ponderhit) {
        for (const PendingSearch& pending : pending_) pending.signal->ponder_hit();
    }
    make_room(lock);
    push(std::move(request));
    return verb != Verb::quit;
}

void Dispatcher::stop_searches(Solving solving) {
    const std::scoped_lock lock{mutex_};
    stopped_ = submitted_;
    if (solving == Solving::stops) solving_stopped_ = submitted_;
    for (const PendingSearch& pending : pending_) pending.signal->stop();
}

bool Dispatcher::is_idle(Milliseconds patience) {
    std::unique_lock lock{mutex_};
    return changed_.wait_for(lock, patience, [&] { return is_drained(); });
}

/// A script can write faster than we answer, so a full queue holds the reader back. At first it does so only while the
/// queue moves: behind a long search, a `stop` may be waiting to be read.
void Dispatcher::make_room(std::unique_lock<std::mutex>& lock) {
    constexpr std::size_t full_queue = std::size_t{2} << 20;
    constexpr Milliseconds stall{200};
    const auto weight = [&] { return queued_bytes_ + 1024 * queue_.size(); };
    if (weight() > full_queue) {
        while (weight() > full_queue / 2 && now() < last_progress_ + stall)
            changed_.wait_until(lock, last_progress_ + stall);
    }

    const auto has_room = [&] { return queue_.size() < most_waiting && queued_bytes_ < most_waiting_bytes; };
    if (has_room()) return;
    // No command may be dropped, and no `stop` can be read now.
    for (const PendingSearch& pending : pending_) {
        if (!pending.is_unbounded()) continue;
        pending.signal->stop();
        push({.verb = Verb::note, .notes = {say::too_many_waiting(most_waiting, most_waiting_bytes >> 20)}});
    }
    changed_.wait(lock, has_room);
}

void Dispatcher::push(Request request) {
    request.number = submitted_++;
    if (request.signal) pending_.push_back({request.signal, request.go && request.go->limits.infinite});
    queued_bytes_ += request.words.size();
    queued_pings_ += request.verb == Verb::isready ? 1 : 0;
    queue_.push_back(std::move(request));
    changed_.notify_all();
}

Request Dispatcher::pop(const std::deque<Request>::iterator& place) {
    Request request = std::move(*place);
    queue_.erase(place);
    queued_bytes_ -= request.words.size();
    queued_pings_ -= request.verb == Verb::isready ? 1 : 0;
    return request;
}

/// A long command calls it, on the executor's thread.
bool Dispatcher::pass_checkpoint(const Request& running, const std::uint64_t& stopped) {
    std::unique_lock lock{mutex_};
    while (queued_pings_ > 0) {
        const Request ping = pop(std::ranges::find(queue_, Verb::isready, &Request::verb));
        lock.unlock();
        session_.execute(ping);
        lock.lock();
    }
    return running.number >= stopped;
}

Failure Dispatcher::wait_for_searches() {
    std::unique_lock lock{mutex_};
    if (std::ranges::any_of(pending_, &PendingSearch::is_unbounded))
        return fail(say::wait_without_limit, Cause::not_now);
    changed_.wait(lock, [&] { return is_drained(); });
    session_.wait_for_tablebases();
    return std::nullopt;
}

std::deque<Request>::iterator Dispatcher::next_runnable() {
    if (queue_.empty() || !search_ || !queue_.front().needs_player) return queue_.begin();
    return queued_pings_ == 0 ? queue_.end() : std::ranges::find(queue_, Verb::isready, &Request::verb);
}

void Dispatcher::execute_requests() {
    std::unique_lock lock{mutex_};
    for (;;) {
        changed_.wait(lock, [&] { return closing_ || next_runnable() != queue_.end(); });
        if (closing_) return;
        const Request request = pop(next_runnable());

        executing_ = true;
        lock.unlock();
        Session::Search search =
            session_.execute(request, {[&] { return pass_checkpoint(request, stopped_); },
                                       [&] { return pass_checkpoint(request, solving_stopped_); }});
        lock.lock();
        executing_ = false;

        last_progress_ = now();
        if (request.signal && !search) pending_.pop_front();
        if (search) search_ = std::move(search);
        changed_.notify_all();
    }
}

void Dispatcher::run_searches() {
    std::unique_lock lock{mutex_};
    for (;;) {
        changed_.wait(lock, [&] { return closing_ || search_; });
        if (closing_) return;
        lock.unlock();
        search_();
        lock.lock();
        search_ = nullptr;
        pending_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace korol
