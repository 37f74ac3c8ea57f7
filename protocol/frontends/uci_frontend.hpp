#pragma once

#include "protocol/frontends/printer.hpp"
#include "protocol/session/frontend.hpp"

namespace korol {

/// The engine's lines as GUIs and scripts read them.
class UciFrontend final : public Frontend {
public:
    UciFrontend(Printer& printer, const Language& language) : Frontend(language, {}), printer_(printer) {}

    void reply(const Request& request, const Reply& reply) override;
    void error(const Request& request, const Error& cause) override;
    void note(const Request& request, const Notes& notes) override;
    void remark(const Request& request, const Messages& sentences) override;
    void progress(const SearchView& view, const SearchResult& progress) override;
    void current_move(const SearchView& view, Move move, int number) override;

private:
    void add(std::vector<std::string>& lines, std::string_view prefix, const Messages& messages) const;

    Printer& printer_;
};

}  // namespace korol
