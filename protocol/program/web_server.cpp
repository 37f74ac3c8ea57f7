#include "protocol/program/web_server.hpp"

// Boost 1.74 does not see that libc++ has it.
#define BOOST_ASIO_HAS_STD_INVOKE_RESULT 1
#define BOOST_BEAST_USE_STD_STRING_VIEW

#include <fmt/format.h>

#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <future>
#include <random>
#include <thread>

#include "protocol/language/error.hpp"
#include "protocol/language/phrases/screens.hpp"

namespace korol {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;
using HttpRequest = http::request<http::empty_body>;

/// The browser keeps what the page has stored by its port, so that should be the same each time.
constexpr std::uint16_t usual_port = 6464;
constexpr std::uint32_t longest_header = 32 << 10;
constexpr std::chrono::seconds request_time{10}, invitation_time{60};
constexpr long most_connections = 64;
constexpr std::size_t most_unread_bytes = std::size_t{64} << 20;
/// The page knows it, in port.js.
constexpr std::uint16_t taken_over = 4000;

std::string secret_path() {
    std::random_device random;
    return fmt::format("/{:08x}{:08x}{:08x}{:08x}/", random(), random(), random(), random());
}

/// The time that it takes does not tell where they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
    if (given.size() != secret.size()) return false;
    int difference = 0;
    for (std::size_t at = 0; at < secret.size(); ++at) difference |= given[at] ^ secret[at];
    return difference == 0;
}

/// A browser that this program starts would otherwise hold the port for as long as it runs.
void keep_from_children([[maybe_unused]] auto& socket) {
#ifndef _WIN32
    fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
#endif
}

beast::error_code listen_on(Tcp::acceptor& acceptor, std::uint16_t port) {
    acceptor = Tcp::acceptor{acceptor.get_executor(), Tcp::v4()};
    keep_from_children(acceptor);
#ifndef _WIN32
    // Here this lets a port be taken again at once. On Windows it would let two programs share one.
    acceptor.set_option(Tcp::acceptor::reuse_address{true});
#endif
    beast::error_code error;
    if (!acceptor.bind({asio::ip::address_v4::loopback(), port}, error)) acceptor.listen();
    return error;
}

/// The WebSocket of one tab.
class Tab : public std::enable_shared_from_this<Tab> {
public:
    using Receive = std::function<void(const Tab&, std::string_view)>;

    Tab(Tcp::socket socket, std::size_t longest_message, Receive receive)
        : socket_(std::move(socket)), receive_(std::move(receive)) {
        socket_.read_message_max(longest_message);
        socket_.set_option(websocket::stream_base::timeout{request_time, websocket::stream_base::none(), false});
    }

    void accept(const HttpRequest& request, std::function<void(std::shared_ptr<Tab>)> accepted) {
        socket_.async_accept(request,
                             [self = shared_from_this(), accepted = std::move(accepted)](beast::error_code error) {
                                 if (error) return;
                                 accepted(self);
                                 self->read();
                             });
    }

    void send(std::string message) {
        unread_bytes_ += message.size();
        if (unread_bytes_ > most_unread_bytes) return beast::close_socket(socket_.next_layer());
        outbox_.push_back(std::move(message));
        if (outbox_.size() == 1) write();
    }

    void give_way() {
        if (socket_.is_open()) socket_.async_close(taken_over, [self = shared_from_this()](beast::error_code) {});
    }

private:
    void read() {
        socket_.async_read(inbox_, [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
            if (error) return;
            self->receive_(*self, beast::buffers_to_string(self->inbox_.data()));
            self->inbox_.clear();
            self->read();
        });
    }

    void write() {
        socket_.async_write(asio::buffer(outbox_.front()),
                            [self = shared_from_this()](beast::error_code error, std::size_t size) {
                                if (error) return;
                                self->unread_bytes_ -= size;
                                self->outbox_.pop_front();
                                if (!self->outbox_.empty()) self->write();
                            });
    }

    websocket::stream<Tcp::socket, false> socket_;
    Receive receive_;
    beast::flat_buffer inbox_;
    std::deque<std::string> outbox_;
    std::size_t unread_bytes_ = 0;
};

/// A connection, from its one request to the response.
struct Exchange {
    beast::tcp_stream stream;
    /// Whoever holds a share of it is counted.
    std::shared_ptr<const void> ticket;
    beast::flat_buffer buffer{};
    http::request_parser<http::empty_body> parser{};
    http::response<http::string_body> response{};
};

void respond(const std::shared_ptr<Exchange>& exchange, http::status status, std::string body) {
    auto& response = exchange->response;
    response.result(status);
    response.keep_alive(false);
    response.set(http::field::content_type,
                 status == http::status::ok ? "text/html; charset=utf-8" : "text/plain; charset=utf-8");
    response.set(http::field::cache_control, "no-store");
    response.set("Content-Security-Policy", "frame-ancestors 'none'");
    response.set("Referrer-Policy", "no-referrer");
    response.set("X-Content-Type-Options", "nosniff");
    response.body() = std::move(body);
    response.prepare_payload();
    http::async_write(exchange->stream, response, [exchange](beast::error_code /*error*/, std::size_t /*size*/) {});
}

}  // namespace

