#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "engine/search/searcher.hpp"
#include "protocol/commands/command.hpp"
#include "protocol/files/sink.hpp"
#include "protocol/render/text_board.hpp"

namespace korol {

/// The one writer of the engine's output. Lines given together are written together, whole, and at once.
class Printer {
public:
    explicit Printer(Sink& sink) : sink_(sink) {}

    void print(const std::vector<std::string>& lines);
    /// Whether nobody is listening any more.
    [[nodiscard]] bool is_closed() const { return closed_; }

private:
    std::mutex mutex_;
    Sink& sink_;
    std::atomic<bool> closed_ = false;
};

/// What a search's lines are shown with.
struct SearchView {
    const Position& position;
    Notation notation;
    bool show_wdl;
};

/// How things are said: to a program, in the protocol's lines, or to a person.
class Voice {
public:
    explicit Voice(Printer& printer) : printer_(printer) {}
    virtual ~Voice() = default;

    /// Lines that are the same for everyone.
    void say(const std::vector<std::string>& lines) const { printer_.print(lines); }

    [[nodiscard]] virtual bool is_personal() const = 0;
    [[nodiscard]] virtual BoardStyle style() const = 0;
    /// A reply without a result ends with its notes.
    virtual void reply(std::string_view command, const Reply& reply) const = 0;
    virtual void error(std::string_view command, std::string_view cause) const = 0;
    /// Sentences that belong to no command's reply.
    virtual void remark(const std::vector<std::string>& sentences) const = 0;
    virtual void progress(const SearchView& view, const SearchResult& progress) const = 0;
    /// The first move of the line, and the answer expected to it. The line may be empty.
    virtual void best_move(const SearchView& view, std::span<const Move> line) const = 0;

    void note(Notes notes) const {
        if (!notes.empty()) reply({}, {.notes = std::move(notes)});
    }

private:
    Printer& printer_;
};

std::unique_ptr<Voice> protocol_voice(Printer& printer);
std::unique_ptr<Voice> personal_voice(Printer& printer, BoardStyle style);

}  // namespace korol
