#pragma once

#include <memory>
#include <string>

#include "protocol/boards/figure.hpp"
#include "protocol/language/error.hpp"
#include "protocol/notation/move_writer.hpp"

namespace korol {

/// How an answer is to be shown. The frontend and the words of the request decide it, and no command sees it.
struct Style {
    bool json = false, explain = false, for_person = false;
    Variant variant = Variant::standard;
    /// The side at the bottom of the board.
    Color view = Color::white;

    [[nodiscard]] bool wants_sentences() const { return explain || (for_person && !json); }
    [[nodiscard]] Notation notation() const { return notation_for(variant, for_person && !json); }
};

/// What is shown besides the result, not yet put into words.
struct Explanation {
    std::optional<Figure> figure;
    Messages sentences;
    Notes notes;
    /// A board that the first sentences speak of, and that is not the present one.
    std::optional<Figure> example{};
};

/// What a command has found, as data that can give each of its forms. It may also have `Explanation explain(Style)`,
/// and `remark`, which takes the place of that where no sentences are wanted.
template <class Data>
concept Report = requires(const Data& data, std::string& line, JsonWriter& json, Style style) {
    data.write_line(line, style.notation());
    data.write_members(json, style.notation());
};

/// Any report. A form costs nothing until it is asked for, so an answer may refer to the position, and must be shown
/// before that changes.
class Answer {
public:
    template <Report Data>
    explicit Answer(Data data) : held_(std::make_unique<Held<Data>>(std::move(data))) {}

    /// Requires that it is of this type.
    template <Report Data>
    [[nodiscard]] const Data& as() const {
        return dynamic_cast<const Held<Data>&>(*held_).data;
    }

    /// The result line or the JSON object. Either is the same in every language.
    void write_result(std::string& out, Style style) const {
        if (!style.json) return held_->write_line(out, style.notation());
        JsonWriter json{out};
        json.object([&] { write_members(json, style.notation()); });
    }
    [[nodiscard]] std::string result(Style style = {}) const {
        std::string out;
        write_result(out, style);
        return out;
    }
    void write_members(JsonWriter& json, Notation notation) const { held_->write_members(json, notation); }

    [[nodiscard]] Explanation explanation(Style style) const {
        Explanation shown = held_->explanation(style);
        if (shown.figure) shown.figure->view = style.view;
        return shown;
    }

private:
    struct Forms {
        virtual ~Forms() = default;
        virtual void write_line(std::string& out, Notation notation) const = 0;
        virtual void write_members(JsonWriter& json, Notation notation) const = 0;
        [[nodiscard]] virtual Explanation explanation(Style style) const = 0;
    };

    template <class Data>
    struct Held final : Forms {
        explicit Held(Data&& given) : data(std::move(given)) {}
        void write_line(std::string& out, Notation notation) const override { data.write_line(out, notation); }
        void write_members(JsonWriter& json, Notation notation) const override { data.write_members(json, notation); }
        [[nodiscard]] Explanation explanation(Style style) const override {
            if constexpr (requires { &Data::explain; }) {
                if (style.wants_sentences()) return data.explain(style);
            }
            if constexpr (requires { &Data::remark; }) return data.remark(style);
            return {};
        }

        Data data;
    };

    std::unique_ptr<const Forms> held_;
};

/// The report of a command whose whole answer is some sentences.
struct Advice {
    Messages sentences;

    static void write_line(std::string& out, Notation /*notation*/) { out += "ok"; }
    static void write_members(JsonWriter& /*json*/, Notation /*notation*/) {}
    [[nodiscard]] Explanation remark(Style /*style*/) const { return {.sentences = sentences}; }
};

}  // namespace korol
