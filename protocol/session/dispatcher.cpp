#include "protocol/session/dispatcher.hpp"

#include <algorithm>

#include "protocol/language/phrases/session.hpp"

namespace korol {
namespace {

std::size_t weight_of(const Request& request) { return request.words.size() + 1024; }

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

bool Dispatcher::submit(const TextLine& line) {
    Request request = line.too_long ? Request::too_long(line.text) : Request::read(line.text, heard_uci_);
    heard_uci_ |= request.verb == Verb::uci;
    switch (request.verb) {
        case Verb::ignored: break;
        case Verb::quit: stop_searches(); return false;
        case Verb::stop: stop_searches(); break;
        case Verb::wait: wait_for_searches(); break;
        case Verb::ponderhit: {
            const std::scoped_lock lock{mutex_};
            for (const PendingSearch& pending : pending_) pending.signal->ponder_hit();
            break;
        }
        default: enqueue(std::move(request));
    }
    return true;
}

void Dispatcher::stop_searches() {
    const std::scoped_lock lock{mutex_};
    for (const PendingSearch& pending : pending_) pending.signal->stop();
}

bool Dispatcher::is_idle(Milliseconds patience) {
    std::unique_lock lock{mutex_};
    return changed_.wait_for(lock, patience, [&] { return is_drained(); });
}

void Dispatcher::enqueue(Request request) {
    // A script can write faster than we answer, so a full queue holds the reader back. It does so only while the
    // queue moves: behind a long search, a `stop` may be waiting to be read.
    constexpr std::size_t full_queue = std::size_t{2} << 20;
    constexpr Milliseconds stall{200};
    std::unique_lock lock{mutex_};
    if (queued_bytes_ > full_queue) {
        while (queued_bytes_ > full_queue / 2 && now() < last_progress_ + stall)
            changed_.wait_until(lock, last_progress_ + stall);
    }

    if (request.signal) pending_.push_back({request.signal, request.go && request.go->limits.infinite});
    queued_bytes_ += weight_of(request);
    queued_pings_ += request.verb == Verb::isready ? 1 : 0;
    queue_.push_back(std::move(request));
    changed_.notify_all();
}

void Dispatcher::wait_for_searches() {
    std::unique_lock lock{mutex_};
    if (std::ranges::none_of(pending_, &PendingSearch::is_unbounded))
        return changed_.wait(lock, [&] { return pending_.empty(); });
    lock.unlock();
    enqueue(Request::refused("wait", fail(say::wait_without_limit)));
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
        const auto next = next_runnable();
        const Request request = std::move(*next);
        queue_.erase(next);
        queued_bytes_ -= weight_of(request);
        queued_pings_ -= request.verb == Verb::isready ? 1 : 0;

        executing_ = true;
        lock.unlock();
        Session::Search search = session_.execute(request);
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
