#include "protocol/teaching/picker.hpp"

#include <set>

#include "engine/base/rng.hpp"
#include "engine/chess/movegen.hpp"

namespace korol {
namespace {

/// Positions a move or two apart mostly agree in this: the men in question, and where the king may go.
std::uint64_t look_of(const Position& position, SquareSet subjects) {
    SquareSet targets;
    for (const Move move : legal_moves(position, own_king(position))) targets |= move.to();
    return scramble(subjects.bits()) ^ targets.bits();
}

}  // namespace

Picker::Picker(const Topic& topic, std::size_t most, std::uint64_t seed, endings::Prober& prober)
    : topic_(topic), most_(most), seed_(seed), prober_(prober), shelves_(topic.models.size() + topic.scope.size()) {}

SquareSet Picker::subjects_in(const Position& position, const Case& kind) {
    return Matcher{kind.query, prober_}.matches(position) ? topic_.subjects(position, kind, prober_) : SquareSet{};
}

void Picker::add_fits(const Place& place, std::vector<Fit>& fits) {
    const Position& position = place.position;
    const auto in_scope =
        std::ranges::find_if(topic_.scope, [&](const Case& kind) { return subjects_in(position, kind).any(); });
    if (in_scope == topic_.scope.end()) return;

    const std::uint64_t men = position.board().occupied().size();
    const auto add = [&](std::size_t shelf, SquareSet about) {
        const std::uint64_t chance = Rng{seed_ + shelf, position.key()}.next() >> 24;
        fits.push_back({chance * men * men * men, &place, shelf, about});
    };
    const std::size_t before = fits.size();
    for (std::size_t model = 0; model < topic_.models.size(); ++model) {
        if (const SquareSet about = subjects_in(position, topic_.models[model]); about.any()) add(model, about);
    }
    if (fits.size() == before)
        add(topic_.models.size() + (in_scope - topic_.scope.begin()), topic_.subjects(position, *in_scope, prober_));
}

void Picker::offer(std::span<const Place> places, const std::vector<Field>& fields, const std::string& source) {
    std::vector<Fit> fits;
    for (const Place& place : places) add_fits(place, fits);
    std::ranges::stable_sort(fits, {}, &Fit::lot);

    std::vector<std::size_t> taken(shelves_.size());
    std::map<std::uint64_t, std::size_t> looks;
    for (const Fit& fit : fits) {
        Shelf& shelf = shelves_[fit.shelf];
        const Position& position = fit.place->position;
        const Rank rank{looks[look_of(position, fit.subjects) + fit.shelf]++, taken[fit.shelf]++, fit.lot};
        if (shelf.size() == most_ && !(rank < shelf.rbegin()->first)) continue;
        if (std::ranges::any_of(shelf, [&](const auto& kept) { return kept.second.position.key() == position.key(); }))
            continue;

        Record record{position.diagram(), fields};
        if (fit.place->ply) record.set({"ply", std::to_string(*fit.place->ply)});
        if (record.find("source") == nullptr) record.fields.push_back({"source", source});
        shelf.emplace(rank, Exercise{&topic_, &prober_.tables(), position, Rng{fit.lot}.pick(fit.subjects),
                                     std::move(record.fields)});
        if (shelf.size() > most_) shelf.erase(std::prev(shelf.end()));
    }
}

std::vector<Exercise> Picker::picked(std::size_t count, std::span<const Exercise> lesson) const {
    std::set<Key> used;
    for (const Exercise& exercise : lesson) used.insert(exercise.position.key());
    // A model's first comes before any second, and all else after the models. Within a round the order is by chance.
    std::multimap<std::tuple<bool, bool, std::size_t, std::uint64_t>, const Exercise*> order;
    Rng rng{seed_};
    for (const Shelf& shelf : shelves_) {
        std::size_t round = &shelf - shelves_.data() < std::ssize(topic_.models) ? 0 : most_;
        for (const auto& [rank, exercise] : shelf)
            order.emplace(std::tuple{used.contains(exercise.position.key()), rank.lookalikes > 0, round++, rng.next()},
                          &exercise);
    }
    std::vector<Exercise> exercises;
    std::set<Key> seen;
    for (const auto& [turn, exercise] : order) {
        if (exercises.size() < count && seen.insert(exercise->position.key()).second) exercises.push_back(*exercise);
    }
    return exercises;
}

}  // namespace korol
