#include "protocol/formats/polyglot.hpp"

#include <algorithm>
#include <boost/endian/buffers.hpp>
#include <sstream>

#include "engine/chess/movegen.hpp"
#include "protocol/formats/polyglot_constants.hpp"
#include "protocol/language/phrases/files.hpp"

namespace korol {
namespace {

struct StoredRow {
    boost::endian::big_uint64_buf_t key;
    boost::endian::big_uint16_buf_t move, weight;
    boost::endian::big_uint32_buf_t learn;
};
static_assert(sizeof(StoredRow) == 16);

/// The format, too, spells castling as the king taking its rook.
std::uint16_t polyglot_move(Move move) {
    const int promotion = move.is_promotion() ? index(move.promoted()) : 0;
    return static_cast<std::uint16_t>(index(move.to()) | index(move.from()) << 6 | promotion << 12);
}

}  // namespace

std::uint64_t polyglot_key(const Diagram& diagram) {
    constexpr int castling_keys = 768;
    constexpr int en_passant_keys = 772;
    constexpr int turn_key = 780;
    const Board& board = diagram.board;

    std::uint64_t key = diagram.turn == Color::white ? polyglot_constants[turn_key] : 0;
    for (const Square square : board.occupied()) {
        const Piece piece = board.piece_on(square);
        key ^= polyglot_constants[64 * (2 * index(piece.role) + int{piece.color == Color::white}) + index(square)];
    }
    for (const Square rook : diagram.castling) {
        const Color side = board.color_on(rook);
        key ^= polyglot_constants[castling_keys + 2 * index(side) + int{rook < board.king(side)}];
    }
    // Here a pawn that stands ready counts, even if it is pinned.
    if (diagram.en_passant &&
        pawn_attacks(opposite(diagram.turn), *diagram.en_passant).meets(board.men(diagram.turn, Role::pawn))) {
        key ^= polyglot_constants[en_passant_keys + file_of(*diagram.en_passant)];
    }
    return key;
}

void BookBuilder::add(const Position& position, Move move, int weight) {
    if (weight > 0) weights_[polyglot_key(position.diagram())][polyglot_move(move)] += weight;
}

std::size_t BookBuilder::write(Sink& sink) const {
    constexpr std::uint64_t heaviest = 0xffff;
    std::size_t count = 0;
    for (const auto& [key, weights] : weights_) {
        std::vector<std::pair<std::uint16_t, std::uint64_t>> moves{weights.begin(), weights.end()};
        std::ranges::stable_sort(moves, std::greater{}, [](const auto& entry) { return entry.second; });
        const std::uint64_t top = std::max(moves.front().second, heaviest);
        for (const auto& [move, weight] : moves) {
            StoredRow row{};
            row.key = key;
            row.move = move;
            row.weight = static_cast<std::uint16_t>(std::max<std::uint64_t>(1, weight * heaviest / top));
            sink.write({reinterpret_cast<const char*>(&row), sizeof row});
            ++count;
        }
    }
    return count;
}

PolyglotBook::PolyglotBook(std::shared_ptr<std::istream> stream, std::uint64_t bytes)
    : stream_(std::move(stream)), rows_(bytes / sizeof(StoredRow)) {}

PolyglotBook::PolyglotBook(const std::string& bytes)
    : PolyglotBook(std::make_shared<std::istringstream>(bytes), bytes.size()) {}

Result<PolyglotBook> PolyglotBook::open(std::shared_ptr<std::istream> stream, const fs::path& path) {
    const auto bytes = static_cast<std::uint64_t>(std::streamoff{stream->seekg(0, std::ios::end).tellg()});
    if (bytes == 0 || bytes % sizeof(StoredRow) != 0) {
        return fail(say::book_has_wrong_size(echo_path(path)));
    }
    PolyglotBook book{std::move(stream), bytes};
    const std::uint64_t stride = book.rows_ / 256 + 1;
    for (std::uint64_t index = stride; index < book.rows_; index += stride) {
        if (book.row(index - stride).key > book.row(index).key) return fail(say::book_not_sorted(echo_path(path)));
    }
    return book;
}

PolyglotBook::Row PolyglotBook::row(std::uint64_t index) const {
    StoredRow stored{};
    stream_->clear();
    stream_->seekg(static_cast<std::streamoff>(index * sizeof stored));
    stream_->read(reinterpret_cast<char*>(&stored), sizeof stored);
    return {stored.key.value(), stored.move.value(), stored.weight.value()};
}

std::vector<BookMove> PolyglotBook::moves(const Position& position) const {
    const std::uint64_t key = polyglot_key(position.diagram());
    std::uint64_t first = 0;
    for (std::uint64_t end = rows_; first < end;) {
        const std::uint64_t middle = first + (end - first) / 2;
        if (row(middle).key < key) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }

    std::vector<BookMove> found;
    const MoveList legal = legal_moves(position);
    for (std::uint64_t index = first; index < std::min(rows_, first + max_moves); ++index) {
        const Row entry = row(index);
        if (entry.key != key) break;
        const Move* move = std::ranges::find(legal, entry.move, polyglot_move);
        if (move != legal.end() && entry.weight > 0) found.push_back({*move, entry.weight});
    }
    return found;
}

}  // namespace korol
