#pragma once

#include "protocol/reports/answer.hpp"

namespace korol {

/// The contents of a file, for the browser to save.
struct TextReport : Advice {
    std::string text;

    void write_members(JsonWriter& json, Notation /*notation*/) const { json.key("text").any_text(text); }
};

}  // namespace korol
