#include "tools/tool/engines/child_process.hpp"

// Boost 1.74 does not see that libc++ has it.
#define BOOST_ASIO_HAS_STD_INVOKE_RESULT 1

#include <fmt/format.h>

#include <boost/asio/write.hpp>
#include <boost/process.hpp>
#include <boost/program_options/parsers.hpp>
#include <mutex>
#include <thread>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

namespace bp = boost::process;

#ifdef _WIN32
std::vector<std::string> words_of(const std::string& command) { return boost::program_options::split_winmain(command); }
/// Unlike Boost's search, the system's also looks beside this program, and takes a name that has its extension.
std::string program_named(const std::string& word) {
    std::array<char, 32768> path{};
    return SearchPathA(nullptr, word.c_str(), ".exe", path.size(), path.data(), nullptr) != 0 ? path.data() : "";
}
Message cause_of_death(int status) { return say::by_exit_status(fmt::format("{:#x}", static_cast<unsigned>(status))); }
#else
std::vector<std::string> words_of(const std::string& command) { return boost::program_options::split_unix(command); }
std::string program_named(const std::string& word) {
    return word.find('/') == std::string::npos ? bp::search_path(word).string() : word;
}
Message cause_of_death(int status) {
    return WIFSIGNALED(status) ? say::by_signal(WTERMSIG(status))
                               : say::by_exit_status(fmt::to_string(WEXITSTATUS(status)));
}
#endif

}  // namespace

struct ChildProcess::Handles {
    boost::asio::io_context events;
    bp::async_pipe input{events}, output{events};
    /// The program may be a script that starts the real one.
    bp::group group;
    bp::child child;

    void kill_and_reap() {
        std::error_code is_gone_already;
        if (group.valid()) group.terminate(is_gone_already);
        child.wait(is_gone_already);
    }
};

ChildProcess::ChildProcess(const std::string& command, std::span<const std::string> arguments) {
    std::vector<std::string> words = words_of(command);
    // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): the lock is meant to last until the program runs.
    if (words.empty()) throw IoError{say::empty_engine_command};
    const std::string program = program_named(words.front());
    words.erase(words.begin());
    words.insert(words.end(), arguments.begin(), arguments.end());

    // Two programs that start at once could inherit each other's pipes.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    handles_ = std::make_unique<Handles>();
    auto& [events, input, output, group, child] = *handles_;
    std::error_code error;
    if (program.empty()) error = std::make_error_code(std::errc::no_such_file_or_directory);
    if (!error)
        child = bp::child{bp::exe = program,
                          bp::args = words,
                          (bp::std_in < input),
                          (bp::std_out > output),
                          (bp::std_err > stderr),
                          group,
                          error};
    if (error) throw IoError{say::cannot_start(say::verbatim(echo(command, 300)), error.message())};
}

ChildProcess::~ChildProcess() { handles_->kill_and_reap(); }

void ChildProcess::ask(std::string_view text, std::chrono::seconds patience) {
    patience_ = patience;
    deadline_ = std::chrono::steady_clock::now() + patience;
    // A program that never reads must not be able to block us.
    const auto kept = std::make_shared<std::string>(text);
    if (!text.empty())
        boost::asio::async_write(handles_->input, boost::asio::buffer(*kept), [kept](auto... /*outcome*/) {});
}

std::size_t ChildProcess::read(std::span<char> buffer) {
    std::optional<std::size_t> count;
    handles_->output.async_read_some(boost::asio::buffer(buffer.data(), buffer.size()),
                                     [&](auto /*end*/, std::size_t bytes) { count = bytes; });
    handles_->events.restart();
    while (!count && handles_->events.run_one_until(deadline_) > 0) {
    }
    // The events are never run again after that, since the lines have ended.
    timed_out_ = !count;
    return count.value_or(0);
}

std::optional<std::string_view> ChildProcess::next_line() {
    const auto line = lines_.next();
    return line ? std::optional{trim(line->text)} : std::nullopt;
}

Error ChildProcess::why_silent() {
    if (timed_out_) return fail(say::engine_hung(patience_.count()));
    // Its output closes a moment before it is gone.
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
    handles_->kill_and_reap();
    return fail(say::engine_crashed(cause_of_death(handles_->child.native_exit_code())));
}

}  // namespace korol::tool
