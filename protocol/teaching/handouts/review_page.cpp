#include "protocol/teaching/handouts/review_page.hpp"

#include <fmt/format.h>

#include <cmath>

#include "protocol/boards/svg_board.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/tactics.hpp"
#include "protocol/reports/tactic_words.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/review/review_report.hpp"
#include "protocol/teaching/handouts/html.hpp"
#include "protocol/teaching/handouts/review_graph.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

constexpr std::size_t most_turning_points = 3;

/// A move that has changed who is winning, or whether anyone is.
bool turns_the_game(const review::Review& review, std::size_t ply) {
    const auto leader = [&](std::size_t at) {
        const double chances = review::winning_chances(review.scores[at]);
        return int{chances > 0.3} - int{chances < -0.3};
    };
    return review.mistakes.at(ply).grade == review::Grade::blunder && leader(ply) != leader(ply + 1);
}

}  // namespace

std::string ReviewPage::html(const Message& message) const { return xml_escaped(language_.words(message)); }

std::string ReviewPage::player_card(std::string_view name, const PlayerTally& tally) const {
    const auto row = [&](const Phrase<>& title, int count, std::string_view style = "") {
        return fmt::format(R"(<tr class="{}"><th scope="row">{}</th><td>{}</td></tr>)", style,
                           xml_escaped(capitalised(language_.words(title))), count);
    };
    // The most frequent first, and none that never came.
    const auto table = [&]<class Key, std::size_t Size>(const Phrase<>& heading,
                                                        const EnumArray<Key, int, Size>& counts, auto title) {
        std::multimap<int, Key, std::greater<>> sorted;
        for (std::size_t key = 0; key < Size; ++key) sorted.emplace(counts.values[key], static_cast<Key>(key));
        sorted.erase(0);
        std::string rows;
        for (const auto& [count, key] : sorted) rows += row(title(key), count);
        return rows.empty() ? rows : fmt::format("<h4>{}</h4><table>{}</table>", html(heading), rows);
    };
    std::string grades;
    for (const review::Grade grade : review::grades)
        grades.insert(0, row(grade_title(grade), tally.grades[grade], grade_names[grade]));
    return fmt::format(
        R"(<section class="player"><header><h3>{}</h3><span class="accuracy"><b>{:.0f}%</b> {}</span></header>{}<table>{}</table>{}{}</section>)"
        "\n",
        xml_escaped(name), tally.accuracy(), html(say::report_accuracy),
        tally.games > 1 ? fmt::format(R"(<p class="faint">{}</p>)", html(say::report_games(tally.games))) : "", grades,
        table(say::report_by_kind, tally.kinds, kind_title), table(say::report_by_motif, tally.motifs, motif_title));
}

std::string ReviewPage::mistake_card(const review::Review& review, std::size_t ply, std::string_view anchor,
                                     bool is_turning_point) const {
    const review::Mistake& mistake = review.mistakes.at(ply);
    const Message move = say::bare_line(signed_move(mistake));
    return fmt::format(
        R"(<article id="{}-{}" class="{}">{}<div><h3>{} <span>{}</span> {}</h3><p>{}</p><p class="faint">{}</p></div></article>)"
        "\n",
        anchor, ply, grade_names[mistake.grade], svg_board(to_figure(mistake), language_.words(move)), html(move),
        html(grade_title(mistake.grade)),
        is_turning_point ? fmt::format("<mark>{}</mark>", html(say::report_turning_point)) : "",
        html(say::paragraph(reason_for(mistake, voice_for(review.sides)))), html(fall_in_chances(review, ply)));
}

std::string ReviewPage::mistake_cards(const review::Review& review, std::string_view anchor) const {
    if (review.mistakes.empty()) return fmt::format("<p>{}</p>\n", html(say::report_is_clean));
    std::vector<std::size_t> turning = review.worst_first();
    std::erase_if(turning, [&](std::size_t ply) { return !turns_the_game(review, ply); });
    turning.resize(std::min(turning.size(), most_turning_points));

    std::string grave;
    std::string slight;
    for (const auto& [ply, mistake] : review.mistakes) {
        (mistake.grade == review::Grade::inaccuracy ? slight : grave) +=
            mistake_card(review, ply, anchor, std::ranges::count(turning, ply) != 0);
    }
    if (slight.empty()) return grave;
    return fmt::format("{}<details{}><summary>{}</summary>\n{}</details>\n", grave, grave.empty() ? " open" : "",
                       html(say::report_inaccuracies(review.count()[review::Grade::inaccuracy])), slight);
}

