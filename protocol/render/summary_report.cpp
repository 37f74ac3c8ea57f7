#include "protocol/render/summary_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::array by_importance{Role::king, Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn};

std::string material_letters(const Army& army) {
    std::string letters;
    for (const Role role : by_importance) letters.append(army.men[role], letter(role));
    return letters;
}

std::string army_sentence(Color side, const Army& army) {
    std::vector<std::string> men;
    for (const Role role : by_importance) {
        if (army.men[role] > 0) men.push_back(counted(army.men[role], name(role)));
    }
    if (men.empty()) return fmt::format("{} has no men.", proper_name(side));
    return fmt::format("{} has {}, worth {}, and attacks {}.", proper_name(side), enumerate(men),
                       counted(army.points, "point"), counted(army.controls, "square"));
}

}  // namespace

std::string to_result(const Summary& summary) {
    std::string text = fmt::format("turn {} status {}", name(summary.turn), status_names[summary.status]);
    for (const Color side : colors) {
        const Army& army = summary.armies[side];
        const std::string letters = material_letters(army);
        text += fmt::format(" {} {} points {} controls {}", name(side), letters.empty() ? "none" : letters, army.points,
                            army.controls);
    }
    return text;
}

std::string to_json(const Summary& summary) {
    nlohmann::ordered_json json{{"turn", name(summary.turn)}, {"status", status_names[summary.status]}};
    for (const Color side : colors) {
        const Army& army = summary.armies[side];
        json[name(side)] = {{"material", material_letters(army)}, {"points", army.points}, {"controls", army.controls}};
    }
    return json.dump();
}

std::vector<std::string> explain(const Diagram& diagram, const Summary& summary) {
    const int lead = summary.armies[Color::white].points - summary.armies[Color::black].points;
    return {state_sentence(diagram), army_sentence(Color::white, summary.armies[Color::white]),
            army_sentence(Color::black, summary.armies[Color::black]),
            lead == 0 ? "Material is level."
                      : fmt::format("{} is {} ahead.", proper_name(lead > 0 ? Color::white : Color::black),
                                    counted(std::abs(lead), "point"))};
}

std::string state_sentence(const Diagram& diagram) {
    const std::string_view side = proper_name(diagram.turn);
    const auto position = Position::from(diagram);
    if (!position)
        return fmt::format("{} to move, but the position is not playable: {}.", side,
                           describe(position.error(), diagram));

    const std::string checkers = men_phrase(diagram.board, position->checkers());
    switch (status_of(*position, diagram.turn)) {
        case Status::mate: return fmt::format("{} is checkmated by {}.", side, checkers);
        case Status::stalemate: return fmt::format("{} is to move, but cannot: stalemate.", side);
        case Status::normal: return fmt::format("{} to move.", side);
        default: return fmt::format("{} to move, in check from {}.", side, checkers);
    }
}

}  // namespace korol
