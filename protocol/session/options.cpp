#include "protocol/session/options.hpp"

#include <fmt/format.h>

#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

// Cute Chess splits a declaration at the words name, type, default, min, max and var, so no name may hold one.
constexpr std::array<Option, 22> option_table{{
    {"Hash", Option::Spin{&Options::hash, 1, 65536}},
    {"Clear Hash", Option::Button{}, Option::Opens::hash_table},
    {"Threads", Option::Spin{&Options::threads, 1, 256}},
    {"MultiPV", Option::Spin{&Options::multi_pv, 1, 500}},
    {"Ponder", &Options::ponder},
    {"Move Overhead", Option::Spin{&Options::move_overhead, 0, 5000}},
    {"UCI_Chess960", &Options::chess960},
    {"UCI_ShowWDL", &Options::show_wdl},
    {"Skill Level", Option::Spin{&Options::skill_level, 0, Skill::full_level}},
    {"UCI_LimitStrength", &Options::limit_strength},
    {"UCI_Elo", Option::Spin{&Options::elo, Skill::lowest_elo, Skill::highest_elo}},
    {"OwnBook", &Options::own_book},
    {"BookFile", &Options::book_file, Option::Opens::book},
    {"SyzygyPath", &Options::syzygy_path, Option::Opens::tablebases},
    {"Solve Endings", &Options::solve_endings},
    {"Ending Men", Option::Spin{&Options::ending_men, endings::few_men, endings::most_men},
     Option::Opens::ending_cache},
    {"Ending Cache", &Options::ending_cache, Option::Opens::ending_cache},
    {"Ending Cache Size", Option::Spin{&Options::ending_cache_size, 1, 1 << 20}, Option::Opens::ending_cache},
    {"King Moves Only", &Options::king_moves_only},
    {"Report King Moves", &Options::report_king_moves},
    {"Perft Hash", Option::Spin{&Options::perft_hash, 0, 65536}},
    {"Language", &Options::language},
}};

Failure assign(Options& options, std::string_view name, Option::Spin spin, std::string_view value) {
    const auto number = to_number<int>(value);
    if (!number || *number < spin.lowest || *number > spin.highest)
        return fail(say::option_out_of_range(name, spin.lowest, spin.highest, echo(value)));
    options.*spin.member = *number;
    return std::nullopt;
}

Failure assign(Options& options, std::string_view name, Option::Check check, std::string_view value) {
    const bool on = same_word(value, "true") || value == "1";
    if (!on && !same_word(value, "false") && value != "0") return fail(say::option_not_boolean(name, echo(value)));
    options.*check = on;
    return std::nullopt;
}

Failure assign(Options& options, std::string_view /*name*/, Option::String text, std::string_view value) {
    options.*text = same_word(value, "<empty>") ? "" : value;
    return std::nullopt;
}

Failure assign(Options& options, std::string_view name, Option::LanguageCombo combo, std::string_view value) {
    const auto language = language_named(value, name);
    if (!language) return language.error();
    options.*combo = *language;
    return std::nullopt;
}

Failure assign(Options& /*options*/, std::string_view /*name*/, Option::Button /*button*/, std::string_view /*value*/) {
    return std::nullopt;
}

std::string declaration(Option::Spin spin) {
    return fmt::format("spin default {} min {} max {}", Options{}.*spin.member, spin.lowest, spin.highest);
}
std::string declaration(Option::Check check) { return fmt::format("check default {}", Options{}.*check); }
std::string declaration(Option::String /*text*/) { return "string default <empty>"; }
std::string declaration(Option::Button /*button*/) { return "button"; }
std::string declaration(Option::LanguageCombo /*combo*/) {
    return fmt::format("combo default en var {}", fmt::join(language_codes(), " var "));
}

struct Handshake {
    static void write_line(std::string& out, Notation /*notation*/) {
        out += fmt::format("id name {} {}\nid author {}\n", program_name, program_version(), program_authors);
        for (const Option& option : all_options()) {
            const std::string type = std::visit([](auto kind) { return declaration(kind); }, option.kind);
            out += fmt::format("option name {} type {}\n", option.name, type);
        }
        out += "uciok";
    }
    static void write_members(JsonWriter& json, Notation /*notation*/) {
        json.key("name").text(program_name);
        json.key("version").text(program_version());
        json.key("options").array(all_options(), [&](const Option& option) { json.text(option.name); });
    }
};

}  // namespace

std::span<const Option> all_options() { return option_table; }

Result<const Option*> set_option(Options& options, std::string_view words) {
    if (!same_word(take_word(words), "name")) return fail(say::setoption_usage);
    std::vector<std::string_view> parts;
    for (auto word = take_word(words); !word.empty() && !same_word(word, "value"); word = take_word(words))
        parts.push_back(word);
    const std::string wanted = fmt::to_string(fmt::join(parts, " "));
    const std::string_view value = trim(words);

    std::vector<std::string_view> known;
    for (const Option& option : option_table) {
        known.push_back(option.name);
        if (!same_word(option.name, wanted)) continue;
        const auto set = [&](auto kind) { return assign(options, option.name, kind, value); };
        if (auto failure = std::visit(set, option.kind)) return *failure;
        return &option;
    }
    return unknown_word(say::no_such_option(echo(wanted)), wanted, known);
}

Answer handshake() { return Answer{Handshake{}}; }

}  // namespace korol
