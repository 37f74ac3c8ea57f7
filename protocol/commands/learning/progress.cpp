// The topics, and how far the learner has come in them.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/memory.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::commands {
namespace {

/// A cell for each topic, in two columns, since one would not fit a screen.
Messages topic_table(const std::function<std::string(const Topic&)>& cell_of) {
    std::vector<std::string> cells;
    for (const Topic& topic : all_topics()) cells.push_back(fmt::format("{:2} {}", cells.size() + 1, cell_of(topic)));
    const std::size_t half = (cells.size() + 1) / 2;
    const std::size_t width = width_of(std::ranges::max(std::span{cells}.first(half), {}, width_of));
    Messages rows;
    for (std::size_t row = 0; row < half; ++row)
        rows.push_back(
            say::verbatim(row + half < cells.size() ? padded(cells[row], width + 2) + cells[row + half] : cells[row]));
    return rows;
}

struct TopicsReport {
    const Language& language;

    static void write_line(std::string& out, Notation /*notation*/) {
        out += fmt::to_string(fmt::join(topic_names(), " "));
    }
    static void write_members(JsonWriter& json, Notation /*notation*/) { json.key("topics").texts(topic_names()); }
    [[nodiscard]] Explanation explain(Style /*style*/) const {
        Messages rows = topic_table([&](const Topic& topic) {
            // Whoever types in another alphabet chooses by the number.
            return language.synonyms().empty() ? std::string{topic.name} : language.words(topic.title);
        });
        rows.emplace_back(say::how_to_choose_topic);
        return {.sentences = rows};
    }
};

struct ProgressReport {
    const Profile& profile;
    const Language& language;
    std::size_t due;

    [[nodiscard]] std::size_t passed() const {
        return std::ranges::count_if(all_topics(),
                                     [&](const Topic& topic) { return profile.score(topic).is_passed(); });
    }

    void write_line(std::string& out, Notation /*notation*/) const {
        out += fmt::format("passed {} of {} due {}", passed(), all_topics().size(), due);
    }
    void write_members(JsonWriter& json, Notation /*notation*/) const {
        json.key("passed").number(passed());
        json.key("due").number(due);
        json.key("topics").objects(all_topics(), [&](const Topic& topic) {
            const QuizScore score = profile.score(topic);
            json.key("topic").text(topic.name);
            json.key("right").number(score.right);
            json.key("asked").number(score.asked);
            json.key("passed").truth(score.is_passed());
        });
    }
    [[nodiscard]] Explanation explain(Style /*style*/) const {
        Messages lines = topic_table([&](const Topic& topic) {
            const QuizScore score = profile.score(topic);
            const std::string title = language.words(topic.title);
            if (score.asked == 0) return "  " + title;
            return fmt::format("{} {} {}/{}", score.is_passed() ? '+' : ' ', title, score.right, score.asked);
        });
        lines.push_back(say::progress_key(passed(), all_topics().size()));
        if (const Topic* topic = profile.topic_to_resume()) lines.push_back(say::learn_goes_on(topic->title));
        if (due > 0) lines.push_back(say::repeats_are_due(due));
        return {.sentences = lines};
    }
};

}  // namespace

Result<Answer> topics(const Call& call) { return Answer{TopicsReport{call.language}}; }

Result<Answer> progress(const Call& call) {
    if (auto failure = review_kept_games(call)) return *failure;
    const Profile& profile = call.workspace.memory.profile();
    return Answer{ProgressReport{profile, call.language, profile.due(today()).size()}};
}

}  // namespace korol::commands
