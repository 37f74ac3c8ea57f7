// The topics whose exercises are puzzles.

#include "engine/puzzles/finder.hpp"
#include "protocol/language/phrases/puzzles.hpp"
#include "protocol/teaching/chapters/chapters.hpp"

namespace korol {
namespace {

using puzzles::Theme;

template <Theme Wanted>
bool may_hold(const Position& position, Square /*king*/) {
    return may_hold_puzzle(position, Wanted);
}

template <bool AtOnce>
bool may_mate_on_back_rank(const Position& position, Square /*king*/) {
    return may_hold_puzzle(position, Theme::back_rank) && mating_moves(position).empty() != AtOnce;
}

Query showing(tactics::Motif motif) {
    tactics::Motifs motifs;
    motifs.add(motif);
    return {.status = Status::normal, .motifs = motifs};
}

template <Theme Wanted>
Topic puzzle_topic(std::string_view name, const Phrase<>& title, const Phrase<>& introduction, Query implies,
                   std::optional<Example> example = {}) {
    const Case kind{{}, may_hold<Wanted>};
    implies.men = CountRange{puzzles::fewest_men, 32};
    return {name,   title,  introduction, ask::line,          puzzles::fewest_men, {kind},
            {kind}, Wanted, {},           std::move(implies), std::move(example),  true};
}

Example blow(std::string_view fen, SquareSet actors, SquareSet targets, const Phrase<>& caption) {
    Example example{figure_of(fen), caption};
    example.figure.mark(actors, Mark::actor);
    example.figure.mark(targets, Mark::target);
    return example;
}

}  // namespace

std::vector<Topic> first_tactic_topics() {
    return {puzzle_topic<Theme::free_piece>("free-piece", say::free_piece_title, say::free_piece_intro,
                                            showing(tactics::Motif::hanging_piece)),
            puzzle_topic<Theme::stop_the_mate>("stop-the-mate", say::stop_the_mate_title, say::stop_the_mate_intro,
                                               {.status = Status::normal})};
}

std::vector<Topic> motif_topics() {
    using enum Square;
    using tactics::Motif;
    Topic back_rank = puzzle_topic<Theme::back_rank>(
        "back-rank", say::back_rank_title, say::back_rank_intro, showing(Motif::back_rank_mate),
        blow("3R2k1/5ppp/8/8/8/7P/r4PP1/6K1 b", SquareSet{d8}, SquareSet{g8}, say::back_rank_example));
    back_rank.models = {{{}, may_mate_on_back_rank<true>}, {{}, may_mate_on_back_rank<false>}};
    return {
        std::move(back_rank),
        puzzle_topic<Theme::fork>("fork", say::fork_title, say::fork_intro, showing(Motif::fork),
                                  blow("r3k3/ppN2ppp/8/8/8/8/PP3PPP/6K1 b", SquareSet{c7}, a8 | e8, say::fork_example)),
        puzzle_topic<Theme::pin>("pin", say::pin_title, say::pin_intro, showing(Motif::pin),
                                 blow("4k3/pp3ppp/3p4/4n3/5P2/8/PP4PP/4R1K1 b", e1 | f4, e5 | e8, say::pin_example)),
        puzzle_topic<Theme::skewer>(
            "skewer", say::skewer_title, say::skewer_intro, showing(Motif::skewer),
            blow("6r1/pp5p/4k1p1/8/8/1B6/PP3PPP/6K1 b", SquareSet{b3}, e6 | g8, say::skewer_example)),
        puzzle_topic<Theme::discovered_attack>(
            "discovered-attack", say::discovered_attack_title, say::discovered_attack_intro,
            showing(Motif::discovered_attack),
            blow("6k1/pp3ppB/3q4/8/8/8/PP3PPP/3R2K1 b", d1 | h7, d6 | g8, say::discovered_attack_example)),
        puzzle_topic<Theme::mate_in_two>("mate-in-two", say::mate_in_two_title, say::mate_in_two_intro,
                                         {.status = Status::normal, .mate = CountRange{2, 2}})};
}

}  // namespace korol
