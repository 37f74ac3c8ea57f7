#pragma once

#include <string>
#include <string_view>

#include "engine/chess/diagram.hpp"
#include "protocol/language/error.hpp"
#include "protocol/notation/variant.hpp"

namespace korol {

/// Reads a FEN from the front of `text` into `diagram`, and leaves in `text` what follows it, such as EPD operations.
/// Missing fields and unfounded claims are repaired, with a note.
Failure take_fen(std::string_view& text, Variant variant, Diagram& diagram, Notes& notes);

/// Reads a FEN as people paste it, in quotes or inside a link, and copies what follows it to `rest`.
Result<Diagram> read_pasted_fen(std::string_view text, Variant variant, Notes& notes, std::string& rest);

/// Reads text that holds one pasted FEN and nothing else.
Result<Diagram> read_fen(std::string_view text, Variant variant, Notes& notes);

// Single fields, for formats that spell them apart. The first two need the men and the turn to be set already.
Failure read_castling(std::string_view word, Variant variant, Diagram& diagram, Notes& notes);
Failure read_en_passant(std::string_view word, Diagram& diagram, Notes& notes);
Failure read_clock(std::string_view word, Diagram& diagram);
Failure read_move_number(std::string_view word, Diagram& diagram);

/// Drops the rights that the men cannot back, with a note for each.
void repair(Diagram& diagram, Notes& notes);

bool has_chess960_rights(const Diagram& diagram);
std::string castling_text(const Diagram& diagram);

/// The first four fields, with the en passant square just as the diagram has it.
void append_epd_fields(std::string& out, const Diagram& diagram);
void append_fen(std::string& out, const Diagram& diagram);

/// What makes two positions the same: the first four fields of `to_fen`.
std::string position_identity(const Diagram& diagram);

/// Names an en passant square only if the capture is legal.
std::string to_fen(const Diagram& diagram);

}  // namespace korol
