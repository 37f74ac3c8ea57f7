#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/chess/position.hpp"
#include "protocol/streams/path.hpp"
#include "protocol/streams/sink.hpp"

// Polyglot opening books: 16-byte entries, sorted by the key of their position.

namespace korol {

/// The format's own hash, which has nothing to do with `Position::key`.
std::uint64_t polyglot_key(const Diagram& diagram);

struct BookMove {
    Move move;
    int weight;
};

/// Gathers moves in memory.
class BookBuilder {
public:
    void add(const Position& position, Move move, int weight);
    /// Returns how many entries it wrote. Moves without any weight are left out.
    std::size_t write(Sink& sink) const;

private:
    std::map<std::uint64_t, std::map<std::uint16_t, std::uint64_t>> weights_;
};

/// Looks moves up without loading the book, which can be large.
class PolyglotBook {
public:
    /// Refuses a file that is plainly no book.
    static Result<PolyglotBook> open(std::shared_ptr<std::istream> stream, const fs::path& path);
    explicit PolyglotBook(const std::string& bytes);

    /// Only legal moves with some weight.
    [[nodiscard]] std::vector<BookMove> moves(const Position& position) const;

private:
    struct Row {
        std::uint64_t key;
        std::uint16_t move, weight;
    };

    PolyglotBook(std::shared_ptr<std::istream> stream, std::uint64_t bytes);
    [[nodiscard]] Row row(std::uint64_t index) const;

    std::shared_ptr<std::istream> stream_;
    std::uint64_t rows_;
};

}  // namespace korol
