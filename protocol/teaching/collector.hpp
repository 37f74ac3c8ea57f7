#pragma once

#include <deque>
#include <functional>

#include "protocol/teaching/picker.hpp"

namespace korol {

/// A lesson holds no more.
inline constexpr std::size_t most_exercises = 1000;

/// Gathers exercises from the entries of files: those that are written there as such, and those that can be found.
class Collector {
public:
    /// It picks up to `most` for each topic. Whatever it takes must meet the query.
    Collector(const Topics& topics, const Query& query, std::size_t most, std::uint64_t seed, endings::Prober& prober);

    /// Requires a position, which for a game is its start. Without topics, it has to be an exercise already.
    Failure offer(const Entry& entry, const std::string& file, Notes& notes);
    /// It then keeps every record that is an exercise already, whatever its topic.
    void take_any_topic() { takes_any_topic_ = true; }
    /// A further test for those that are exercises already.
    void keep_only(std::function<bool(const Exercise&)> is_wanted) { is_wanted_ = std::move(is_wanted); }
    /// For a caller that makes several lessons of them.
    void allow_ready_made(std::size_t most) { most_ready_made_ = most; }

    /// Those that were exercises already, in their order.
    [[nodiscard]] const std::vector<Exercise>& ready_made() const { return ready_made_; }
    /// For the topic with this place in the list.
    [[nodiscard]] const Picker& picker(std::size_t topic) const { return pickers_[topic]; }

private:
    Failure keep(const Record& record, const Topic& topic, Exercise::Origin origin, Notes& notes);

    Topics topics_;
    endings::Prober& prober_;
    Matcher matcher_;
    std::deque<Picker> pickers_;
    std::vector<Exercise> ready_made_;
    std::function<bool(const Exercise&)> is_wanted_ = [](const Exercise& /*any*/) { return true; };
    std::size_t most_ready_made_ = most_exercises;
    bool takes_any_topic_ = topics_.empty();
};

}  // namespace korol
