#include "protocol/teaching/picker.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/base/rng.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/streams/path.hpp"
#include "protocol/teaching/tasks/puzzle_task.hpp"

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

    const auto add = [&](std::size_t shelf, SquareSet about) {
        fits.push_back({lot_of(position, shelf), &place, shelf, about});
    };
    const std::size_t before = fits.size();
    for (std::size_t model = 0; model < topic_.models.size(); ++model) {
        if (const SquareSet about = subjects_in(position, topic_.models[model]); about.any()) add(model, about);
    }
    if (fits.size() == before)
        add(topic_.models.size() + (in_scope - topic_.scope.begin()), topic_.subjects(position, *in_scope, prober_));
}

std::uint64_t Picker::lot_of(const Position& position, std::size_t shelf) const {
    const std::uint64_t men = position.board().occupied().size();
    return (Rng{seed_ + shelf, position.key()}.next() >> 24) * men * men * men;
}

std::shared_ptr<const Task> Picker::task_in(const Position& position, std::span<const Move> solution) const {
    if (!topic_.theme || solution.empty()) return topic_.task_in(position, prober_);
    puzzles::Puzzle puzzle = puzzles::Puzzle::of(position, {solution.begin(), solution.end()});
    return puzzle.shows(*topic_.theme) ? task_of(std::move(puzzle), topic_.theme, Author::other) : nullptr;
}

void Picker::offer(std::span<const Place> places, const Source& source) {
    std::vector<Fit> fits;
    for (const Place& place : places) {
        if (topic_.theme && !source.solution.empty()) {
            fits.push_back({lot_of(place.position, 0), &place, 0, own_king(place.position)});
        } else {
            add_fits(place, fits);
        }
    }
    std::ranges::stable_sort(fits, {}, &Fit::lot);

    std::vector<std::size_t> taken(shelves_.size());
    std::map<std::uint64_t, std::size_t> looks;
    for (const Fit& fit : fits) {
        Shelf& shelf = shelves_[fit.shelf];
        const Position& position = fit.place->position;
        std::size_t& lookalikes = looks[look_of(position, fit.subjects) + fit.shelf];
        const Rank rank{lookalikes, taken[fit.shelf], fit.lot};
        const auto is_same = [&](const auto& kept) { return kept.second.position.key() == position.key(); };
        const bool has_room =
            (shelf.size() < most_ || rank < shelf.rbegin()->first) && std::ranges::none_of(shelf, is_same);
        // A task takes a search, so only one that would be kept is looked for. In a large file, few are.
        const auto task = has_room && topic_.needs_task() ? task_in(position, source.solution) : nullptr;
        if (topic_.needs_task() && !task) continue;
        ++lookalikes;
        ++taken[fit.shelf];
        if (!has_room) continue;

        Record record{position.diagram(), source.fields};
        if (fit.place->ply) record.set({"ply", std::to_string(*fit.place->ply)});
        if (record.find("source") == nullptr) {
            const auto& [file, line] = source.origin;
            record.fields.push_back({"source", fmt::format("{}:{}", path_text(to_path(file).filename()), line)});
        }
        // A record's prompt belongs to its solution.
        std::string wording = task && !source.solution.empty() ? known_value(record.fields, {"prompt"}) : "";
        shelf.emplace(rank, Exercise{&topic_, &prober_.tables(), position, Rng{fit.lot}.pick(fit.subjects),
                                     std::move(record.fields), std::move(wording), task, source.origin});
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
