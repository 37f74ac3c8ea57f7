// The board's session where there is no operating system: in a browser's worker, on its one thread. worker.js calls the
// two functions at the end.

#include <optional>

#include "protocol/frontends/board_frontend.hpp"
#include "protocol/session/session.hpp"

namespace korol {
namespace {

// What the script lends.
using Print = void(const char* lines);
using Store = void(const char* name, const char* text);
using GoOn = bool();

class ScriptSink final : public Sink {
public:
    explicit ScriptSink(Print& print) : print_(print) {}

    void write(std::string_view lines) override { print_(std::string{lines}.c_str()); }

private:
    Print& print_;
};

/// The browser stores it. Only one tab at a time runs Korol, so nobody else changes it.
class StoredProfile final : public ProfileFile {
public:
    StoredProfile(Store& store, std::string text) : store_(store), text_(std::move(text)) {}

    [[nodiscard]] const fs::path& path() const override { return name_; }
    [[nodiscard]] bool exists() const override { return !text_.empty(); }
    void in_turn(const std::function<void()>& work) override { work(); }
    [[nodiscard]] std::string read(std::size_t most_bytes) const override { return text_.substr(0, most_bytes); }
    void write(std::string_view text) override { store_(name_.string().c_str(), (text_ = text).c_str()); }

    fs::path set_aside() override {
        const std::string aside = name_.string() + ".damaged-" + std::to_string(std::hash<std::string>{}(text_));
        store_(aside.c_str(), text_.c_str());
        write("");
        return aside;
    }

private:
    Store& store_;
    fs::path name_ = "profile";
    std::string text_;
};

class WorkerSession {
public:
    WorkerSession(Print& print, Store& store, GoOn& go_on, std::string profile)
        : go_on_(go_on), sink_(print), profile_(store, std::move(profile)) {
        session_.open(Screen::position, nullptr);
    }

    void run(std::string_view line) { session_.run(line, go_on_); }

private:
    /// A phone ends a page that takes much memory, and a worker never gives any back.
    static constexpr std::size_t ending_bytes = std::size_t{32} << 20;

    Checkpoint go_on_;
    ScriptSink sink_;
    StoredProfile profile_;
    Printer printer_{sink_};
    BoardFrontend frontend_{printer_, english()};
    Session session_{frontend_, {.ending_bytes = ending_bytes, .profile = &profile_}};
};

std::optional<WorkerSession> worker_session;

}  // namespace
}  // namespace korol

/// `profile` is the text that was last stored. It may be empty.
extern "C" void korol_start(korol::Print* print, korol::Store* store, korol::GoOn* go_on, const char* profile) {
    korol::worker_session.emplace(*print, *store, *go_on, profile);
}

/// Answers a line to its end.
extern "C" void korol_run(const char* line) { korol::worker_session->run(line); }
