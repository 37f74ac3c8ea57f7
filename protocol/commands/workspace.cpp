#include "protocol/commands/workspace.hpp"

#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/reasons.hpp"

namespace korol {

void Workspace::set(const Diagram& diagram) {
    if (const auto position = Position::from(diagram)) return set(*position);
    leave();
    now_.board = diagram;
}

void Workspace::set(const Position& position, Activity activity) {
    leave();
    now_.board.emplace<Game>(position);
    now_.activity = std::move(activity);
}

void Workspace::set(Game game, std::shared_ptr<const Record> source, Activity activity) {
    leave();
    now_.board = std::move(game);
    now_.source = std::move(source);
    now_.activity = std::move(activity);
}

void Workspace::go_on_with(Game game, const Sparring* sparring) {
    set(std::move(game), now_.source, sparring != nullptr ? Activity{*sparring} : Activity{});
}

void Workspace::invalidate() {
    leave();
    now_.board = Unset{};
}

bool Workspace::undo() {
    if (past_.empty()) return false;
    now_ = std::move(past_.back());
    past_.pop_back();
    return true;
}

void Workspace::turn_to(Screen screen) {
    swap_with(shelves_[screen_]);
    swap_with(shelves_[screen_ = screen]);
}

void Workspace::swap_with(Shelf& shelf) {
    std::swap(now_, shelf.now);
    std::swap(past_, shelf.past);
    std::swap(review_, shelf.review);
    std::swap(series, shelf.series);
    std::swap(file, shelf.file);
    std::swap(view, shelf.view);
}

Failure Workspace::require(Grade grade) const {
    if (grade == Grade::nothing || std::holds_alternative<Game>(now_.board)) return std::nullopt;
    if (std::holds_alternative<Unset>(now_.board)) {
        return fail(say::no_position, Cause::no_position);
    }
    if (grade == Grade::diagram) return std::nullopt;
    return fail(say::not_playable(why_unplayable(diagram())), Cause::unplayable);
}

const Diagram& Workspace::diagram() const {
    return std::holds_alternative<Game>(now_.board) ? position().diagram() : std::get<Diagram>(now_.board);
}

OpenQuestion* Workspace::question() const {
    const auto* open = std::get_if<std::shared_ptr<OpenQuestion>>(&now_.activity);
    return open == nullptr ? nullptr : open->get();
}

const Sparring* Workspace::any_sparring() const {
    return question() != nullptr && question()->paused ? &*question()->paused : sparring();
}

const review::Review* Workspace::review() const {
    const Game* present = std::get_if<Game>(&now_.board);
    return review_ && present != nullptr && review_->game.is_same_game(*present) ? &*review_ : nullptr;
}

void Workspace::resume(Notes& notes) {
    const Profile& profile = memory.recall(notes);
    elo = profile.elo;
    if (!profile.unfinished) return;
    const auto& [unfinished, person, seed] = *profile.unfinished;
    set(unfinished, nullptr, Sparring{person, seed});
    view = person;
    kept_ = game_state();
}

void Workspace::start_over_with(const Profile& other, Notes& notes) {
    memory.change([&](Profile& profile) { profile = other; }, notes);
    const Screen shown = screen_;
    for (const Screen screen : {Screen::learn, Screen::play}) {
        turn_to(screen);
        set(Position::start());
        series = {};
    }
    resume(notes);
    turn_to(shown);
}

void Workspace::keep_game(Notes& notes) {
    if (sparring() == nullptr || !game().is_at_end() || std::exchange(kept_, game_state()) == game_state()) return;
    const bool is_over = sparring()->has_resigned || game().termination();
    memory.change([&](Profile& profile) { profile.keep({game(), sparring()->person, sparring()->seed}, is_over); },
                  notes);
}

Workspace::GameState Workspace::game_state() const {
    return {sparring()->seed, sparring()->person, game().ply(), position().key(), sparring()->has_resigned};
}

void Workspace::leave() {
    if (undo_depth_ > 0 && !std::holds_alternative<Unset>(now_.board)) {
        if (past_.size() == undo_depth_) past_.pop_front();
        past_.push_back(now_);
    }
    now_.activity = {};
    now_.source = nullptr;
    now_.hints = 0;
}

}  // namespace korol
