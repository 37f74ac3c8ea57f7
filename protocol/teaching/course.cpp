#include "protocol/teaching/course.hpp"

#include "protocol/language/language.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/teaching/chapters/chapters.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

std::span<const Topic> all_topics() {
    static const std::vector<Topic> topics = [] {
        std::vector<Topic> all;
        const auto add = [&](const Phrase<>& title, std::vector<Topic> chapter) {
            for (Topic& topic : chapter) all.emplace_back(std::move(topic)).chapter = &title;
        };
        add(say::chapter_rules, rule_topics());
        add(say::chapter_first_tactics, first_tactic_topics());
        add(say::chapter_mating, mating_topics());
        add(say::chapter_motifs, motif_topics());
        add(say::chapter_endings, ending_topics());
        return all;
    }();
    return topics;
}

std::vector<std::string_view> topic_names() {
    std::vector<std::string_view> listed;
    for (const Topic& topic : all_topics()) listed.push_back(topic.name);
    return listed;
}

Result<const Topic*> topic_named(std::string_view name) {
    for (const Topic& topic : all_topics()) {
        if (same_word(topic.name, name)) return &topic;
    }
    for (const Topic& topic : all_topics()) {
        const auto is_title = [&](const Language* language) {
            return folded(language->words(topic.title)) == folded(name);
        };
        if (!std::ranges::all_of(name, is_ascii) && std::ranges::any_of(all_languages(), is_title)) return &topic;
    }
    if (const auto number = to_number<std::size_t>(name); number >= 1 && number <= all_topics().size())
        return &all_topics()[*number - 1];
    if (same_word(name, mistakes_topic().name)) return fail(say::mistakes_need_review);
    if (same_word(name, puzzles_topic().name)) return fail(say::puzzles_need_file);
    const Message listed = say::with_advice(say::no_such_topic(echo(name)), say::topics_are(texts_of(topic_names())));
    return unknown_word(listed, name, topic_names());
}

const Topic& mistakes_topic() {
    static const Topic topic{"mistakes", say::mistakes_title, say::mistakes_intro, ask::better_move, 0, {}, {}};
    return topic;
}

const Topic& puzzles_topic() {
    static const Topic topic{"puzzles", say::puzzles_title, say::puzzles_intro, ask::line, 0, {}, {}};
    return topic;
}

std::vector<endings::TableId> large_tables_for(const Topic& topic) {
    if (!topic.drill || topic.fewest_men <= endings::few_men) return {};
    return endings::tables_of(topic.scope.front().query.material()->fewest);
}

}  // namespace korol
