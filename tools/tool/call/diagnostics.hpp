#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

#include "protocol/formats/reader.hpp"
#include "protocol/language/language.hpp"
#include "protocol/system/system.hpp"

namespace korol::tool {

/// `--strict` has met its first repair or refusal.
struct StrictStop {};

struct Progress {
    /// In any unit. A total of zero is unknown.
    std::uint64_t done = 0, total = 0;
    std::uint64_t positions = 0;
};

/// Everything that goes to the standard error: messages, and on a terminal a progress bar.
class Diagnostics {
public:
    explicit Diagnostics(const Language& language) : language_(&language) {}
    Diagnostics(const Diagnostics&) = delete;
    Diagnostics& operator=(const Diagnostics&) = delete;
    ~Diagnostics();

    [[nodiscard]] const Language& language() const { return *language_; }
    void set_language(const Language& language) { language_ = &language; }
    void set_strict(bool strict) { strict_ = strict; }
    /// Otherwise only the first few of a kind are shown, and the rest are counted at the end.
    void set_all_messages(bool all) { shows_all_ = all; }

    // These three throw `StrictStop` where that applies.
    void refuse(std::string_view file, std::size_t line, const Message& cause);
    void repair(std::string_view file, std::size_t line, const Message& note);
    /// Whatever the entry has to say.
    void report(std::string_view file, const Entry& entry);

    void warn(std::string_view file, std::size_t line, const Message& note);
    // These are about no place in particular.
    void warn(const Message& note);
    void report(const Message& message);
    /// The line that is to come last of all, as it is.
    void conclude(Message line) { conclusion_ = std::move(line); }
    /// For a failure that has been reported in some other way.
    void count_failure() { ++failures_; }
    [[nodiscard]] bool has_failures() const { return failures_ > 0; }

    void show_progress(const Progress& progress);
    /// In the place of the bar.
    void show_status(const Message& status);
    /// The same, for a wait so long that it is shown even where the output goes to the terminal too.
    void show_long_wait(const Message& status);
    /// Wipes that, before output is written.
    void make_way() {
        if (is_terminal_ && !has_bar_) print("");
    }
    [[nodiscard]] bool shows_progress() const { return has_bar_; }
    /// A bar would be torn by the output.
    void hide_progress() { has_bar_ = false; }

private:
    struct Kind {
        const AnyPhrase* phrase;
        std::size_t count;
        Message last;
    };

    /// Shows `message`, unless too many have had its cause.
    void print_limited(const Message& cause, const Message& message);
    /// Whether it is time to draw the bar again. Requires the lock.
    bool claim_bar();
    /// An empty line only wipes the progress bar.
    void print(std::string_view line);

    const Language* language_;
    std::mutex mutex_;
    bool strict_ = false, shows_all_ = false;
    std::vector<Kind> kinds_;
    std::optional<Message> conclusion_;
    std::size_t failures_ = 0;
    bool is_terminal_ = is_terminal(stderr), has_bar_ = is_terminal_;
    bool bar_is_drawn_ = false;
    std::chrono::steady_clock::time_point last_drawn_ = std::chrono::steady_clock::now();
};

}  // namespace korol::tool
