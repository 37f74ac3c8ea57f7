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

void Workspace::set(Game game) {
    remember();
    current_ = std::move(game);
}

void Workspace::invalidate() {
    remember();
    current_ = Unset{};
}

bool Workspace::undo() {
    if (past_.empty()) return false;
    current_ = std::move(past_.back());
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

void Workspace::remember() {
    if (undo_depth_ == 0 || std::holds_alternative<Unset>(current_)) return;
    if (past_.size() == undo_depth_) past_.pop_front();
    past_.push_back(current_);
}

}  // namespace korol
