#pragma once

#include "protocol/formats/tables/csv_cells.hpp"
#include "protocol/formats/tables/position_cell.hpp"

namespace korol {

struct CsvLayout {
    char separator;
    bool has_header;
    /// An error if the header leaves it open.
    Result<PositionCell> position;
};

/// The layout under which the text starts with a header, or else with a row that has more cells than its FEN.
std::optional<CsvLayout> find_csv_layout(std::string_view text, const ReadOptions& options);

}  // namespace korol
