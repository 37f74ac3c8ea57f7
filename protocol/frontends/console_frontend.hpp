#pragma once

#include "protocol/frontends/printer.hpp"
#include "protocol/session/frontend.hpp"

namespace korol {

/// The engine's answers as a person in a terminal reads them.
class ConsoleFrontend final : public Frontend {
public:
    ConsoleFrontend(Printer& printer, const Language& language, BoardStyle style)
        : Frontend(language, {.for_person = true}), printer_(printer), board_style_(style) {}

    [[nodiscard]] BoardStyle board_style() const override { return board_style_; }
    void reply(const Request& request, const Reply& reply) override;
    void error(const Request& request, const Error& cause) override;
    void note(const Request& request, const Notes& notes) override;
    void remark(const Request& request, const Messages& sentences) override;
    void progress(const SearchView& view, const SearchResult& progress) override;
    void solving(const Request& request, const endings::Progress& progress) override;
    void reviewing(const Request& request, int per_cent) override;

private:
    void show(const Explanation& shown, const std::string& result = {});

    Printer& printer_;
    BoardStyle board_style_;
};

}  // namespace korol
