#include "protocol/language/touch.hpp"

#include <algorithm>
#include <optional>

#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/touch.hpp"

namespace korol {
namespace {

struct Rewording {
    template <class... Parameters>
    constexpr Rewording(const Phrase<Parameters...>& usual, const Phrase<Parameters...>& instead)
        : typed(&usual), touched(&instead) {}
    constexpr Rewording(const AnyPhrase& left_out) : typed(&left_out) {}

    const AnyPhrase* typed;
    const AnyPhrase* touched = nullptr;
};

constexpr auto rewordings = std::to_array<Rewording>({
    {say::after_the_game},
    {say::after_the_review},
    {say::ask_to_solve},
    {say::compressed, say::touch_compressed},
    {say::binary_file, say::touch_binary_file},
    {say::course_is_over, say::touch_course_is_over},
    {say::course_is_over_but, say::touch_course_is_over_but},
    {say::course_passed, say::touch_course_passed},
    {say::course_passed_but_five, say::touch_course_passed_but_five},
    {say::course_progress},
    {say::ending_is_lost_from_cache, say::touch_lost_from_cache},
    {say::exercise_is_over, say::touch_exercise_is_over},
    {say::fen_is},
    {say::game_is_over, say::touch_game_is_over},
    {say::give_castling_right, say::touch_give_castling_right},
    {say::hint_again},
    {say::hint_comes_back, say::touch_hint_comes_back},
    {say::how_to_browse},
    {say::how_to_step},
    {say::is_impossible, say::touch_is_impossible},
    {say::king_carried},
    {say::korols_turn, say::touch_korols_turn},
    {say::move_is_taken_back, say::touch_move_is_taken_back},
    {say::offer_cached},
    {say::offer_to_solve, say::touch_offer_to_solve},
    {say::outcome_not_solved},
    {say::place_in_game, say::touch_place_in_game},
    {say::quiz_progress},
    {say::repeat_once_more, say::touch_repeat_once_more},
    {say::repeats_are_done, say::touch_repeats_are_done},
    {say::repeats_are_left},
    {say::slip_comes_back, say::touch_slip_comes_back},
    {say::slip_in_ending, say::touch_slip_in_ending},
    {say::topic_can_wait},
    {say::topic_passed, say::touch_topic_passed},
});

std::optional<Message> reworded(const Message& message);

List reworded(std::span<const Argument> arguments) {
    List kept;
    for (const Argument& argument : arguments) {
        if (const auto* list = std::get_if<List>(&argument.value)) {
            kept.emplace_back(reworded(*list));
        } else if (const auto* clause = std::get_if<Message>(&argument.value); clause == nullptr) {
            kept.push_back(argument);
        } else if (const auto rest = reworded(*clause)) {
            kept.emplace_back(*rest);
        }
    }
    return kept;
}

/// Nothing if it is left out. So is a sentence that has lost a clause, unless that was only its advice.
std::optional<Message> reworded(const Message& message) {
    const auto row = std::ranges::find(rewordings, &message.phrase(), &Rewording::typed);
    const AnyPhrase* phrase = row != rewordings.end() ? row->touched : &message.phrase();
    if (phrase == nullptr) return std::nullopt;
    List arguments = reworded(message.arguments());
    if (arguments.size() == message.arguments().size()) return Message{*phrase, std::move(arguments)};
    return message.is(say::with_advice) ? reworded(std::get<Message>(message.arguments().front().value)) : std::nullopt;
}

}  // namespace

Messages for_touch(const Messages& messages) {
    Messages kept;
    for (const Message& message : messages) {
        if (auto rest = reworded(message)) kept.push_back(std::move(*rest));
    }
    return kept;
}

}  // namespace korol
