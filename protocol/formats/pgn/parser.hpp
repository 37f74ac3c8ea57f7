#pragma once

#include <vector>

#include "protocol/formats/pgn/game.hpp"
#include "protocol/formats/pgn/scanner.hpp"

namespace korol {

/// Finds the games in PGN, and the parts of each.
///
///     file = (prose | game)*        game = tag* movetext result*, with at least a tag or a move
///
/// A game runs to the start of the next, not to its result, which may be missing, doubled or misplaced. So damage
/// costs the game that it is in, and what is left of that game is never taken for another.
class PgnParser {
public:
    /// `start` is the FEN of a game without that tag, if it is not the usual position.
    PgnParser(LineSource& lines, const ReadOptions& options, std::string_view start = {})
        : options_(options),
          start_(start),
          scanner_(lines, options.wants_movetext() ? &annotations_ : nullptr, *options.letters) {}

    /// A game in a table's cell is always read whole, since it is held against the other cells.
    void heed_interest() { interest_ = options_.interest; }

    /// The entry gets a game's tags, first position and moves. Returns false at the end of the input.
    bool next(Entry& entry);

    [[nodiscard]] std::optional<std::size_t> first_comment_line() const { return scanner_.first_comment_line(); }
    /// Of the signs and comments that were wanted, but belong to no game.
    [[nodiscard]] std::optional<std::size_t> first_line_dropped() const { return first_line_dropped_; }

private:
    /// The main line or a variation, as far as it has been read.
    struct Line {
        int plies = 0;
        std::optional<int> last_number;
    };

    [[nodiscard]] const PgnToken& token() const { return scanner_.token(); }
    [[nodiscard]] bool at(PgnToken::Kind kind) const { return token().kind == kind; }
    [[nodiscard]] bool at_moves() const;
    [[nodiscard]] bool at_first_number() const;
    [[nodiscard]] bool at_next_game() const;
    [[nodiscard]] bool goes_on_after_result() const;
    bool repeats_header(std::string_view name, Entry& entry);

    void read_game(Entry& entry);
    /// Returns false if the game is over already.
    bool read_header(PgnGame& game, Entry& entry);
    void read_movetext(PgnGame& game, Entry& entry);
    void read_word(PgnGame& game, Entry& entry);
    void pass_over(const PlainRun& run);
    /// Gives the game the signs and comments that stand before the token.
    void hand_over_annotations(PgnGame& game, Entry& entry, bool stop_at_gap = false);
    void drop_annotations();
    void skip_prose(Entry& entry);
    void read_trouble(Entry& entry);
    void check_size(Entry& entry) const;

    const ReadOptions& options_;
    Interest interest_;
    std::string_view start_;
    std::optional<std::size_t> first_line_dropped_;
    PgnAnnotations annotations_;
    PgnScanner scanner_;
    bool has_started_ = false;

    // Of the game that is being read.
    std::uint64_t first_byte_ = 0;
    /// Hashes of the first tags' names.
    std::vector<std::uint64_t> tags_;
    bool header_has_gap_ = false;
    Line main_line_, variation_;
    int depth_ = 0;
    std::size_t variation_line_ = 0;
    bool follows_number_ = false, follows_result_ = false;
};

}  // namespace korol
