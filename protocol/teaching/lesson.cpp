#include "protocol/teaching/lesson.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>
#include <set>

#include "protocol/notation/fen.hpp"

namespace korol {

std::size_t share_of(std::size_t count, const Topics& topics, std::size_t place) {
    return (count + topics.size() - 1 - place) / topics.size();
}

void append_by_men(std::vector<Exercise>& lesson, std::vector<Exercise> more) {
    std::ranges::stable_sort(more, {},
                             [](const Exercise& exercise) { return exercise.position.board().occupied().size(); });
    std::ranges::move(more, std::back_inserter(lesson));
}

std::optional<std::vector<Exercise>> compose_lesson(const Topics& topics, const Query& query, std::uint64_t seed,
                                                    std::size_t count, endings::Prober& prober,
                                                    const LessonWatch& watch) {
    constexpr int most_repeats = 30;
    std::vector<Exercise> lesson;
    for (std::size_t place = 0; place < topics.size(); ++place) {
        std::vector<Exercise> made;
        std::set<Key> seen;
        for (int index = 0, repeats = 0; made.size() < share_of(count, topics, place) && repeats < most_repeats;
             ++index) {
            auto exercise = compose_exercise(*topics[place], query, seed, index, prober);
            if (!exercise) return std::nullopt;
            repeats = seen.insert(exercise->position.key()).second ? 0 : repeats + 1;
            if (repeats == 0) made.push_back(std::move(*exercise));
            if (!watch(lesson.size() + made.size())) return std::nullopt;
        }
        append_by_men(lesson, std::move(made));
    }
    return lesson;
}

std::uint32_t fingerprint_of(std::span<const Exercise> lesson) {
    boost::crc_32_type sum;
    for (const Exercise& exercise : lesson) {
        const std::string line = fmt::format("{} {}\n", to_fen(exercise.position.diagram()), exercise.asks());
        sum.process_bytes(line.data(), line.size());
    }
    return sum.checksum();
}

}  // namespace korol
