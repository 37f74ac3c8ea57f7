#include "engine/endings/tables/reader.hpp"

#include "engine/endings/tables/tables.hpp"

namespace korol::endings {

const Reader::Views::value_type& Reader::find_view(const TableId& asked) {
    if (const auto known = views_.find(asked); known != views_.end()) return *known;

    View view;
    view.arranging_ = Arranging::of(asked.model);
    view.metric_ = asked.metric;
    view.is_bare_ = !asked.model.white_has_men();
    if (!view.is_bare_) {
        view.is_symmetric_ = Layout{asked.model}.is_symmetric();
        view.table_ = tables_->find({view.arranging_.model, asked.metric});
    }
    return *views_.emplace(asked, std::move(view)).first;
}

Distances Reader::wins(const Setup& setup, Metric metric) {
    const View& table = view(setup, metric);
    if (table.is_bare_) return Distances{Distances::never}.only_on(setup.legal_squares(Color::white));
    const Symmetry symmetry = table.symmetry(setup);
    return row(table, setup, symmetry).image(symmetry.inverse());
}

void Reader::let_go() {
    recent_ = {};
    views_.clear();
}

void Reader::heed_owner() {
    if (const std::uint64_t now = tables_->generation(); std::exchange(generation_, now) != now) let_go();
}

void Reader::forget(const TableId& missed) {
    recent_ = {};
    std::erase_if(views_,
                  [&](const auto& entry) { return !entry.second.table_ || entry.second.table_->id() == missed; });
}

const Distances& Reader::load(const View& view, std::size_t row) {
    if (missing_ || !may_read_() || !tables_->load(view.table_, row / rows_a_page)) return miss(view);
    return *view.table_->row(row);
}

const Distances& Reader::miss(const View& view) {
    static const Distances unknown{Distances::never};
    if (!missing_) missing_ = TableId{view.arranging_.model, view.metric_};
    return unknown;
}

}  // namespace korol::endings
