#include "protocol/commands/workspace.hpp"

#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/reasons.hpp"

namespace korol {

void Workspace::set(const Diagram& diagram) {
    remember();
    if (const auto position = Position::from(diagram)) {
        current_.emplace<Game>(*position);
    } else {
        current_ = diagram;
    }
}

void Workspace::set(Game game, Activity activity) {
    remember();
    current_ = std::move(game);
    activity_ = std::move(activity);
}

void Workspace::invalidate() {
    remember();
    current_ = Unset{};
}

bool Workspace::undo() {
    if (past_.empty()) return false;
    std::tie(current_, activity_) = std::move(past_.back());
    past_.pop_back();
    return true;
}

Failure Workspace::require(Grade grade) const {
    if (grade == Grade::nothing || std::holds_alternative<Game>(current_)) return std::nullopt;
    if (std::holds_alternative<Unset>(current_)) {
        return fail(say::no_position);
    }
    if (grade == Grade::diagram) return std::nullopt;
    return fail(say::not_playable(why_unplayable(diagram())));
}

const Diagram& Workspace::diagram() const {
    return std::holds_alternative<Game>(current_) ? position().diagram() : std::get<Diagram>(current_);
}

OpenQuestion* Workspace::question() const {
    const auto* open = std::get_if<std::shared_ptr<OpenQuestion>>(&activity_);
    return open == nullptr ? nullptr : open->get();
}

void Workspace::remember() {
    if (undo_depth_ > 0 && !std::holds_alternative<Unset>(current_)) {
        if (past_.size() == undo_depth_) past_.pop_front();
        past_.emplace_back(current_, activity_);
    }
    if (!std::holds_alternative<std::monostate>(activity_)) activity_ = {};
}

}  // namespace korol
