#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <array>
#include <csignal>

#include "protocol/system/system.hpp"

namespace korol {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr): the C library hands it out as a number.
HANDLE handle_of(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(fileno(file))); }

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// It is in nobody's way. Null if there is no such file or folder.
Handle open_to_look(const fs::path& path) {
    HANDLE handle =
        CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

std::optional<FileIdentity> identity_behind(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &facts) == 0) return std::nullopt;
    return FileIdentity{facts.dwVolumeSerialNumber, std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow,
                        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0};
}

/// Read as bytes, a console gives a NUL for each character outside ASCII.
long read_console(HANDLE console, std::span<char> buffer) {
    std::wstring typed(buffer.size() / 3, L'\0');
    DWORD count = 0;
    // Ctrl-C ends a pending read with nothing, just as the end of the input would.
    do {
        SetLastError(ERROR_SUCCESS);
        ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr);
    } while (count == 0 && GetLastError() == ERROR_OPERATION_ABORTED);
    constexpr wchar_t ctrl_z = 0x1A;
    if (count == 0 || typed.front() == ctrl_z) return 0;
    return WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), buffer.data(),
                               static_cast<int>(buffer.size()), nullptr, nullptr);
}

/// The C library may decode bytes for a console by its own locale, whatever the code page.
bool write_console(HANDLE console, std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                         static_cast<int>(wide.size()));
    DWORD written = 0;
    return size == 0 || WriteConsoleW(console, wide.data(), size, &written, nullptr) != 0;
}

std::optional<fs::path> user_folder(const wchar_t* variable) {
    const wchar_t* folder = _wgetenv(variable);
    return folder != nullptr ? std::optional{fs::path{folder} / "korol"} : std::nullopt;
}

}  // namespace

File try_to_open(const fs::path& path, std::string_view mode) {
    return File{_wfopen(path.c_str(), to_path(mode).c_str())};
}

long read_some(std::FILE* file, std::span<char> buffer) {
    if (is_terminal(file)) return read_console(handle_of(file), buffer);
    return _read(fileno(file), buffer.data(), static_cast<unsigned>(buffer.size()));
}

bool write_all(std::FILE* file, std::string_view bytes) {
    static const bool output_is_console = is_terminal(stdout);
    if ((file == stdout && output_is_console) || (file == stderr && is_terminal(stderr)))
        return write_console(handle_of(file), bytes);
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && _commit(fileno(file)) == 0; }

bool rename_if_free(const fs::path& from, const fs::path& to) { return _wrename(from.c_str(), to.c_str()) == 0; }

bool stand_in_for(const fs::path& old, std::FILE* /*fresh*/) {
    // A file that anyone holds open cannot be renamed over, and asking for it alone finds that out.
    HANDLE handle = CreateFileW(old.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return false;
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(handle, &facts);
    CloseHandle(handle);
    return facts.nNumberOfLinks == 1;
}

bool lock_file(std::FILE* file) {
    // Here a lock shuts readers out, so it is on a byte far past the end.
    OVERLAPPED place{};
    place.OffsetHigh = MAXLONG;
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &place) != 0;
}

void rename_over(const fs::path& from, const fs::path& to, File locked) {
    // No open file can be renamed over. For the same reason, this fails if another writer gets in between.
    locked.reset();
    fs::rename(from, to);
}

void discard_file(int descriptor, const fs::path::value_type* path) {
    _close(descriptor);
    _wremove(path);
}

std::vector<int> ending_signals() { return {SIGINT, SIGBREAK}; }

std::optional<FileIdentity> identity_of(std::FILE* file) { return identity_behind(handle_of(file)); }

std::optional<FileIdentity> identity_of(const fs::path& path) { return identity_behind(open_to_look(path).get()); }

std::optional<FileStamp> stamp_of(const fs::path& path) {
    const Handle file = open_to_look(path);
    const auto identity = identity_behind(file.get());
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    if (!identity || !identity->is_regular || GetFileSizeEx(file.get(), &size) == 0 ||
        GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) == 0)
        return std::nullopt;
    return FileStamp{identity->number, static_cast<std::uint64_t>(size.QuadPart), times.LastWriteTime.QuadPart,
                     times.ChangeTime.QuadPart};
}

std::optional<fs::path> cache_folder() { return user_folder(L"LOCALAPPDATA"); }
std::optional<fs::path> data_folder() { return user_folder(L"APPDATA"); }

std::string system_language() {
    std::array<char, 9> code{};
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code.data(), code.size());
    return code.data();
}

void open_in_browser(const std::string& address) {
    ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool has_window_to_itself() {
    DWORD process = 0;
    return GetConsoleProcessList(&process, 1) == 1;
}

void prepare_standard_streams() {
    // In text mode, the byte 0x1A would end the input.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!is_terminal(stream)) _setmode(fileno(stream), _O_BINARY);
    }
    // Either may be a console while the other goes to a file.
    for (std::FILE* stream : {stdout, stderr}) {
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0) {
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}

}  // namespace korol
