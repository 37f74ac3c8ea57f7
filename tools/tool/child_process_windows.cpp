#include <windows.h>

#include <fmt/format.h>

#include "protocol/language/error.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/text/unicode.hpp"
#include "tools/tool/child_process.hpp"

namespace korol::tool {

struct ChildProcess::Handles {
    PROCESS_INFORMATION child{};
    HANDLE input = nullptr, output = nullptr;

    ~Handles() {
        if (child.hProcess != nullptr) TerminateProcess(child.hProcess, 1);
        for (HANDLE handle : {child.hProcess, child.hThread, input, output}) CloseHandle(handle);
    }
};

ChildProcess::ChildProcess(const std::string& command, std::span<const std::string> arguments)
    : handles_(std::make_unique<Handles>()) {
    constexpr DWORD pipe_size = 1 << 20;
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOA startup{
        .cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    CreatePipe(&startup.hStdInput, &handles_->input, &inherited, pipe_size);
    CreatePipe(&handles_->output, &startup.hStdOutput, &inherited, pipe_size);
    for (HANDLE ours : {handles_->input, handles_->output}) SetHandleInformation(ours, HANDLE_FLAG_INHERIT, 0);

    std::string line = command;
    for (const std::string& argument : arguments) line += fmt::format(" \"{}\"", argument);
    const bool started = CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                                        &handles_->child) != 0;
    const auto error = static_cast<int>(GetLastError());
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
    if (!started)
        throw IoError{say::cannot_start(say::verbatim(echo(command, 300)), std::system_category().message(error))};
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write(std::string_view text) {
    DWORD written = 0;
    WriteFile(handles_->input, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

std::optional<std::size_t> ChildProcess::read(std::span<char> buffer, Deadline deadline) {
    // An anonymous pipe cannot be waited on with a time limit.
    for (DWORD count = 0; std::chrono::steady_clock::now() < deadline; Sleep(1)) {
        if (PeekNamedPipe(handles_->output, nullptr, 0, nullptr, &count, nullptr) == 0) return 0;
        if (count == 0) continue;
        return ReadFile(handles_->output, buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr) != 0
                   ? count
                   : 0;
    }
    return std::nullopt;
}

Message ChildProcess::cause_of_death() {
    DWORD status = 0;
    WaitForSingleObject(handles_->child.hProcess, 1000);
    GetExitCodeProcess(handles_->child.hProcess, &status);
    return say::by_exit_status(fmt::format("{:#x}", status));
}

}  // namespace korol::tool
