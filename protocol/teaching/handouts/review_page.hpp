#pragma once

#include <map>

#include "protocol/formats/record.hpp"
#include "protocol/language/language.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/review/player_tally.hpp"
#include "protocol/streams/sink.hpp"

namespace korol {

/// The report of a review, as one HTML file with no script. It opens with the players' totals, so the games wait in a
/// spool until those are known.
class ReviewPage {
public:
    ReviewPage(const Language& language, bool is_of_one_player)
        : language_(language), is_of_one_player_(is_of_one_player) {}

    /// `number` is the game's in the input.
    void add(std::size_t number, const Record& game, const review::Review& review);
    void write(Sink& sink);

private:
    struct Player {
        std::string name;
        PlayerTally tally;
    };

    [[nodiscard]] std::string html(const Message& message) const;
    [[nodiscard]] std::string player_card(std::string_view name, const PlayerTally& tally) const;
    [[nodiscard]] std::string mistake_card(const review::Review& review, std::size_t ply, std::string_view anchor,
                                           bool is_turning_point) const;
    [[nodiscard]] std::string mistake_cards(const review::Review& review, std::string_view anchor) const;
    [[nodiscard]] std::string move_list(const review::Review& review, std::string_view anchor) const;

    const Language& language_;
    bool is_of_one_player_;
    /// By their names in any letter case.
    std::map<std::u32string, Player> players_;
    std::string last_title_, contents_;
    std::size_t games_ = 0, bytes_ = 0;
    std::unique_ptr<Spool> spool_ = make_spool(say::report_spool);
};

}  // namespace korol
