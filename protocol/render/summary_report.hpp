#pragma once

#include <string>

#include "engine/analysis/summary.hpp"
#include "protocol/language/message.hpp"

namespace korol {

inline constexpr EnumArray<Status, std::string_view, 6> status_names{"normal", "check",     "doublecheck",
                                                                     "mate",   "stalemate", "unplayable"};

std::string to_result(const Summary& summary);
void append_json(std::string& out, const Summary& summary);
Messages explain(const Diagram& diagram, const Summary& summary);

/// "White to move.", with the check, the mate or the defect if there is one.
Message state_sentence(const Diagram& diagram);

}  // namespace korol
