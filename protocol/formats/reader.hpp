#pragma once

#include <functional>
#include <string>

#include "engine/chess/game.hpp"
#include "engine/query/outline.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/streams/line_source.hpp"
#include "protocol/text/letters.hpp"

namespace korol {

/// What is wanted of a game: some positions of its main line, or the whole as one record.
enum class Selection : std::uint8_t {
    final,
    start,
    all,
    game,
    /// The position that the record gives, or failing that the final one.
    own,
};

/// How far ahead a file is looked at, to tell its format and layout.
inline constexpr std::size_t sample_size = 32768;

/// What a search can tell beforehand, to spare work on the games of a PGN file that it will not take.
struct Interest {
    /// If there are any, a game that has reached none of them, and no longer can, ends there: its later moves are
    /// neither checked nor kept.
    std::vector<WantedPosition> positions;
    /// A game whose tags fail this gets no movetext. It may be empty.
    std::function<bool(const Record&)> may_want;
};

struct ReadOptions {
    Variant variant = Variant::standard;
    Selection selection = Selection::own;
    /// Off if only the positions are wanted, which spares a reader the copying.
    bool wants_fields = true;
    /// A game's record gets its movetext, and so stays at its start, as under `Selection::game`.
    bool wants_comments = false;
    /// Empty for UTF-8.
    std::string encoding;
    /// The column or JSON key that holds the positions. Empty unless it is named.
    std::string column;
    /// Of the moves.
    const Letters* letters = &english_letters;
    Interest interest;
    /// Above 1, an entry of `Selection::all` stands for up to so many positions: its own, and one after each move.
    std::size_t stride = 1;
    /// Unless it is 0, games may come unread, in parts of about so many bytes, for other threads to read.
    std::size_t part_size = 0;

    [[nodiscard]] bool wants_movetext() const { return wants_comments || selection == Selection::game; }
};

/// One thing that a reader found. Reusing an entry reuses its memory.
struct Entry {
    enum class Kind : std::uint8_t {
        position,
        /// A record that could not be read. `cause` says why.
        refusal,
        /// No record at all, only `notes`.
        remark,
        /// Whole games that are still `unread`. See `ReadOptions::part_size`.
        part,
    };

    Kind kind = Kind::position;
    std::size_t line = 0;
    Record record;
    /// It may have had no move.
    bool is_from_game = false;
    /// That game came from one of the record's fields, which is still there.
    bool has_game_as_field = false;
    /// The FEN beside it was that of its final position.
    bool was_given_by_its_end = false;
    /// Something of its text is in no part of the record.
    bool omits_text = false;
    /// The main line, if the record came from a game. A null move is `Move::none()`.
    std::vector<Move> moves;
    /// Where those moves lead.
    Diagram final_diagram;
    Notes notes;
    Error cause;
    std::string unread;

    void begin(std::size_t at_line);
    /// Keeps the first cause: later ones tend to follow from it.
    void refuse(std::size_t at_line, Error error);
    /// A record says no more than a few things, however damaged it is.
    void note(Message message);
    /// For a line above or between the records. If it seems meant as a position, that is a refusal.
    void skip_title(std::string_view text);
    void add_field(Field field);
    void add_field(std::string_view key, std::string_view value);
    /// At its start. Requires that the record's diagram is that start, and is playable.
    [[nodiscard]] Game game() const { return Game{*Position::from(record.diagram), moves}; }
    [[nodiscard]] bool is_refused() const { return kind == Kind::refusal; }
};

class Reader {
public:
    Reader(LineSource& lines, const ReadOptions& options) : lines_(lines), options_(options) {}
    virtual ~Reader() = default;

    /// Returns false at the end of the input.
    virtual bool next(Entry& entry) = 0;

    /// The first line so far with something that no record keeps, such as a comment.
    [[nodiscard]] std::optional<std::size_t> first_omission() const { return first_omission_; }
    void omit(std::size_t line) { first_omission_ = first_omission_.value_or(line); }

protected:
    /// The next line that is not blank, without file marks.
    std::optional<TextLine> next_line();
    /// Fills in the diagram from text that holds just a FEN.
    void read_diagram(std::string_view fen, Entry& entry) const;

    LineSource& lines_;
    const ReadOptions& options_;

private:
    std::optional<std::size_t> first_omission_;
};

/// Trimmed, and without what files leave at the ends of a line: byte-order marks where `cat` has joined them, the last
/// byte of a DOS file, and the NUL of a C string.
std::string_view without_file_marks(std::string_view line);
/// The same, at its end alone.
std::string_view without_end_marks(std::string_view line);

/// Such lines come along when data is copied from a chat or a Markdown page.
bool is_code_fence(std::string_view line);

Error record_too_large();
Error nested_too_deep();

}  // namespace korol
