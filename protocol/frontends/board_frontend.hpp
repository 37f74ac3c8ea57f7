#pragma once

#include "protocol/frontends/json_frontend.hpp"

namespace korol {

/// JSON lines for the board's page. Every answer is explained, to a person who has buttons and no prompt.
class BoardFrontend final : public JsonFrontend {
public:
    BoardFrontend(Printer& printer, const Language& language)
        : JsonFrontend(printer, language, {.json = true, .for_person = true}) {}

private:
    [[nodiscard]] Explanation explanation_of(const Reply& reply) const override;
    [[nodiscard]] std::vector<std::string> worded(const Notes& notes) const override;
    void write_more(JsonWriter& json, const Explanation& shown) const override;
    void write_more(JsonWriter& json, const Figure& figure) const override;
    void write_more(JsonWriter& json, const Message& progress) const override;
};

}  // namespace korol
