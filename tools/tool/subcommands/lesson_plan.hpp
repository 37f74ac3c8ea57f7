#pragma once

#include "engine/endings/prober.hpp"
#include "protocol/teaching/exercise.hpp"
#include "tools/tool/call/invocation.hpp"

namespace korol::tool {

/// Which exercises a call of `lesson` asks for.
class LessonPlan {
public:
    explicit LessonPlan(const Invocation& call);

    /// From the inputs, or else composed. It reports if there are too few.
    [[nodiscard]] std::vector<Exercise> gather() const;

private:
    [[nodiscard]] std::vector<Exercise> compose(endings::Prober& prober) const;
    [[nodiscard]] std::vector<Exercise> collect(endings::Prober& prober) const;
    [[nodiscard]] std::uint64_t seed() const;
    /// Of so many, the part for the topic with this place in the list.
    [[nodiscard]] std::size_t share(std::size_t count, std::size_t topic) const;

    const Invocation& call_;
    Query query_;
    Topics topics_;
    std::size_t count_;
};

}  // namespace korol::tool
