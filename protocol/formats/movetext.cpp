#include "protocol/formats/movetext.hpp"

#include <fmt/format.h>

#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// Calls `visit` with each element, and whether it belongs to the main line. The brackets do not.
template <class Visit>
void for_each_element(const Movetext& movetext, Visit visit) {
    int depth = 0;
    for (const MovetextElement& element : movetext) {
        const auto* bracket = std::get_if<Variation>(&element);
        if (bracket != nullptr) depth += *bracket == Variation::start ? 1 : -1;
        visit(element, depth == 0 && bracket == nullptr);
    }
}

/// A visitor of movetext.
class MovetextPrinter {
public:
    explicit MovetextPrinter(const Diagram& start) {
        if (const auto position = Position::from(start)) lines_.push_back({*position, *position});
    }

    void operator()(Move move) {
        auto& [before, position] = lines_.back();
        if (position.turn() == Color::white || needs_number_) put(move_number_text(position));
        put(move_text(position, move, Notation::san));
        before = position;
        position.play_or_pass(move);
        needs_number_ = false;
        follows_move_ = true;
    }

    void operator()(const Sign& sign) {
        if (!std::exchange(follows_move_, false) || sign.text.find_first_not_of("!?") != std::string::npos)
            return put(sign.text);
        text_ += sign.text;
    }

    void operator()(const Comment& comment) {
        needs_number_ = true;
        if (comment.form == Comment::Form::braces) return put('{' + comment.text + '}');
        if (text_.size() > line_start_) text_ += '\n';
        text_ += fmt::format("{}{}\n", static_cast<char>(comment.form), comment.text);
        line_start_ = text_.size();
        follows_move_ = false;
    }

    void operator()(Variation bracket) {
        needs_number_ = true;
        put(bracket == Variation::start ? "(" : ")");
        if (bracket == Variation::end) return lines_.pop_back();
        lines_.push_back({lines_.back().before_last_move, lines_.back().before_last_move});
    }

    std::string finish(std::string_view result) {
        put(result);
        return std::move(text_);
    }

private:
    static constexpr std::size_t width = 79;

    struct Line {
        Position before_last_move, position;
    };

    void put(std::string_view word) {
        if (text_.size() > line_start_) {
            const bool fits = text_.size() - line_start_ + 1 + first_line(word).size() <= width;
            text_ += fits ? ' ' : '\n';
            if (!fits) line_start_ = text_.size();
        }
        if (const std::size_t last = word.rfind('\n'); last != std::string_view::npos)
            line_start_ = text_.size() + last + 1;
        text_ += word;
        follows_move_ = false;
    }

    /// The main line, and the variations that are open.
    std::vector<Line> lines_;
    std::string text_;
    std::size_t line_start_ = 0;
    bool needs_number_ = true, follows_move_ = false;
};

}  // namespace

std::vector<Move> main_line_of(const Movetext& movetext) {
    std::vector<Move> moves;
    for_each_element(movetext, [&](const MovetextElement& element, bool in_main_line) {
        if (const auto* move = std::get_if<Move>(&element); move != nullptr && in_main_line) moves.push_back(*move);
    });
    return moves;
}

std::vector<Movetext> split_at_moves(const Movetext& movetext) {
    std::vector<Movetext> passages(1);
    for_each_element(movetext, [&](const MovetextElement& element, bool in_main_line) {
        if (in_main_line && std::holds_alternative<Move>(element)) passages.emplace_back();
        passages.back().push_back(element);
    });
    return passages;
}

std::vector<std::string> comments_on_main_line(const Movetext& movetext) {
    std::vector<std::string> comments;
    for_each_element(movetext, [&](const MovetextElement& element, bool in_main_line) {
        if (in_main_line && std::holds_alternative<Move>(element)) comments.emplace_back();
        const auto* comment = in_main_line && !comments.empty() ? std::get_if<Comment>(&element) : nullptr;
        if (comment == nullptr || comment->form == Comment::Form::escape || trim(comment->text).empty()) return;
        comments.back().append(comments.back().empty() ? "" : " ").append(trim(comment->text));
    });
    return comments;
}

std::optional<std::string_view> embedded_command(std::string_view comment, std::string_view name) {
    for (std::size_t at = comment.find("[%"); at != std::string_view::npos; at = comment.find("[%", at + 1)) {
        std::string_view rest = comment.substr(at + 2);
        if (!skip(rest, name) || rest.empty() || !is_blank(rest.front())) continue;
        const std::size_t end = rest.find(']');
        return end == std::string_view::npos ? std::nullopt : std::optional{trim(rest.substr(0, end))};
    }
    return std::nullopt;
}

std::string prose_of(std::string_view comment) {
    std::string prose{comment};
    for (std::size_t at = 0; (at = prose.find("[%", at)) != std::string::npos;)
        prose.erase(at, std::min(prose.find(']', at), prose.size()) + 1 - at);
    return fmt::to_string(fmt::join(split_words(prose), " "));
}

Comment prose_comment(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '{' || c == '['; }, '(');
    std::ranges::replace_if(text, [](char c) { return c == '}' || c == ']'; }, ')');
    return {fmt::format(" {} ", fmt::join(wrap(text, 76), "\n"))};
}

Movetext with_comment_at(const Movetext& movetext, std::span<const std::size_t> plies, const Comment& comment) {
    Movetext result;
    std::size_t ply = 0;
    // It goes after the move's own signs and comments.
    const auto insert_if_due = [&] {
        if (plies.empty() || plies.front() != ply) return;
        plies = plies.subspan(1);
        result.emplace_back(comment);
    };
    for_each_element(movetext, [&](const MovetextElement& element, bool in_main_line) {
        const bool is_move = std::holds_alternative<Move>(element);
        if (is_move || !in_main_line) insert_if_due();
        ply += is_move && in_main_line ? 1 : 0;
        const auto* said = std::get_if<Comment>(&element);
        if (!in_main_line || said == nullptr || *said != comment) result.push_back(element);
    });
    insert_if_due();
    return result;
}

Movetext with_main_line(const Movetext& movetext, std::span<const Move> moves) {
    Movetext result;
    bool differs = false;
    for_each_element(movetext, [&](const MovetextElement& element, bool in_main_line) {
        if (const auto* move = std::get_if<Move>(&element); move != nullptr && in_main_line && !differs) {
            differs = moves.empty() || moves.front() != *move;
            if (!differs) moves = moves.subspan(1);
        }
        if (!differs) result.push_back(element);
    });
    result.insert(result.end(), moves.begin(), moves.end());
    return result;
}

std::string to_pgn(const Diagram& start, const Movetext& movetext, std::string_view result) {
    MovetextPrinter printer{start};
    for (const MovetextElement& element : movetext) std::visit(printer, element);
    return printer.finish(result);
}

}  // namespace korol
