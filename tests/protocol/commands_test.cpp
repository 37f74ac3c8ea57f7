#include <boost/test/unit_test.hpp>

#include "protocol/commands/command.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/queries.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/text/words.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

constexpr std::string_view rook_ending = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

Workspace workspace_with(std::string_view fen) {
    Workspace workspace;
    workspace.set(diagram(fen));
    return workspace;
}

struct Reply : Explanation {
    std::string result;
};

/// Runs a command as it is typed at the engine.
Result<Reply> reply_to(std::string_view line, Workspace& workspace,
                       const endings::Watch& solving = endings::unwatched) {
    const Command* command = command_named(take_word(line));
    BOOST_TEST_REQUIRE(command != nullptr);
    const auto arguments = read_arguments(command->parameters, line);
    if (!arguments) return arguments.error();
    Notes notes;
    const auto answer = command->run({.workspace = workspace,
                                      .arguments = *arguments,
                                      .notes = notes,
                                      .language = english(),
                                      .tables = tables(),
                                      .solving = solving});
    if (!answer) return answer.error();
    const Style style{.json = arguments->has(arg::json), .explain = arguments->has(arg::explain)};
    Reply reply{answer->explanation(style), answer->result(style)};
    append(reply.notes, notes);
    return reply;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(commands_suite)

BOOST_AUTO_TEST_CASE(a_refusal_has_its_cause_and_changes_nothing) {
    struct Refusal {
        std::string_view line;
        const AnyPhrase& cause;
        std::string_view fen = rook_ending;
    };
    for (const auto& [line, cause, fen] : {
             Refusal{"kingmoves", say::has_no_king, "8/8/8/8/8/8/8/4K3 w - - 0 1"},
             Refusal{"kingmoves", say::kings_touch, "8/8/8/8/8/8/4k3/4K3 w - - 0 1"},
             Refusal{"kingmoves jsn", say::did_you_mean},
             Refusal{"kingmoves json json", say::given_twice},
             Refusal{"attacks from", say::value_missing},
             Refusal{"attacks from z9", say::not_a_square},
             Refusal{"attacks from a1", say::no_man_on},
             Refusal{"attacks white to a1", say::ask_side_man_or_square},
             Refusal{"moves e1 white", say::ask_side_or_man},
             Refusal{"validate effort 100001", say::effort_out_of_range},
             Refusal{"random men 9-4", say::not_a_range},
             Refusal{"random men 33", say::men_out_of_range},
             Refusal{"random quick proof", say::quick_and_proof},
             Refusal{"random outcome won", say::not_an_outcome},
             Refusal{"random without fork", say::not_a_feature},
             Refusal{"random with pin without pin", say::with_and_without},
             Refusal{"random with only-king-move without only-move", say::with_and_without},
             Refusal{"random outcome draw mate 2", say::two_outcomes},
             Refusal{"random outcome loss with only-move", say::two_outcomes},
             Refusal{"random status stalemate outcome win", say::two_outcomes},
             Refusal{"random mate 0", say::mate_out_of_range},
             Refusal{"random men 5 mate 2-4", say::mate_too_long},
             Refusal{"random material KRPvKR outcome win", say::beyond_tables},
             Refusal{"random material KNvK outcome win", say::material_too_poor},
             Refusal{"kingmoves black outcome", say::cannot_wait_in_check, "4k3/4r3/8/8/8/8/8/4K3 w - - 0 1"},
             Refusal{"put Qd1 Xd2", say::not_a_man_on_a_square},
             Refusal{"put Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2 Pa3", say::too_many_of_role},
             Refusal{"remove h1 h2", say::no_man_on},
             Refusal{"put json", say::argument_missing},
             Refusal{"drag h1", say::argument_missing},
             Refusal{"move h1g2", say::how_a_rook_moves},
             Refusal{"clear all", say::unexpected_word},
             Refusal{"save -", say::dash_is_no_file},
         }) {
        Workspace workspace = workspace_with(fen);
        const auto reply = reply_to(line, workspace);
        BOOST_TEST((!reply && says(reply.error(), cause)), line);
        BOOST_TEST(to_fen(workspace.diagram()) == fen, line);
    }
}

BOOST_AUTO_TEST_CASE(solving_that_is_stopped_is_an_error_and_no_guess) {
    Workspace workspace = workspace_with("8/1p6/8/8/8/k7/6P1/7K w");
    const endings::Watch stop = [](const endings::Progress& /*progress*/) { return false; };
    for (const char* line : {"outcome", "moves outcome json", "random material KPvKP outcome win"}) {
        const auto reply = reply_to(line, workspace, stop);
        BOOST_TEST((!reply && says(reply.error(), say::command_stopped)), line);
    }
}

BOOST_AUTO_TEST_CASE(men_are_put_as_players_write_them) {
    for (const char* line :
         {"put Kg1, Rf1, f2, kg8, b7", "put f2 Kg1 Rf1 pb7 kg8", "put White: Kg1, Rf1, f2; Black: Kg8, b7"}) {
        Workspace workspace = workspace_with("8/8/8/8/8/8/8/8 w");
        BOOST_TEST((reply_to(line, workspace) && to_fen(workspace.diagram()) == "6k1/1p6/8/8/8/8/5P2/5RK1 w - - 0 1"),
                   line);
    }
}

BOOST_AUTO_TEST_CASE(what_may_surprise_is_said) {
    const auto reply_in = [](std::string_view fen, std::string_view line) {
        Workspace workspace = workspace_with(fen);
        return reply_to(line, workspace);
    };
    BOOST_TEST(
        says(reply_in(rook_ending, "put Kg6")->notes.at(0), say::king_carried, "White's king has moved from e1 to g6"));
    BOOST_TEST(says(reply_in(rook_ending, "put nh1")->notes.at(0), say::man_replaced, "rook on h1"));
    BOOST_TEST(
        says(reply_in("r3k3/8/8/8/8/8/8/4K2R w q", "move O-O").error(), say::give_castling_right, "castling Kq"));
    BOOST_TEST(says(reply_in("4r1k1/8/8/8/8/8/4N3/4K3 w", "moves e2 explain")->sentences.at(1), say::held_by_pin,
                    "rook on e8"));
    BOOST_TEST(says(reply_in("4r1k1/8/8/8/8/8/P7/4K3 w", "moves a2 explain")->sentences.at(1), say::must_answer_check));
}

BOOST_AUTO_TEST_CASE(an_explanation_adds_sentences_and_leaves_the_result) {
    Workspace workspace = workspace_with(rook_ending);
    for (const Command& command : all_commands()) {
        if (!command.offers.bulk) continue;
        const auto plain = reply_to(command.name, workspace);
        const auto explained = reply_to(std::string{command.name} + " explain", workspace);
        BOOST_TEST_REQUIRE((plain && explained), command.name);
        BOOST_TEST((plain->sentences.empty() && !plain->figure), command.name);
        BOOST_TEST((!explained->sentences.empty() && explained->figure), command.name);
        BOOST_TEST(explained->result == plain->result, command.name);
    }
}

BOOST_AUTO_TEST_CASE(each_evasion_is_of_one_kind_and_a_missing_kind_has_its_reason) {
    const std::vector<std::tuple<std::string_view, std::string_view, const AnyPhrase*>> table{
        {rook_ending, "none", &say::king_not_in_check},
        {"4r1k1/8/8/8/8/8/3n4/3BK3 w", "flee e1d2 e1f2 capture none block d1e2", &say::checker_not_attacked},
        {"6k1/8/8/8/8/8/4q3/4K3 w", "flee none capture e1e2 block none", &say::no_square_between},
        {"6k1/8/8/8/8/4p3/3p4/4K3 w", "flee e1d1 e1e2 e1f1 capture none block none", &say::king_cannot_take},
        {"4r1k1/8/8/8/8/5n2/4B3/4K3 w", "flee e1d1 e1f1 e1f2 capture none block none", &say::pinned_man_fails},
        {"4r1k1/8/8/b7/8/8/3B4/4K3 w", "flee e1d1 e1f1 e1f2 capture none block none", &say::pinned_man_fails},
        {"4r1k1/8/8/b7/8/8/3B4/4KB2 w", "flee e1d1 e1f2 capture none block f1e2", &say::pinned_man_fails},
        {"4r1k1/8/8/1B6/8/5n2/8/4K3 w", "flee e1d1 e1f1 e1f2 capture none block none", &say::evasion_fails},
        {"6k1/8/8/8/8/5n2/4BPP1/3RKR2 w", "flee none capture e2f3 g2f3 block none", &say::knight_not_blocked},
        {"4r1k1/8/8/8/8/8/3b4/3QK3 w", "flee e1f1 e1f2 capture e1d2 block none", &say::double_check_not_blocked},
        {"6k1/8/8/3pP3/4K3/8/8/8 w - d6", "flee e4d3 e4d4 e4e3 e4f3 e4f4 e4f5 capture e4d5 e5d6 block none",
         &say::no_square_between},
        {"6k1/8/8/8/8/8/5PPP/r5K1 w", "flee none capture none block none", &say::nothing_steps_between},
    };
    for (const auto& [fen, result, reason] : table) {
        Workspace workspace = workspace_with(fen);
        const Reply reply = *reply_to("evasions explain", workspace);
        BOOST_TEST(reply.result == result);
        BOOST_TEST((say::series(reply.sentences).find(*reason) != nullptr), fen);
    }
}

BOOST_AUTO_TEST_CASE(kingmoves_explains_all_that_matters_and_no_more) {
    struct Row {
        std::string_view fen;
        const AnyPhrase& phrase;
        bool is_said = true;
    };
    for (const auto& [fen, phrase, is_said] : {
             Row{"kb5R/8/1K6/8/8/8/8/8 b", say::held_by_pin},
             Row{"k7/P7/1K6/8/8/7p/7P/8 b", say::men_are_blocked},
             Row{"6k1/8/8/8/8/5n2/4BPP1/3RKR2 w", say::checker_can_be_captured},
             Row{"6k1/8/8/8/8/5n2/4BPP1/3RKR2 w", say::knight_not_blocked},
             Row{"4r1k1/8/8/1B6/8/5n2/8/4K3 w", say::double_check_not_captured},
             Row{"4k3/8/8/8/8/8/8/R3K2R w", say::no_castling_rights},
             Row{"4k3/8/8/8/8/8/4P3/4K3 w", say::no_castling_rights, false},
             Row{rook_ending, say::castling_refused, false},
         }) {
        Workspace workspace = workspace_with(fen);
        BOOST_TEST(
            (say::series(reply_to("kingmoves explain", workspace)->sentences).find(phrase) != nullptr) == is_said, fen);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
