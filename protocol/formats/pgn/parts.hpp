#pragma once

#include <optional>
#include <string_view>

namespace korol {

/// The first place from `from` on where the text can be cut, so that the two parts read just as the whole does. It is
/// the start of a game, of which the whole first line is in the text. The text must start at such a place too.
std::optional<std::size_t> find_pgn_cut(std::string_view text, std::size_t from);

}  // namespace korol
