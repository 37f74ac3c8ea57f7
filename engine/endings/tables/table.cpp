#include "engine/endings/tables/table.hpp"

namespace korol::endings {

Table::Table(const TableId& id, std::shared_ptr<const std::vector<PackedPage>> packed)
    : id_(id),
      layout_(id.model),
      packed_(std::move(packed)),
      pages_(pages_of(layout_)),
      bytes_(sizeof(Table) + pages_.size() * sizeof(Slot)) {
    if (packed_)
        for (const PackedPage& page : *packed_) bytes_ += page.size();
}

std::size_t Table::add(std::size_t number, Page page) {
    const Distances* absent = nullptr;
    if (!pages_[number].rows.compare_exchange_strong(absent, page.data())) return 0;
    const std::size_t added = std::span{page}.size_bytes();
    pages_[number].page = std::move(page);
    bytes_ += added;
    return added;
}

/// The rules tell which positions are illegal, so those hold whatever compresses best: a copy of the row before.
PackedPage Table::pack(std::size_t number, Page& page, Cache& cache) const {
    Distances before{Distances::never};
    for (Distances& row : page) before = row = row.filled_from(before);
    return cache.pack(id_, number, std::as_bytes(std::span{page}));
}

std::optional<Page> Table::unpack(std::size_t number, Cache& cache) const {
    Page page = blank_page(number);
    const PackedPage packed = packed_ ? (*packed_)[number] : cache.read(id_, number);
    if (!cache.unpack(id_, number, packed, std::as_writable_bytes(std::span{page}))) return std::nullopt;

    for (std::size_t first = 0; first < page.size(); first += 64) {
        const std::size_t block = (number * rows_a_page + first) / 64;
        const bool is_kept = layout_.kept(block) == block;
        Setup setup = layout_.setup_of(64 * block);
        for (const Square lane : SquareSet::all()) {
            layout_.in_lanes(setup) = lane;
            Distances& row = page[first + index(lane)];
            row = row.only_on(is_kept ? setup.legal_squares(Color::white) : SquareSet{});
        }
    }
    return page;
}

LongestWin Table::longest_win(std::size_t number, std::span<const Distances> page, const LongestWin& known) const {
    Distances longest{Distances::none};
    for (const Distances& row : page) longest = longer(longest, row.wins_only());
    if (longest.up_to(known.plies) == SquareSet::all()) return known;

    LongestWin found = known;
    for (std::size_t row = 0; row < page.size(); ++row) {
        for (const Square king : ~page[row].wins_only().up_to(found.plies)) {
            if (page[row][king] > found.plies)
                found = {page[row][king], layout_.setup_of(number * rows_a_page + row), king};
        }
    }
    return found;
}

}  // namespace korol::endings
