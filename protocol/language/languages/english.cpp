// The grammar of English. Its patterns stand in phrases/.

#include "protocol/language/language.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

class English final : public Language {
public:
    English() : Language("en", english_letters) {}

    [[nodiscard]] std::size_t plural_form(Number count) const override { return count == 1 ? 0 : 1; }
    [[nodiscard]] std::size_t gender(Role /*role*/) const override { return 0; }

private:
    [[nodiscard]] std::string noun(Color side, Form /*form*/) const override {
        return side == Color::white ? "White" : "Black";
    }
    [[nodiscard]] std::string noun(Role role, Form /*form*/) const override { return std::string{name(role)}; }
    [[nodiscard]] std::string noun(Wing wing, Form /*form*/) const override {
        return wing == Wing::king ? "kingside" : "queenside";
    }

    /// "the rook on e8", or in the form `owned` "Black's rook on e8".
    [[nodiscard]] std::string noun(Man man, Form form) const override {
        std::string text = form == "owned" ? noun(man.piece.color, {}) + "'s " : "the ";
        text.append(name(man.piece.role)).append(" on ").append(name(man.square));
        return text;
    }

    [[nodiscard]] std::string noun(Tally tally, Form /*form*/) const override {
        return std::to_string(tally.count).append(" ").append(name(tally.role)).append(tally.count == 1 ? "" : "s");
    }

    [[nodiscard]] std::string_view conjunction() const override { return " and "; }
};

}  // namespace

const Language& english() {
    static const English language;
    return language;
}

}  // namespace korol
