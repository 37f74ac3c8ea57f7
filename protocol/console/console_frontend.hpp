#pragma once

#include "protocol/session/frontend.hpp"

namespace korol {

/// The engine's answers as a person in a terminal reads them.
class ConsoleFrontend final : public Frontend {
public:
    ConsoleFrontend(Printer& printer, const Language& language, BoardStyle style)
        : Frontend(printer, language), style_(style) {}

    [[nodiscard]] bool is_for_person() const override { return true; }
    [[nodiscard]] BoardStyle style() const override { return style_; }
    void introduce() const override;
    void reply(std::string_view command, const Reply& reply) const override;
    void error(std::string_view command, const Error& cause) const override;
    void remark(const Messages& sentences) const override;
    void progress(const SearchView& view, const SearchResult& progress) const override;
    void solving(const endings::Progress& progress) const override;
    void best_move(const SearchView& view, std::span<const Move> line) const override;

private:
    BoardStyle style_;
};

}  // namespace korol