std::string ReviewPage::move_list(const review::Review& review, std::string_view anchor) const {
    std::string moves;
    for (Game game = review.game; !game.is_at_end(); game.step_forward()) {
        const Position& position = game.position();
        const auto move = game.moves().subspan(game.ply(), 1);
        const bool is_numbered = position.turn() == Color::white || game.ply() == 0;
        const std::string text = html(say::bare_line({is_numbered ? line_text(position, move, Notation::san)
                                                                  : move_text(position, move.front(), Notation::san)}));
        if (const auto found = review.mistakes.find(game.ply()); found != review.mistakes.end()) {
            const review::Grade grade = found->second.grade;
            moves += fmt::format(R"(<a href="#{}-{}" class="{}">{}{}</a> )", anchor, game.ply(), grade_names[grade],
                                 text, grade_signs[grade]);
        } else {
            moves += fmt::format("<span>{}</span> ", text);
        }
    }
    return fmt::format(R"(<details class="moves"><summary>{}</summary><p>{}</p></details>)", html(say::report_moves),
                       moves);
}

void ReviewPage::add(std::size_t number, const Record& game, const review::Review& review) {
    const std::string anchor = fmt::format("game-{}", number);
    ByColor<std::string> names;
    std::string cards;
    for (const Color side : colors) {
        const std::string name = game.player(side);
        names[side] = name.empty() ? capitalised(language_.words(say::the_side(side))) : name;
        if (!review.accuracy[side]) continue;
        PlayerTally tally;
        tally.add(review, side);
        cards += player_card(fmt::format("{} {}", side == Color::white ? "♔" : "♚", names[side]), tally);
        if (!name.empty()) players_.try_emplace(folded(name), Player{name, {}}).first->second.tally.add(review, side);
    }
    std::vector<std::string> facts;
    for (const std::string_view key : {"Event", "Date", "Result"}) {
        const std::string fact = known_value(game.fields, {key});
        if (!fact.empty() && fact != "*")
            facts.push_back(fact.substr(0, std::min(fact.find(" http"), fact.find(".??"))));
    }
    last_title_ = fmt::format("{} – {}", names[Color::white], names[Color::black]);
    contents_ += fmt::format(R"(<li value="{}"><a href="#{}">{}</a></li>)", number, anchor, xml_escaped(last_title_));

    const std::string section = fmt::format(
        R"(<section class="game" id="{}"><h2>{}</h2><p class="faint">{}</p><figure>{}<figcaption>{}</figcaption></figure>)"
        "\n<div class=\"players\">{}</div>\n{}{}</section>\n",
        anchor, xml_escaped(last_title_), xml_escaped(fmt::to_string(fmt::join(facts, " · "))),
        review_graph(review, anchor, language_), html(say::report_graph), cards, mistake_cards(review, anchor),
        move_list(review, anchor));
    spool_->write(section);
    bytes_ += section.size();
    ++games_;
}

void ReviewPage::write(Sink& sink) {
    Message heading = games_ == 1 ? Message{say::report_of_one_game} : say::report_title(games_);
    if (is_of_one_player_ && !players_.empty()) heading = say::report_of_player(players_.begin()->second.name, heading);
    sink.write(html_opening(language_, games_ == 1 ? last_title_ : language_.words(heading), embedded::review_css));
    sink.write(fmt::format("<h1>{}</h1><p class=\"faint\">{}</p>\n", html(heading), html(say::report_key)));
    if (games_ > 1) {
        // A player of one game has all there is to say beside that game.
        std::multimap<int, const Player*, std::greater<>> regulars;
        for (const auto& [key, player] : players_) regulars.emplace(player.tally.games, &player);
        regulars.erase(1);
        std::string cards;
        for (const auto& [games, player] : regulars) cards += player_card(player->name, player->tally);
        sink.write(fmt::format("<div class=\"players\">{}</div><nav><ol>{}</ol></nav>\n", cards, contents_));
    }
    spool_->copy_to(sink, bytes_);
    sink.write(html_closing);
}

}  // namespace korol
