#pragma once

#include <string>
#include <vector>

#include "engine/search/searcher.hpp"
#include "protocol/commands/command.hpp"
#include "protocol/render/text_board.hpp"
#include "protocol/session/printer.hpp"

namespace korol {

/// What a search's lines are shown with.
struct SearchView {
    const Position& position;
    Notation notation;
    bool show_wdl;
};

/// Lays a session's answers out: as UCI lines for a program, or on a console for a person.
class Frontend {
public:
    Frontend(Printer& printer, const Language& language) : printer_(printer), language_(&language) {}
    virtual ~Frontend() = default;

    /// Lines that are the same for everyone.
    void print(const std::vector<std::string>& lines) const { printer_.print(lines); }

    [[nodiscard]] const Language& language() const { return *language_; }
    /// Requires that no search is running.
    void speak(const Language& language) { language_ = &language; }
    [[nodiscard]] virtual bool is_for_person() const = 0;
    [[nodiscard]] virtual BoardStyle style() const = 0;
    /// What it has to offer: the handshake, or the menu.
    virtual void introduce() const = 0;
    /// A reply without a result ends with its notes.
    virtual void reply(std::string_view command, const Reply& reply) const = 0;
    virtual void error(std::string_view command, const Error& cause) const = 0;
    /// Sentences that belong to no command's reply.
    virtual void remark(const Messages& sentences) const = 0;
    virtual void progress(const SearchView& view, const SearchResult& progress) const = 0;
    /// A person is told nothing of it.
    virtual void current_move(const SearchView& /*view*/, Move /*move*/, int /*number*/) const {}
    /// A program is told nothing of it.
    virtual void solving(const endings::Progress& /*progress*/) const {}
    /// The first move of the line, and the answer expected to it. The line may be empty.
    virtual void best_move(const SearchView& view, std::span<const Move> line) const = 0;

    void note(Notes notes) const {
        if (!notes.empty()) reply({}, {.notes = std::move(notes)});
    }

protected:
    void print_status(const Message& status) const { printer_.print_status(language_->words(status)); }

private:
    Printer& printer_;
    const Language* language_;
};

}  // namespace korol
