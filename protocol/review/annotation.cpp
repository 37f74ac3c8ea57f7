#include "protocol/review/annotation.hpp"

#include <fmt/format.h>

#include "protocol/review/reason.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// A move of the main line, and all that follows it up to the next.
class Passage {
public:
    explicit Passage(Movetext& elements) : elements_(elements) {}

    void add_sign(review::Grade grade) {
        constexpr review::ByGrade<std::string_view> glyphs{"$6", "$2", "$4"};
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
            elements_.insert(variations(), Comment{fmt::format(" [%eval {}] ", eval_text(score))});
    }

    void add_prose(std::string_view text) {
        if (!has_own<Comment>([&](const Comment& own) { return prose_of(own.text) == text; }))
            elements_.insert(variations(), prose_comment(std::string{text}));
    }

    void add_variation(std::span<const Move> line) {
        Movetext variation{Variation::start};
        variation.insert(variation.end(), line.begin(), line.end());
        if (!std::ranges::search(elements_, variation).empty()) return;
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

    Movetext& elements_;
};

}  // namespace

std::string eval_text(Score score) {
    if (is_mate(score)) return fmt::format("#{}", (score > 0 ? 1 : -1) * ((plies_to_mate(score) + 1) / 2));
    return fmt::format("{:.2f}", std::clamp(score, -review::highest_centipawns, review::highest_centipawns) / 100.0);
}

Movetext annotated(const Movetext& movetext, const review::Review& review, const Language& language) {
    std::vector<Movetext> passages = split_at_moves(movetext);
    Movetext result = std::move(passages.front());
    for (std::size_t ply = 0; ply + 1 < passages.size(); ++ply) {
        Movetext& elements = passages[ply + 1];
        Passage passage{elements};
        passage.add_eval(review.scores[ply + 1]);
        if (const auto found = review.mistakes.find(ply); found != review.mistakes.end()) {
            const review::Mistake& mistake = found->second;
            passage.add_sign(mistake.grade);
            passage.add_prose(language.words(graded_reason(mistake, voice_for(review.sides))));
            passage.add_variation(mistake.line);
        }
        result.insert(result.end(), elements.begin(), elements.end());
    }
    return result;
}

}  // namespace korol
