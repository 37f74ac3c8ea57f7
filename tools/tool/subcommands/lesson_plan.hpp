#pragma once

#include "engine/endings/prober.hpp"
#include "protocol/teaching/exercise.hpp"
#include "tools/tool/finding/field_filter.hpp"

namespace korol::tool {

/// A sheet or a page has no opponent to play an ending out.
enum class Medium : std::uint8_t { handout, file };

/// Which exercises a call of `lesson` asks for.
class LessonPlan {
public:
    LessonPlan(const Invocation& call, Medium medium);

    /// From the inputs, or else composed. It reports if there are too few.
    [[nodiscard]] std::vector<Exercise> gather() const;
    /// Of the lesson, or with `--per-player` of each.
    [[nodiscard]] std::size_t count() const { return count_; }

private:
    [[nodiscard]] std::vector<Exercise> compose(endings::Prober& prober) const;
    [[nodiscard]] std::vector<Exercise> collect(endings::Prober& prober) const;
    /// It reports what is wrong with one from a file.
    [[nodiscard]] bool passes_review(const Exercise& exercise, endings::Prober& prober) const;
    [[nodiscard]] std::uint64_t seed() const;

    const Invocation& call_;
    Medium medium_;
    Query query_;
    std::deque<FieldFilter> filters_;
    Topics topics_;
    std::size_t count_;
};

}  // namespace korol::tool
