#pragma once

#include "protocol/formats/movetext.hpp"

namespace korol {

/// Builds a game's movetext as it is read. What cannot be played of a variation is kept as a comment.
class PgnRecorder {
public:
    /// Without a start, the game can have no move.
    PgnRecorder(Movetext& movetext, const std::optional<Position>& start)
        : movetext_(movetext), lines_{{.position = start}} {}

    /// Where the next move is played. Nothing in a variation that has gone wrong.
    [[nodiscard]] const std::optional<Position>& position() const { return lines_.back().position; }
    /// Whether there is a move for a variation to stand in for.
    [[nodiscard]] bool can_branch() const { return lines_.back().before_last_move.has_value(); }

    /// `word` is the move as it was written, with any signs against it.
    void add_move(Move move, std::string_view word);
    /// A sign or a comment.
    void add_annotation(MovetextElement annotation);
    /// Keeps the word as a comment.
    void add_text(std::string_view word);
    /// Takes no more moves in this variation.
    void give_up_variation();
    void start_variation();
    void end_variation();

private:
    struct Line {
        std::optional<Position> before_last_move{}, position{};
        /// Of its opening bracket, unless that is only text.
        std::optional<std::size_t> index{};
        bool has_move = false;
    };

    Movetext& movetext_;
    /// The main line, and the variations that are open.
    std::vector<Line> lines_;
    /// The size of the movetext when text was last added. If it is the same, that comment goes on.
    std::size_t size_after_text_ = 0;
};

}  // namespace korol
