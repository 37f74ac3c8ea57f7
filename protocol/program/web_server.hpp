#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace korol {

/// Serves one page to this machine alone, and exchanges lines with the tab that has opened it last. It answers only
/// those who know its address, which has a secret in it.
class WebServer {
public:
    /// All are called on the server's own thread.
    struct Handlers {
        std::function<std::string()> page;
        /// What anyone else is told.
        std::function<std::string()> refusal;
        /// A tab has taken over. What is sent until this returns is for the one before, and is dropped.
        std::function<void()> connected;
        std::function<void(std::string_view)> message;
    };

    /// Without a port it takes its usual one, or else any that is free. Throws if it cannot listen.
    WebServer(std::optional<std::uint16_t> port, std::size_t longest_message, Handlers handlers);
    ~WebServer();

    [[nodiscard]] std::string address() const;
    /// It leads to that address once, within a minute. So it may go on a command line, which other users can read.
    [[nodiscard]] std::string invitation();
    /// Any thread may call it.
    void send(std::string message);
    /// Sends the present tab away, does the work on the server's thread, and waits for that.
    void between_tabs(const std::function<void()>& work);
    /// No handler is called after this. What is sent from then on goes nowhere.
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace korol
