#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

#include "protocol/formats/reader.hpp"

namespace korol::tool {

/// `--strict` has met its first repair or refusal.
struct StrictStop {};

/// Everything that goes to the standard error: messages, and on a terminal a progress bar.
class Diagnostics {
public:
    Diagnostics() = default;
    Diagnostics(const Diagnostics&) = delete;
    Diagnostics& operator=(const Diagnostics&) = delete;
    ~Diagnostics() { say({}); }

    void set_strict(bool strict) { strict_ = strict; }

    // These three throw `StrictStop` where that applies.
    void refuse(std::string_view file, std::size_t line, std::string_view cause);
    void repair(std::string_view file, std::size_t line, std::string_view note);
    /// Whatever the entry has to say.
    void report(std::string_view file, const Entry& entry);

    void warn(std::string_view file, std::size_t line, std::string_view note);
    /// A message about no place in particular. An empty one only wipes the progress bar.
    void say(std::string_view message);
    /// For a failure that has been reported in some other way.
    void count_failure() { ++failures_; }
    [[nodiscard]] bool has_failures() const { return failures_ > 0; }

    /// A total of zero is unknown.
    void show_progress(std::uint64_t done, std::uint64_t total, std::uint64_t positions);
    /// A bar would be torn by the output.
    void hide_progress() { has_bar_ = false; }

private:
    void print(std::string_view line);

    std::mutex mutex_;
    bool strict_ = false;
    std::size_t failures_ = 0;
    bool has_bar_ = is_terminal(stderr);
    bool bar_is_drawn_ = false;
    std::chrono::steady_clock::time_point last_drawn_ = std::chrono::steady_clock::now();
};

}  // namespace korol::tool
