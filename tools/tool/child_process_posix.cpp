#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/program_options/parsers.hpp>
#include <csignal>
#include <thread>

#include "protocol/files/system.hpp"
#include "protocol/language/error.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/child_process.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems' headers have it.

namespace korol::tool {

struct ChildProcess::Handles {
    pid_t process = 0;
    std::array<int, 2> input{-1, -1}, output{-1, -1};

    /// Returns the status. The whole group goes, in case the program is a script that started the real one.
    int kill_and_reap() {
        int status = 0;
        if (process == 0) return status;
        kill(-process, SIGKILL);
        waitpid(std::exchange(process, 0), &status, 0);
        return status;
    }

    ~Handles() {
        kill_and_reap();
        for (const int end : {input[0], input[1], output[0], output[1]}) close(end);
    }
};

ChildProcess::ChildProcess(const std::string& command, std::span<const std::string> arguments)
    : handles_(std::make_unique<Handles>()) {
    std::vector<std::string> words = boost::program_options::split_unix(command);
    if (words.empty()) throw IoError{say::empty_engine_command};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    auto& [process, input, output] = *handles_;
    if (pipe(input.data()) != 0 || pipe(output.data()) != 0)
        throw_io_error(say::cannot_start, say::verbatim(echo(command)));
    for (const int end : {input[0], input[1], output[0], output[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
    // A program that never reads must not be able to block us.
    fcntl(input[1], F_SETFL, O_NONBLOCK);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&process, argv[0], &actions, &attributes, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    close(std::exchange(input[0], -1));
    close(std::exchange(output[1], -1));
    if (error == 0) return;
    process = 0;
    errno = error;
    throw_io_error(say::cannot_start, say::verbatim(echo(command, 300)));
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write(std::string_view text) { std::ignore = ::write(handles_->input[1], text.data(), text.size()); }

std::optional<std::size_t> ChildProcess::read(std::span<char> buffer, Deadline deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd waiting{handles_->output[0], POLLIN, 0};
    if (left.count() <= 0 || poll(&waiting, 1, static_cast<int>(left.count())) == 0) return std::nullopt;
    return std::max<long>(::read(waiting.fd, buffer.data(), buffer.size()), 0);
}

Message ChildProcess::cause_of_death() {
    // Its output closes a moment before it is gone.
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
    const int status = handles_->kill_and_reap();
    return WIFSIGNALED(status) ? say::by_signal(WTERMSIG(status))
                               : say::by_exit_status(std::to_string(WEXITSTATUS(status)));
}

}  // namespace korol::tool
