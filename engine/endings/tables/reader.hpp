#pragma once

#include <unordered_map>

#include "engine/base/checkpoint.hpp"
#include "engine/endings/tables/table.hpp"

namespace korol::endings {

class Tables;

/// Looks up set-ups in the tables that are solved, for one thread. It holds on to each table that it has read.
class Reader {
public:
    /// It asks `may_read` before each page that has to come from the cache.
    explicit Reader(Tables& tables, Checkpoint may_read = no_checkpoint)
        : tables_(&tables), may_read_(std::move(may_read)) {}
    // A copy would point into the views of the original.
    Reader(Reader&&) = default;
    Reader& operator=(Reader&&) = default;

    /// The table of one arrangement, as its set-ups see it.
    class View {
    public:
        /// What turns the set-up into the one that the table holds.
        [[nodiscard]] Symmetry symmetry(const Setup& setup) const {
            return is_symmetric_ ? Symmetry::into_triangle(setup.king) : Symmetry{arranging_.mirrors_files};
        }

    private:
        friend Reader;

        Arranging arranging_;
        Metric metric_{};
        bool is_symmetric_ = false;
        /// White has no men, and so no table.
        bool is_bare_ = false;
        std::shared_ptr<Table> table_;
    };

    /// It stays valid until the reader forgets something.
    const View& view(const Setup& setup, Metric metric) {
        const TableId asked{setup.arrangement(), metric};
        const auto*& recent = recent_[Hash{}(asked) % recent_.size()];
        if (recent == nullptr || recent->first != asked) recent = &find_view(asked);
        return recent->second;
    }
    /// Requires that White has men. It is as the table holds it: the set-up and Black's king are both turned by the
    /// view's symmetry.
    const Distances& row(const View& view, const Setup& setup, Symmetry symmetry) {
        if (!view.table_) return miss(view);
        const std::size_t row = view.table_->layout().row_of(symmetry(setup.king), [&](std::size_t piece) {
            return symmetry(setup.men()[view.arranging_.order[piece]].square);
        });
        const Distances* known = view.table_->row(row);
        if (known == nullptr) return load(view, row);
        // A solver goes through the squares in order, and would wait for memory at each row.
        const int ahead = (index(symmetry(Square::b1)) - index(symmetry(Square::a1))) * (view.is_symmetric_ ? 1 : 4);
        __builtin_prefetch(known - row % 64 + (row + ahead) % 64);
        return *known;
    }

    [[nodiscard]] bool has(const Setup& setup) { return !setup.white_has_men() || view(setup, Metric::mate).table_; }
    /// With White to move.
    Distances wins(const Setup& setup, Metric metric);
    std::uint8_t win(const View& view, const Setup& setup, Square black_king) {
        if (view.is_bare_)
            return setup.legal_squares(Color::white).contains(black_king) ? Distances::never : Distances::none;
        const Symmetry symmetry = view.symmetry(setup);
        return row(view, setup, symmetry)[symmetry(black_king)];
    }

    /// A table that it could not read. No answer since the last call is valid then.
    std::optional<TableId> take_missing() { return std::exchange(missing_, std::nullopt); }
    [[nodiscard]] bool has_missed() const { return missing_.has_value(); }
    [[nodiscard]] bool may_read() const { return may_read_(); }
    /// For when that table and others have been solved, so that they are found.
    void forget(const TableId& missed);
    /// So that the owner can free the tables.
    void let_go();
    /// Does that if the owner has given up any. It is for between look-ups.
    void heed_owner();

private:
    struct Hash {
        std::size_t operator()(const TableId& id) const noexcept {
            const auto [low, high] = id.model.bits();
            return (low + high * 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9 >> 48;
        }
    };

    using Views = std::unordered_map<TableId, View, Hash>;

    const Views::value_type& find_view(const TableId& asked);
    const Distances& load(const View& view, std::size_t row);
    const Distances& miss(const View& view);

    Tables* tables_;
    Checkpoint may_read_;
    std::uint64_t generation_ = 0;
    /// By the arrangement as it was asked for.
    Views views_;
    std::array<const Views::value_type*, 64> recent_{};
    std::optional<TableId> missing_;
};

}  // namespace korol::endings
