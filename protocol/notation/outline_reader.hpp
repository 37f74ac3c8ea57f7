#pragma once

#include <string_view>

#include "engine/query/outline.hpp"
#include "protocol/language/error.hpp"
#include "protocol/notation/variant.hpp"
#include "protocol/text/letters.hpp"

// The parts of a query's outline, as people write them. An error gives the place and an example.

namespace korol {

/// "KRPvKR" or "KRP*vKRP*".
Result<MaterialRange> read_material_range(std::string_view text);

/// "P:d4 !P:c,e !p:d".
Result<Pattern> read_board_pattern(std::string_view text);

/// "Bxh7+ * Ng5", with or without numbers.
Result<Sequence> read_sequence(std::string_view text, const Letters& letters);

/// A FEN, of which any fields may be missing from the end.
Result<WantedPosition> read_wanted_position(std::string_view fen, Variant variant);

/// "1. e4 c5".
Result<WantedPosition> read_position_after(std::string_view line, const Letters& letters);

}  // namespace korol
