#pragma once

#include "protocol/session/frontend.hpp"

namespace korol {

/// The engine's lines as GUIs and scripts read them.
class UciFrontend final : public Frontend {
public:
    using Frontend::Frontend;

    [[nodiscard]] bool is_for_person() const override { return false; }
    [[nodiscard]] BoardStyle style() const override { return {}; }
    void introduce() const override;
    void reply(std::string_view command, const Reply& reply) const override;
    void error(std::string_view command, const Error& cause) const override;
    void remark(const Messages& sentences) const override;
    void progress(const SearchView& view, const SearchResult& progress) const override;
    void current_move(const SearchView& view, Move move, int number) const override;
    void best_move(const SearchView& view, std::span<const Move> line) const override;

private:
    void add(std::vector<std::string>& lines, std::string_view prefix, std::string_view text) const;
};

}  // namespace korol
