#pragma once

#include <chrono>
#include <functional>
#include <istream>

#include "engine/endings/tables/cache.hpp"
#include "engine/endings/tables/tables.hpp"
#include "protocol/formats/format.hpp"

// What a program lends the core of the world outside.

namespace korol {

/// The files that commands may name. A failure of I/O throws.
class Files {
public:
    virtual ~Files() = default;

    /// The whole name for one that was typed.
    [[nodiscard]] virtual fs::path locate(const std::string& typed) const = 0;
    [[nodiscard]] virtual std::shared_ptr<std::istream> open(const fs::path& path) const = 0;
    /// Adds a record to a `.kpos` file or a game to a PGN file, which is created if need be. Returns its number there.
    virtual Result<std::size_t> add(const fs::path& path, const Format& format, const Record& record) = 0;
};

/// The Syzygy tables that `SyzygyPath` names.
class Tablebases {
public:
    virtual ~Tablebases() = default;

    /// Takes a list of folders, and returns why each is left out that cannot be used. No probe may be running.
    virtual std::vector<Error> open(const std::string& folders) = 0;
    /// Whether some are not yet known to be sound, after waiting no longer than so.
    [[nodiscard]] virtual bool is_checking(std::chrono::milliseconds patience) const = 0;
    /// Stops using the tables if one is no longer the file that was checked.
    virtual void look_for_changes() = 0;

    struct News {
        Failure damage;
        /// The most men that are now probed, if that has changed.
        std::optional<int> men;
    };
    /// What has happened since this was last called. Any thread may ask.
    virtual News take_news() = 0;
};

/// The folder that `Ending Cache` names.
class EndingFolder : public endings::Cache {
public:
    static constexpr int usual_megabytes = 16384;

    /// Without a name, it is in the user's cache. Nothing is touched yet. No table may be in use.
    virtual void choose(const std::string& typed, int megabytes) = 0;
    /// Why a table could not be written, if one could not since this was last called.
    virtual Failure take_failure() = 0;
};

/// Where a learner's profile is kept. A failure of I/O throws.
class ProfileFile {
public:
    virtual ~ProfileFile() = default;

    [[nodiscard]] virtual const fs::path& path() const = 0;
    [[nodiscard]] virtual bool exists() const = 0;
    /// No other program reads or changes it meanwhile. The three below are called only from such work.
    virtual void in_turn(const std::function<void()>& work) = 0;
    /// Only so much of it. It is empty if there is no file.
    [[nodiscard]] virtual std::string read(std::size_t most_bytes) const = 0;
    /// Whole or not at all.
    virtual void write(std::string_view text) = 0;
    /// Gives it a name that is free, and returns that.
    virtual fs::path set_aside() = 0;
};

class Language;
class OpenFile;

/// Where `web` opens the board.
class Browser {
public:
    virtual ~Browser() = default;

    /// Returns the board's address. The file may be null. Throws if it cannot be served.
    virtual std::string show(std::shared_ptr<OpenFile> file, const Language& language) = 0;
};

/// Any may be null. Whatever needs it is then refused.
struct Host {
    Files* files = nullptr;
    Tablebases* tablebases = nullptr;
    EndingFolder* endings = nullptr;
    /// So many threads solve an ending, until `Threads` is set.
    int processors = 1;
    /// Solved endings are given up once they take more.
    std::size_t ending_bytes = endings::Tables::usual_budget;
    /// Without one, progress lasts until the program ends.
    ProfileFile* profile = nullptr;
    Browser* browser = nullptr;
};

}  // namespace korol
