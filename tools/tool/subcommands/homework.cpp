#include "tools/tool/subcommands/homework.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "protocol/language/phrases/course.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

/// Its letters and digits in lower case, with hyphens between the words.
std::string file_word(std::string_view name) {
    constexpr std::size_t longest = 40;
    std::string word;
    for (const char32_t c : folded(name).substr(0, longest)) {
        const bool is_plain =
            c < 0x80 ? is_letter(static_cast<char>(c)) || is_digit(static_cast<char>(c)) : c >= 0xc0 && c < 0x2000;
        word += is_plain || c >= 0x3040 ? to_utf8(c) : " ";
    }
    return fmt::to_string(fmt::join(split_words(word), "-"));
}

/// The lower, the better: a mistake whose reason can be shown, and then the worst.
std::pair<bool, int> priority_of(const Exercise& exercise) {
    const auto kind = named(kind_names, known_value(exercise.fields, {"kind"}));
    const auto grade = named(grade_names, known_value(exercise.fields, {"grade"}));
    return {kind == review::Kind::other, -static_cast<int>(grade.value_or(review::Grade::blunder))};
}

}  // namespace

std::vector<Homework> share_out(std::span<const Exercise> exercises, std::size_t most, Diagnostics& diagnostics) {
    std::map<std::u32string, Homework> by_player;
    for (const Exercise& exercise : exercises) {
        const std::string player = Record{.fields = exercise.fields}.player(exercise.position.turn());
        if (player.empty()) {
            diagnostics.refuse(exercise.origin.file, exercise.origin.line, say::exercise_without_player);
        } else {
            by_player.try_emplace(folded(player), Homework{player, ""}).first->second.exercises.push_back(exercise);
        }
    }
    std::vector<Homework> all;
    std::set<std::string> suffixes;
    for (auto& [key, homework] : by_player) {
        homework.suffix = '-' + file_word(homework.player);
        for (int number = 2; !suffixes.insert(homework.suffix).second; ++number)
            homework.suffix = fmt::format("-{}-{}", file_word(homework.player), number);
        std::vector<Exercise>& own = homework.exercises;
        std::ranges::stable_sort(own, {}, [](const Exercise& exercise) { return priority_of(exercise); });
        own.erase(own.begin() + static_cast<std::ptrdiff_t>(std::min(most, own.size())), own.end());
        all.push_back(std::move(homework));
    }
    return all;
}

}  // namespace korol::tool
