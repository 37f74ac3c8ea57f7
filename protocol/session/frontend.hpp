#pragma once

#include "engine/search/searcher.hpp"
#include "protocol/boards/text_board.hpp"
#include "protocol/session/request.hpp"

namespace korol {

/// How a request has ended, unless it has failed.
struct Reply {
    /// Many a word of the protocol has none.
    std::optional<Answer> answer;
    Notes notes;
    Style style;

    [[nodiscard]] std::string result() const { return answer ? answer->result(style) : ""; }
    /// With all notes.
    [[nodiscard]] Explanation explanation() const { return explanation(style); }
    [[nodiscard]] Explanation explanation(Style wanted) const {
        Explanation shown = answer ? answer->explanation(wanted) : Explanation{};
        shown.notes.insert(shown.notes.begin(), notes.begin(), notes.end());
        return shown;
    }
};

/// What a search's lines are shown with.
struct SearchView {
    const Request& request;
    const Position& position;
    Notation notation;
    bool show_wdl;
};

/// Lays out what a session has to say. Each request ends in one `reply` or one `error`, and all else comes before that.
class Frontend {
public:
    /// `style` is what holds for all its answers, whatever a request asks.
    Frontend(const Language& language, Style style) : language_(&language), style_(style) {}
    virtual ~Frontend() = default;

    [[nodiscard]] const Language& language() const { return *language_; }
    /// Requires that no search is running.
    void speak(const Language& language) { language_ = &language; }
    [[nodiscard]] Style style() const { return style_; }
    [[nodiscard]] virtual BoardStyle board_style() const { return {}; }

    virtual void reply(const Request& request, const Reply& reply) = 0;
    virtual void error(const Request& request, const Error& cause) = 0;
    /// Notes that should not wait for the reply.
    virtual void note(const Request& request, const Notes& notes) = 0;
    /// What a search says besides its lines.
    virtual void remark(const Request& request, const Messages& sentences) = 0;
    virtual void progress(const SearchView& view, const SearchResult& progress) = 0;
    virtual void current_move(const SearchView& /*view*/, Move /*move*/, int /*number*/) {}
    virtual void solving(const Request& /*request*/, const endings::Progress& /*progress*/) {}
    virtual void reviewing(const Request& /*request*/, int /*per_cent*/) {}

private:
    const Language* language_;
    Style style_;
};

}  // namespace korol
