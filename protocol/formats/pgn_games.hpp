#pragma once

#include <optional>
#include <vector>

#include "engine/chess/position.hpp"
#include "protocol/formats/pgn_scanner.hpp"
#include "protocol/formats/reader.hpp"

namespace korol {

/// The seven tags that every exported game has, and what each holds when nothing is known.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 7> pgn_roster{{{"Event", "?"},
                                                                                          {"Site", "?"},
                                                                                          {"Date", "????.??.??"},
                                                                                          {"Round", "?"},
                                                                                          {"White", "?"},
                                                                                          {"Black", "?"},
                                                                                          {"Result", "*"}}};

bool names_chess960(std::string_view variant);
bool names_standard_chess(std::string_view variant);

/// Reads games one at a time, and checks every move of their main lines.
class PgnGames {
public:
    PgnGames(LineSource& lines, const ReadOptions& options) : lines_(lines), options_(options), scanner_(lines) {}

    /// The entry gets the game's tags and first position. Returns false at the end of the input.
    bool next(Entry& entry);

    /// Of the last game. A null move is `Move::none()`.
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    /// Requires a move.
    [[nodiscard]] const Position& final_position() const { return *position_; }

private:
    [[nodiscard]] bool starts_next_game(const PgnToken& token) const;
    [[nodiscard]] bool is_title(const PgnToken& token) const;
    void add_tag(const PgnToken& token, Entry& entry);
    void set_up(Entry& entry);
    void check_numbering(Entry& entry);
    Failure play(std::string_view word, const Diagram& start);

    LineSource& lines_;
    const ReadOptions& options_;
    PgnScanner scanner_;
    std::optional<PgnToken> held_;
    bool in_data_ = false;

    std::vector<std::size_t> tags_seen_;
    std::optional<std::string> fen_;
    std::size_t fen_line_ = 0;
    Variant variant_{};
    bool in_moves_ = false;
    std::size_t words_ = 0;
    std::optional<int> numbering_offset_;
    std::optional<Position> position_;
    std::vector<Move> moves_;
};

/// Plays a move of a game, which may be a null move.
void play_or_pass(Position& position, Move move);

}  // namespace korol
