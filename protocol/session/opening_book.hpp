#pragma once

#include <optional>
#include <string>

#include "engine/base/rng.hpp"
#include "protocol/commands/host.hpp"
#include "protocol/formats/polyglot.hpp"

namespace korol {

namespace embedded {
/// The text of book/openings.txt.
extern const std::string_view openings;
}  // namespace embedded

/// Checks every move of a book in that form. The error names the line.
Result<PolyglotBook> compile_openings(std::string_view text);

/// The book that `OwnBook` plays from: the user's file if one is named, and otherwise the built-in lines.
class OpeningBook {
public:
    /// An empty name chooses the built-in lines. A file that cannot be used leaves no book at all, and a note.
    void use_file(const std::string& path, const Files* files, Notes& notes);

    /// By weight. `Move::none()` if the book has nothing to say.
    Move pick(const Position& position, Rng& rng);

private:
    bool built_in_ = true;
    std::optional<PolyglotBook> book_;
};

}  // namespace korol
