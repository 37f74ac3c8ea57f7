#include "protocol/program/board_server.hpp"

#include <atomic>

#include "engine/base/wakeup.hpp"
#include "protocol/frontends/board_frontend.hpp"
#include "protocol/frontends/board_page.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/program/dispatcher.hpp"
#include "protocol/program/web_server.hpp"
#include "protocol/system/ending_cache.hpp"
#include "protocol/system/local_profile.hpp"

namespace korol {

class BoardServer::Running final : Sink {
public:
    /// The session is lent no files, so that the page can name no path.
    Running(const Settings& settings, const Language& language)
        : language_(language),
          profile_(settings.profile),
          frontend_(printer_, language),
          session_(frontend_, {.endings = &endings_, .processors = count_processors(), .profile = &profile_},
                   settings.tier),
          server_(settings.port, max_command_bytes,
                  {.page = [this] { return board_page(language_); },
                   .refusal = [this] { return language_.words(say::use_printed_address) + '\n'; },
                   .connected = [this] { start_afresh(); },
                   .message = [this](std::string_view lines) { submit(lines); }}) {
        server_.between_tabs([this] { session_.open(Screen::position, nullptr); });
    }

    ~Running() override {
        server_.stop();
        finish_work();
    }

    std::string show(const std::shared_ptr<OpenFile>& file, bool opens_browser) {
        if (file)
            server_.between_tabs([&] { session_.open(file->has_games() ? Screen::review : Screen::position, file); });
        if (opens_browser) open_in_browser(server_.invitation());
        return server_.address();
    }

    void wait() const {
        wakeup_.sleep_until([this] { return has_quit_.load(); });
    }

private:
    void write(std::string_view lines) override { server_.send(std::string{lines}); }

    void finish_work() {
        if (dispatcher_) dispatcher_->stop_searches();
        dispatcher_.reset();
    }

    /// Each tab numbers its lines from 1, and waits for no work of the one before.
    void start_afresh() {
        finish_work();
        dispatcher_.emplace(session_);
    }

    void submit(std::string_view lines) {
        while (!lines.empty()) {
            if (dispatcher_->submit({.text = take_line(lines)})) continue;
            has_quit_ = true;
            wakeup_.wake_all();
        }
    }

    const Language& language_;
    EndingCache endings_;
    LocalProfile profile_;
    Printer printer_{*this};
    BoardFrontend frontend_;
    Session session_;
    std::optional<Dispatcher> dispatcher_;
    std::atomic<bool> has_quit_ = false;
    Wakeup wakeup_;
    WebServer server_;
};

BoardServer::BoardServer(Settings settings) : settings_(std::move(settings)) {}

BoardServer::~BoardServer() = default;

std::string BoardServer::show(std::shared_ptr<OpenFile> file, const Language& language) {
    if (!running_) running_ = std::make_unique<Running>(settings_, language);
    return running_->show(file, settings_.opens_browser);
}

void BoardServer::wait() const { running_->wait(); }

}  // namespace korol
