#pragma once

#include <optional>

#include "engine/chess/position.hpp"
#include "protocol/formats/pgn/letters_guess.hpp"
#include "protocol/formats/pgn/plain_run.hpp"
#include "protocol/formats/pgn/recorder.hpp"
#include "protocol/formats/pgn/scanner.hpp"
#include "protocol/formats/reader.hpp"

namespace korol {

/// Fills an entry with one game, as its parts are read, and checks every move. Each part comes with its line.
class PgnGame {
public:
    PgnGame(Entry& entry, const ReadOptions& options, const Interest& interest)
        : entry_(entry), options_(options), interest_(interest), variant_(options.variant) {}

    void add_tag(const PgnTag& tag, std::size_t line);
    /// Call it once, after the tags. `start` stands in for a FEN tag, unless it is empty.
    void set_up(std::string_view start);
    /// The number that stands before the next move.
    void add_number(int number) { number_ = number; }
    void add_move(std::string_view word, std::size_t line);
    /// Takes what it can by a shortcut. Requires that the last move has been given.
    PlainRun add_plain_run(std::string_view text);
    /// The same, after the number that opens the movetext.
    PlainRun add_first_plain_run(std::string_view text);
    /// In the standard's spelling.
    void add_result(std::string_view result);
    /// `cut_off` says that the input has ended.
    void finish(bool cut_off);

    // These do nothing unless the movetext is wanted.
    void add_annotation(MovetextElement annotation);
    /// Any token from a variation's opening bracket to its closing one.
    void add_to_variation(const PgnToken& token);

    [[nodiscard]] bool is_terminated() const { return is_terminated_; }
    /// Then a last "0-0" is that result, and no castling.
    [[nodiscard]] bool both_sides_lost() const { return result_ == "0-0"; }

private:
    /// For the positions that are of interest.
    enum class Search : std::uint8_t { open, over, in_vain };

    [[nodiscard]] bool is_recording() const { return recorder_ && !entry_.is_refused() && search_ != Search::in_vain; }
    /// Returns whether it is about the start, and so is no field.
    bool heed_tag(const PgnTag& tag, std::size_t line);
    void look_for_sought(const Diagram& present);
    void add_variation_move(std::string_view word, std::size_t line);
    void note_bad_variation(std::size_t line, const Message& cause);
    void check_number(std::size_t line);
    void refuse_move(std::string_view word, std::size_t line, const Error& cause);
    [[nodiscard]] Message in_this_move(const Message& cause) const;

    Entry& entry_;
    const ReadOptions& options_;
    const Interest& interest_;
    Variant variant_;
    Search search_ = interest_.positions.empty() ? Search::over : Search::open;
    std::optional<std::string> fen_;
    std::size_t fen_line_ = 0;
    /// Empty unless the game is decided.
    std::string_view result_;
    bool is_set_up_ = false, is_terminated_ = false, numbers_jumped_ = false;
    std::optional<int> number_, numbering_offset_;
    /// Empty unless the start is playable. A plain run moves on the entry's `final_diagram` instead, and leaves it
    /// behind.
    std::optional<Position> position_;
    bool is_position_behind_ = false;
    std::optional<PgnRecorder> recorder_;
    /// From a move that could not be played on.
    std::optional<LettersGuess> guess_;
    Message cause_in_other_letters_;
};

}  // namespace korol
