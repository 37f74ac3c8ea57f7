#pragma once

#include <array>

#include "protocol/commands/arguments.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/language/phrases/screens.hpp"

/// Every argument that a command takes. The table lists them, and the command asks for them, by these handles.
namespace korol::arg {

using Type = Parameter::Type;

/// It follows its keyword, which is its name unless it has one of its own.
template <Type Kind>
constexpr Handle<Kind> keyed(std::string_view name, std::string_view placeholder, const Phrase<>& help,
                             std::string_view keyword = {}) {
    return {{name, Kind, keyword.empty() ? name : keyword, placeholder, help}};
}

constexpr Handle<Type::flag> flag(std::string_view name, const Phrase<>& help) {
    return keyed<Type::flag>(name, "", help);
}

/// It is known by its form.
template <Type Kind>
constexpr Handle<Kind> bare(std::string_view name, std::string_view placeholder, const Phrase<>& help) {
    return {{name, Kind, "", placeholder, help}};
}

template <Type Kind>
constexpr Handle<Kind> or_bare(Handle<Kind> handle) {
    handle.may_drop_keyword = true;
    return handle;
}

template <Type Kind>
constexpr Handle<Kind> required(std::string_view name, std::string_view placeholder, const Phrase<>& help) {
    return {{name, Kind, "", placeholder, help, true}};
}

// The form of an answer, which every command takes and none sees
inline constexpr auto explain = flag("explain", say::help_explain);
inline constexpr auto json = flag("json", say::help_json);

template <const auto&... Each>
inline constexpr std::array<const Parameter*, sizeof...(Each)> list{&Each...};
template <const auto&... Each>
inline constexpr Parameters takes = list<Each..., explain, json>;

// Analysis
inline constexpr auto mover = bare<Type::side>("side", "white|black", say::help_as_if_to_move);
inline constexpr auto moves_from = bare<Type::square>("of", "SQUARE", say::help_moves_of);
inline constexpr auto outcomes = flag("outcome", say::help_move_outcomes);
inline constexpr auto attacker = bare<Type::side>("side", "white|black", say::help_attacks_side);
inline constexpr auto attacks_from = or_bare(keyed<Type::square>("of", "SQUARE", say::help_attacks_from, "from"));
inline constexpr auto attacks_to = keyed<Type::square>("on", "SQUARE", say::help_attacks_to, "to");
inline constexpr auto line = bare<Type::words>("line", "MOVE...", say::help_motifs_line);
inline constexpr auto proof = flag("proof", say::help_proof);
inline constexpr auto effort = keyed<Type::number>("effort", "N", say::help_effort);

// The query, and random positions
inline constexpr auto material = keyed<Type::word>("material", "KRPvKR", say::help_material);
inline constexpr auto pattern = keyed<Type::word>("pattern", "TERMS", say::help_pattern);
inline constexpr auto wanted_position = keyed<Type::word>("position", "FEN", say::help_wanted_position);
inline constexpr auto wanted_line = keyed<Type::word>("line", "MOVES", say::help_wanted_line);
inline constexpr auto next_moves = keyed<Type::word>("moves", "MOVES", say::help_next_moves);
inline constexpr auto either_side = flag("either-side", say::help_either_side);
inline constexpr auto men = keyed<Type::range>("men", "A[-B]", say::help_men);
inline constexpr auto to_move = keyed<Type::side>("turn", "white|black", say::help_side_to_move);
inline constexpr auto status = keyed<Type::word>("status", "S", say::help_status);
inline constexpr auto king_moves = keyed<Type::range>("kingmoves", "A[-B]", say::help_king_move_count);
inline constexpr auto result = keyed<Type::word>("outcome", "win|draw|loss", say::help_wanted_outcome);
inline constexpr auto mate = keyed<Type::range>("mate", "A[-B]", say::help_mate);
inline constexpr auto motif = keyed<Type::word>("motif", "NAME[,NAME]", say::help_motif);
inline constexpr auto with = keyed<Type::word>("with", "FEATURE[,FEATURE]", say::help_with);
inline constexpr auto without = keyed<Type::word>("without", "FEATURE[,FEATURE]", say::help_without);
inline constexpr auto seed = keyed<Type::number>("seed", "N", say::help_seed);
inline constexpr auto natural = flag("natural", say::help_natural);
inline constexpr auto promoted = flag("promoted", say::help_promoted);
inline constexpr auto quick = flag("quick", say::help_quick);
/// What `read_query` reads, for finding positions.
inline constexpr Parameters query = list<wanted_position, wanted_line, pattern, next_moves, material, either_side, men,
                                         to_move, status, king_moves, result, mate, motif, with, without>;

// Setting up, and files
inline constexpr auto new_men = required<Type::words>("men", "PIECE...", say::help_put_men);
inline constexpr auto squares = required<Type::words>("squares", "SQUARE...", say::help_remove_squares);
inline constexpr auto drag_from = required<Type::square>("from", "FROM", say::help_drag_from);
inline constexpr auto drag_to = required<Type::square>("to", "TO", say::help_drag_to);
inline constexpr auto new_turn = required<Type::side>("side", "white|black", say::help_side_to_move);
inline constexpr auto rights = required<Type::word>("rights", "KQkq|-", say::help_rights);
inline constexpr auto file = required<Type::file>("file", "FILE", say::help_file);
inline constexpr auto title = keyed<Type::text>("title", "TEXT", say::help_title);
inline constexpr auto record = bare<Type::number>("index", "N", say::help_index);

// Lessons and games
inline constexpr auto topic = bare<Type::topic>("topic", "TOPIC", say::help_topic);
inline constexpr auto source = keyed<Type::file>("file", "FILE", say::help_quiz_from, "from");
inline constexpr auto words = required<Type::words>("answer", "WORD...", say::help_answer_words);
inline constexpr auto patient = flag("again", say::help_answer_again);
inline constexpr auto one_move = required<Type::word>("move", "MOVE", say::help_move_text);
inline constexpr auto place = required<Type::word>("ply", "N|start|end|+N|-N", say::help_place);
inline constexpr auto own_side = bare<Type::side>("side", "white|black", say::help_play_side);
inline constexpr auto reviewed_side = bare<Type::side>("side", "white|black", say::help_review_side);
inline constexpr auto elo = keyed<Type::word>("elo", "N", say::help_play_elo);
inline constexpr auto retried_ply = keyed<Type::number>("ply", "N", say::help_retry_ply);

// The board in the browser
inline constexpr auto shown_file = bare<Type::file>("file", "FILE", say::help_file);
inline constexpr auto screen = required<Type::word>("screen", "NAME", say::help_for_page);
inline constexpr auto carry = flag("carry", say::help_for_page);
inline constexpr auto tapped = required<Type::square>("square", "SQUARE", say::help_for_page);
inline constexpr auto variation = required<Type::number>("variation", "N", say::help_for_page);
inline constexpr auto offset = required<Type::number>("offset", "N", say::help_for_page);
inline constexpr auto bytes = bare<Type::word>("bytes", "TEXT", say::help_for_page);
inline constexpr auto upload_name = required<Type::text>("name", "NAME", say::help_for_page);
inline constexpr auto format = required<Type::word>("format", "NAME", say::help_for_page);
inline constexpr auto topic_list = required<Type::word>("topics", "NAME", say::help_for_page);
inline constexpr auto lesson_size = keyed<Type::number>("count", "N", say::help_for_page);
inline constexpr auto fingerprint = keyed<Type::number>("fingerprint", "N", say::help_for_page);
inline constexpr auto asked = keyed<Type::number>("asked", "N", say::help_for_page);
inline constexpr auto right = keyed<Type::number>("right", "N", say::help_for_page);
/// Its number is how many of the topic the profile had counted.
inline constexpr auto in_course = keyed<Type::number>("course", "N", say::help_for_page);
inline constexpr auto opening = flag("opening", say::help_for_page);
inline constexpr auto deeds = keyed<Type::text>("after", "TEXT", say::help_for_page);

}  // namespace korol::arg
