#pragma once

#include <map>
#include <string>

#include "protocol/formats/record.hpp"
#include "protocol/language/error.hpp"
#include "protocol/streams/sink.hpp"

namespace korol {

/// What a format could not hold, gathered into one warning.
class Losses {
public:
    void drop(std::string_view key);
    void rename(std::string_view key, std::string_view new_key);
    void flatten(std::string_view key);
    void drop_annotations() { dropped_annotations_ = true; }

    /// It grows with each new kind of loss.
    [[nodiscard]] std::size_t size() const {
        return dropped_.size() + renamed_.size() + flattened_.size() + std::size_t{dropped_annotations_};
    }
    /// Nothing if nothing was lost.
    [[nodiscard]] std::optional<Message> warning() const;

private:
    struct Loss {
        std::string key;
        /// Empty unless it was renamed.
        std::string new_key;
    };
    static void remember(std::vector<Loss>& losses, std::string_view key, std::string_view new_key = {});

    std::vector<Loss> dropped_, renamed_, flattened_;
    std::size_t next_dropped_ = 0;
    bool dropped_annotations_ = false;
};

/// The keys that one record has used.
class TakenKeys {
public:
    TakenKeys(std::initializer_list<std::string_view> reserved = {}) {
        for (const std::string_view key : reserved) reserve(key);
    }

    void reserve(std::string_view key) { last_suffix_.emplace(key, 1); }
    /// Takes the first of `wanted`, `wanted_2` and so on that is free.
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> last_suffix_;
};

class Writer {
public:
    explicit Writer(Sink& sink) : sink_(sink) {}
    virtual ~Writer() = default;

    /// Writes the en passant square just as the record has it. Fails, and writes nothing, if text that must be
    /// written is not UTF-8, or if the result would be past a limit of the readers.
    Failure write(const Record& record);
    /// Before the first record: a table gets this column, even if no record should have the field.
    virtual void expect(std::string_view /*key*/) {}
    /// Call it once, after the last record.
    virtual void finish() {}

    [[nodiscard]] const Losses& losses() const { return losses_; }

protected:
    virtual void append(const Record& record, std::string& out) = 0;
    [[nodiscard]] virtual bool holds_text() const { return true; }
    /// Otherwise a game's main line becomes a field.
    [[nodiscard]] virtual bool holds_movetext() const { return false; }

    /// The key as an EPD opcode or a PGN tag: a letter, then letters, digits and underscores. Empty if it has no such
    /// form.
    static std::string identifier(std::string_view key);
    /// Takes a key like `wanted`. A change from `key` is noted as a loss.
    std::string claim(std::string_view key, const std::string& wanted, TakenKeys& taken);
    /// The text with a blank for each of those characters, and for a NUL, where other programs would stop reading.
    std::string flattened(std::string_view key, std::string text, std::string_view characters = {});
    /// Gets what `append` has made.
    virtual void put(std::string_view text) { sink_.write(text); }

    Sink& sink_;
    Losses losses_;

private:
    Record with_moves_as_field(const Record& game);

    std::string buffer_;
};

}  // namespace korol