class WebServer::Listener {
public:
    Listener(std::optional<std::uint16_t> port, std::size_t longest_message, Handlers handlers)
        : longest_message_(longest_message), handlers_(std::move(handlers)) {
        beast::error_code error = listen_on(acceptor_, port.value_or(usual_port));
        if (error && !port) error = listen_on(acceptor_, 0);
        if (error == asio::error::address_in_use) throw ThrownError{say::port_in_use(port.value_or(0))};
        if (error) throw ThrownError{say::cannot_listen(port.value_or(0), error.message())};
        port_ = acceptor_.local_endpoint().port();
        accept();
        thread_ = std::thread{[this] { context_.run(); }};
    }

    [[nodiscard]] std::string address() const { return address_of(path_); }

    std::string invite() {
        invited_until_ = std::chrono::steady_clock::now() + invitation_time;
        return address_of(invitation_ = secret_path());
    }

    void in_turn(const std::function<void()>& work) {
        std::packaged_task<void()> task{work};
        std::future<void> done = task.get_future();
        asio::post(context_, std::move(task));
        done.get();
    }

    /// It may be null.
    void hand_over(std::shared_ptr<Tab> tab) {
        if (tab_) tab_->give_way();
        handlers_.connected();
        tab_ = std::move(tab);
        ++turn_;
    }

    void send(std::string message) {
        asio::post(context_, [this, turn = turn_.load(), message = std::move(message)]() mutable {
            if (tab_ && turn == turn_) tab_->send(std::move(message));
        });
    }

    void stop() {
        context_.stop();
        if (thread_.joinable()) thread_.join();
    }

private:
    [[nodiscard]] std::string address_of(std::string_view path) const {
        return fmt::format("http://127.0.0.1:{}{}", port_, path);
    }

    void accept() {
        acceptor_.async_accept([this](beast::error_code error, Tcp::socket socket) {
            if (!error && tickets_.use_count() <= most_connections) read_request(std::move(socket));
            accept();
        });
    }

    void read_request(Tcp::socket socket) {
        keep_from_children(socket);
        beast::error_code gone;
        if (socket.set_option(Tcp::no_delay{true}, gone)) return;
        const auto exchange = std::make_shared<Exchange>(beast::tcp_stream{std::move(socket)}, tickets_);
        exchange->stream.expires_after(request_time);
        exchange->parser.header_limit(longest_header);
        http::async_read_header(
            exchange->stream, exchange->buffer, exchange->parser,
            [this, exchange](beast::error_code error, std::size_t /*size*/) { answer(exchange, error); });
    }

    /// A site that has made its own name lead here still has that name as its host, and any site has its own origin.
    [[nodiscard]] bool is_from_own_page(const HttpRequest& request) const {
        const std::string_view host = request[http::field::host];
        const std::string_view origin = request[http::field::origin];
        const bool is_own_host =
            host == fmt::format("127.0.0.1:{}", port_) || host == fmt::format("localhost:{}", port_);
        const bool is_visit = request.count(http::field::origin) == 0 && !websocket::is_upgrade(request);
        return is_own_host && (is_visit || origin == fmt::format("http://{}", host));
    }

    void answer(const std::shared_ptr<Exchange>& exchange, beast::error_code error) {
        using enum http::status;
        const HttpRequest& request = exchange->parser.get();
        const auto refuse = [&](http::status status) { respond(exchange, status, handlers_.refusal()); };
        if (error == http::error::header_limit) return refuse(request_header_fields_too_large);
        if (error) return refuse(error == http::error::body_limit ? payload_too_large : bad_request);
        if (!is_from_own_page(request)) return refuse(forbidden);
        if (std::chrono::steady_clock::now() < invited_until_ && is_same_secret(request.target(), invitation_)) {
            invited_until_ = {};
            exchange->response.set(http::field::location, path_);
            return respond(exchange, see_other, "");
        }
        if (!is_same_secret(request.target(), path_)) return refuse(forbidden);
        if (request.method() != http::verb::get) return refuse(method_not_allowed);
        if (!exchange->parser.is_done()) return refuse(payload_too_large);
        if (!websocket::is_upgrade(request)) return respond(exchange, ok, handlers_.page());

        const auto receive = [this](const Tab& from, std::string_view message) {
            if (&from == tab_.get()) handlers_.message(message);
        };
        std::make_shared<Tab>(exchange->stream.release_socket(), longest_message_, receive)
            ->accept(request, [this](std::shared_ptr<Tab> tab) { hand_over(std::move(tab)); });
    }

    asio::io_context context_{1};
    std::size_t longest_message_;
    Handlers handlers_;
    Tcp::acceptor acceptor_{context_};
    std::uint16_t port_ = 0;
    std::string path_ = secret_path();
    std::string invitation_;
    std::chrono::steady_clock::time_point invited_until_{};
    std::shared_ptr<const void> tickets_ = std::make_shared<char>();
    std::shared_ptr<Tab> tab_;
    /// How many tabs there have been.
    std::atomic<std::uint64_t> turn_ = 0;
    std::thread thread_;
};

WebServer::WebServer(std::optional<std::uint16_t> port, std::size_t longest_message, Handlers handlers)
    : listener_(std::make_unique<Listener>(port, longest_message, std::move(handlers))) {}

WebServer::~WebServer() { stop(); }

std::string WebServer::address() const { return listener_->address(); }

void WebServer::send(std::string message) { listener_->send(std::move(message)); }

std::string WebServer::invitation() {
    std::string address;
    listener_->in_turn([&] { address = listener_->invite(); });
    return address;
}

void WebServer::between_tabs(const std::function<void()>& work) {
    listener_->in_turn([&] {
        listener_->hand_over(nullptr);
        work();
    });
}

void WebServer::stop() { listener_->stop(); }

}  // namespace korol
