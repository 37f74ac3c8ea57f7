#pragma once

#include <map>
#include <mutex>

#include "protocol/frontends/printer.hpp"
#include "protocol/session/frontend.hpp"

namespace korol {

/// The engine's answers as JSON objects, one a line: any number of events, and then one that closes the request.
class JsonFrontend : public Frontend {
public:
    JsonFrontend(Printer& printer, const Language& language, Style style = {.json = true})
        : Frontend(language, style), printer_(printer) {}

    void reply(const Request& request, const Reply& reply) override;
    void error(const Request& request, const Error& cause) override;
    /// They wait for the closing object.
    void note(const Request& request, const Notes& notes) override;
    void remark(const Request& request, const Messages& sentences) override;
    void progress(const SearchView& view, const SearchResult& progress) override;
    void current_move(const SearchView& view, Move move, int number) override;
    void solving(const Request& request, const endings::Progress& progress) override;
    void reviewing(const Request& request, int per_cent) override;

private:
    // What the board's page has otherwise, or besides.
    [[nodiscard]] virtual Explanation explanation_of(const Reply& reply) const { return reply.explanation(); }
    [[nodiscard]] virtual std::vector<std::string> worded(const Notes& notes) const { return language().words(notes); }
    virtual void write_more(JsonWriter& /*json*/, const Explanation& /*shown*/) const {}
    virtual void write_more(JsonWriter& /*json*/, const Figure& /*figure*/) const {}
    virtual void write_more(JsonWriter& /*json*/, const Message& /*progress*/) const {}

    bool is_progress_due();
    void print(const Request& request, auto write_members);
    void print_event(const Request& request, std::string_view event, auto write_members);
    Notes take_notes(const Request& request);

    Printer& printer_;
    std::mutex mutex_;
    /// By the id of their request.
    std::map<std::uint64_t, Notes> notes_;
    Instant next_progress_{};
};

}  // namespace korol
