#include "protocol/session/opening_book.hpp"

#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/words.hpp"

namespace korol {

Result<PolyglotBook> compile_openings(std::string_view text) {
    BookBuilder builder;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (trim(line).starts_with('#')) continue;
        const auto moves = read_line(Position::start(), line.substr(line.find(':') + 1));
        if (!moves) return fail(say::in_book_line(number, moves.error()));
        for (Position position = Position::start(); const Move move : *moves) {
            builder.add(position, move, 1);
            position.play(move);
        }
    }
    StringSink bytes;
    builder.write(bytes);
    return PolyglotBook{bytes.text};
}

void OpeningBook::use_file(const std::string& path, const Files* files, Notes& notes) {
    built_in_ = path.empty();
    book_.reset();
    if (built_in_) return;

    try {
        if (files == nullptr) throw IoError{say::no_files_here};
        const auto opened = PolyglotBook::open(files->open(to_path(path)), to_path(path));
        if (!opened) throw IoError{opened.error()};
        book_ = *opened;
    } catch (const IoError& caught) {
        notes.push_back(say::without_book(caught.error()));
    }
}

Move OpeningBook::pick(const Position& position, Rng& rng) {
    if (built_in_ && !book_) book_ = *compile_openings(embedded::openings);
    Move picked = Move::none();
    if (!book_) return picked;

    int total = 0;
    for (const auto [move, weight] : book_->moves(position)) {
        total += weight;
        if (rng.below(total) < weight) picked = move;
    }
    return picked;
}

}  // namespace korol
