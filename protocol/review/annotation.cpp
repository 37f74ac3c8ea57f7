#include "protocol/review/annotation.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/common.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr review::ByGrade<std::string_view> glyphs{"$6", "$2", "$4"};

Comment eval_comment(std::string_view value) { return {fmt::format(" [%eval {}] ", value)}; }

bool opens_with(review::Grade grade, const Comment& comment) {
    return std::ranges::any_of(all_languages(), [&](const Language* language) {
        return comment.text.starts_with(' ' + language->words(say::as_sentence(grade_title(grade))));
    });
}

/// A move of the main line, and all that follows it up to the next.
class Passage {
public:
    explicit Passage(Movetext& elements) : elements_(elements) {}

    /// Takes out what a review writes, where it is still just as that has left it.
    void remove_review() {
        for (const review::Grade grade : review::grades) {
            if (!remove_last<Comment>([&](const Comment& own) { return opens_with(grade, own); })) continue;
            remove_last<Sign>(
                [&](const Sign& own) { return own.text == grade_signs[grade] || own.text == glyphs[grade]; });
            const auto is_move = [](const MovetextElement& element) { return std::holds_alternative<Move>(element); };
            if (elements_.back() != MovetextElement{Variation::end}) continue;
            const auto bracket = std::find_if_not(elements_.rbegin() + 1, elements_.rend(), is_move);
            if (*bracket == MovetextElement{Variation::start})
                elements_.erase(std::prev(bracket.base()), elements_.end());
        }
        remove_last<Comment>([](const Comment& own) {
            const auto eval = embedded_command(own.text, "eval");
            return eval && own == eval_comment(*eval);
        });
    }

    void add_sign(review::Grade grade) {
        const auto says_so = [&](const Sign& own) {
            return own.text == grade_signs[grade] || own.text == glyphs[grade];
        };
        if (has_own<Sign>(says_so)) return;
        // Two suffixes would run together.
        const auto place = std::find_if(elements_.begin() + 1, elements_.end(),
                                        [](const auto& each) { return !std::holds_alternative<Sign>(each); });
        elements_.insert(place, Sign{std::string{(place == elements_.begin() + 1 ? grade_signs : glyphs)[grade]}});
    }

    void add_eval(Score score) {
        if (!has_own<Comment>([](const Comment& own) { return embedded_command(own.text, "eval").has_value(); }))
            elements_.insert(variations(), eval_comment(eval_text(score)));
    }

    void add_prose(std::string text) { elements_.insert(variations(), prose_comment(std::move(text))); }

    void add_variation(std::span<const Move> line) {
        Movetext variation{Variation::start};
        variation.insert(variation.end(), line.begin(), line.end());
        variation.emplace_back(Variation::end);
        elements_.insert(elements_.end(), variation.begin(), variation.end());
    }

private:
    /// What comes before them is about the move itself.
    [[nodiscard]] Movetext::iterator variations() const {
        return std::ranges::find(elements_, MovetextElement{Variation::start});
    }

    template <class Kind>
    [[nodiscard]] bool has_own(auto test) const {
        return std::any_of(elements_.begin(), variations(), [&](const MovetextElement& element) {
            return std::holds_alternative<Kind>(element) && test(std::get<Kind>(element));
        });
    }

    template <class Kind>
    bool remove_last(auto test) {
        const auto found = std::find_if(
            std::make_reverse_iterator(variations()), elements_.rend(), [&](const MovetextElement& element) {
                return std::holds_alternative<Kind>(element) && test(std::get<Kind>(element));
            });
        if (found == elements_.rend()) return false;
        elements_.erase(std::prev(found.base()));
        return true;
    }

    Movetext& elements_;
};

}  // namespace

std::string eval_text(Score score) {
    if (is_mate(score)) return fmt::format("#{}", (score > 0 ? 1 : -1) * ((plies_to_mate(score) + 1) / 2));
    return fmt::format("{:.2f}", std::clamp(score, -review::highest_centipawns, review::highest_centipawns) / 100.0);
}

void annotate(Record& game, const review::Review& review, const Language& language) {
    const Field tag{"ReviewedBy", "Korol"};
    const bool was_reviewed = std::ranges::count(game.fields, tag) != 0;
    if (!was_reviewed) game.fields.push_back(tag);

    std::vector<Movetext> passages = split_at_moves(*game.movetext);
    game.movetext = std::move(passages.front());
    for (std::size_t ply = 0; ply + 1 < passages.size(); ++ply) {
        Movetext& elements = passages[ply + 1];
        Passage passage{elements};
        if (was_reviewed) passage.remove_review();
        passage.add_eval(review.scores[ply + 1]);
        if (const auto found = review.mistakes.find(ply); found != review.mistakes.end()) {
            const review::Mistake& mistake = found->second;
            Messages sentences{say::as_sentence(grade_title(mistake.grade))};
            append(sentences, reason_for(mistake, voice_for(review.sides)));
            passage.add_sign(mistake.grade);
            passage.add_prose(language.words(say::paragraph(sentences)));
            passage.add_variation(mistake.line);
        }
        game.movetext->insert(game.movetext->end(), elements.begin(), elements.end());
    }
}

}  // namespace korol
