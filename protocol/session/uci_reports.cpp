#include "protocol/session/uci_reports.hpp"

#include <fmt/format.h>

#include <cmath>

#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/session/options.hpp"

namespace korol {
namespace {

std::string declaration(Option::Spin spin) {
    return fmt::format("spin default {} min {} max {}", Options{}.*spin.member, spin.lowest, spin.highest);
}
std::string declaration(Option::Check check) { return fmt::format("check default {}", Options{}.*check); }
std::string declaration(Option::String /*text*/) { return "string default <empty>"; }
std::string declaration(Option::Button /*button*/) { return "button"; }
std::string declaration(Option::LanguageCombo /*combo*/) {
    return fmt::format("combo default en var {}", fmt::join(language_codes(), " var "));
}

std::uint64_t speed_of(const BenchResult& total) {
    return std::llround(static_cast<double>(total.nodes) / total.elapsed.count());
}

}  // namespace

void Handshake::write_line(std::string& out, Notation /*notation*/) {
    out += fmt::format("id name {} {}\nid author {}\n", program_name, program_version(), program_authors);
    for (const Option& option : all_options()) {
        const std::string type = std::visit([](auto kind) { return declaration(kind); }, option.kind);
        out += fmt::format("option name {} type {}\n", option.name, type);
    }
    out += "uciok";
}

void Handshake::write_members(JsonWriter& json, Notation /*notation*/) {
    json.key("name").text(program_name);
    json.key("version").text(program_version());
    json.key("options").array(all_options(), [&](const Option& option) { json.text(option.name); });
}

void BestMoveReport::write_line(std::string& out, Notation notation) const {
    out += "bestmove " + move_text(position, line.empty() ? Move::none() : line[0], notation);
    if (line.size() > 1) out += " ponder " + move_text(position.after(line[0]), line[1], notation);
}

void BestMoveReport::write_members(JsonWriter& json, Notation notation) const {
    write_move(json.key("bestmove"), line.empty() ? Move::none() : line[0], notation);
    write_move(json.key("ponder"), line.size() < 2 ? Move::none() : line[1], notation);
}

Explanation BestMoveReport::explain(Style style) const {
    return {.sentences = {line.empty() ? state_sentence(position.diagram())
                                       : say::best_move({move_text(position, line[0], style.notation())})}};
}

void PerftReport::write_line(std::string& out, Notation /*notation*/) const {
    for (const auto& [move, leaves] : moves) out += fmt::format("{}: {}\n", move, leaves);
    if (total) out += fmt::format("\nNodes searched: {}", *total);
}

void PerftReport::write_members(JsonWriter& json, Notation /*notation*/) const {
    total ? json.key("nodes").number(*total) : json.key("nodes").null();
    json.key("moves").object([&] {
        for (const auto& [move, leaves] : moves) json.key(move).number(leaves);
    });
}

void BenchReport::write_line(std::string& out, Notation /*notation*/) const {
    if (total) out += fmt::format("{} nodes {} nps", total->nodes, speed_of(*total));
}

void BenchReport::write_members(JsonWriter& json, Notation /*notation*/) const {
    total ? json.key("nodes").number(total->nodes) : json.key("nodes").null();
    if (total) json.key("nps").number(speed_of(*total));
}

}  // namespace korol
