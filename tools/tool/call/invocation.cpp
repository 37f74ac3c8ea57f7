#include "tools/tool/call/invocation.hpp"

#include <fmt/format.h>

#include <boost/program_options/value_semantic.hpp>

#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

/// Nothing if it is the standard output, as /dev/stdout is, wherever that goes.
std::optional<fs::path> output_named(const std::string& name) {
    if (name == "-") return std::nullopt;
    const fs::path path = to_path(name);
    const auto identity = path.has_extension() ? std::nullopt : identity_of(path);
    return identity && identity == identity_of(stdout) ? std::nullopt : std::optional{path};
}

/// As Program_options takes it.
std::string spelling(option::Any option) {
    return *option.letter == 0 ? option.name : fmt::format("{},{}", option.name, option.letter);
}

}  // namespace

OptionList& OptionList::flag(option::Flag option, const char* help) {
    description.add_options()(spelling(option).c_str(), help);
    return *this;
}

OptionList& OptionList::value(option::Valued option, const char* placeholder, const char* help) {
    description.add_options()(spelling(option).c_str(), po::value<std::string>()->value_name(placeholder), help);
    return *this;
}

OptionList& OptionList::values(option::Repeated option, const char* placeholder, const char* help) {
    description.add_options()(spelling(option).c_str(), po::value<std::vector<std::string>>()->value_name(placeholder),
                              help);
    return *this;
}

OptionList& OptionList::parameters(Parameters parameters) {
    for (const Parameter* parameter : parameters) {
        const std::string name{parameter->name};
        const std::string help = english().words(parameter->help);
        if (parameter->type == Parameter::Type::flag) {
            flag({{name.c_str()}}, help.c_str());
        } else {
            value({{name.c_str()}}, std::string{parameter->placeholder}.c_str(), help.c_str());
        }
    }
    return *this;
}

OptionList& OptionList::reading(const char* selections, const char* select_help) {
    return values(option::fens, "FEN", "a position, in the place of a file; may repeat")
        .value(option::from, "FORMAT", english().words(say::help_from(texts_of(format_names()))).c_str())
        .value(option::select, selections, select_help)
        .value(option::column, "NAME", "the column or JSON key with the positions (default: FEN, or by content)")
        .value(option::encoding, "NAME", "of the input, such as latin1 or cp1251 (default: UTF-8)")
        .letters()
        .fen_rules();
}

OptionList& OptionList::letters() {
    const std::string codes = fmt::to_string(fmt::join(letters_codes(), ", "));
    return value(option::letters, "CODE",
                 fmt::format("the piece letters of the moves: {} (default: en)", codes).c_str());
}

OptionList& OptionList::fen_rules(const char* strict_help) {
    return flag(option::chess960, "read KQkq as Chess960 rights")
        .flag(option::strict, strict_help)
        .flag(option::all_messages, "show every message, not just the first few of a kind");
}

OptionList& OptionList::output() {
    return value(option::output, "OUT", "the file to write").flag(option::force, "replace the file if it exists");
}

OptionList& OptionList::index() { return value(option::index, "N", "only the Nth position, from 1"); }

OptionList& OptionList::endings() {
    return value(option::syzygy, "PATH", "folders of Syzygy tables, for outcomes with over four pieces")
        .value(option::ending_men, "4|5", "at 5, also solve endings of five pieces (default: 4)")
        .ending_cache();
}

OptionList& OptionList::ending_cache() {
    return value(option::ending_cache, "DIR", "where those are kept (default: in the user's cache)")
        .value(option::ending_cache_size, "MB", "the most that they may take there (default: 16384)");
}

OptionList& OptionList::threads() {
    return value(option::threads, "N", "never changes the output (default: all cores)");
}

Invocation::Invocation(po::variables_map given, std::vector<Operand> operands, Diagnostics& report)
    : diagnostics(report),
      given_(std::move(given)),
      operands_(std::move(operands)),
      output_path_(output_named(text(option::output).value_or("-"))),
      tables_(tier()) {
    using enum endings::FiveMen;
    const auto megabytes = number(option::ending_cache_size, 1, 1 << 20).value_or(EndingFolder::usual_megabytes);
    cache_.choose(text(option::ending_cache).value_or(""), static_cast<int>(megabytes));
    const bool has_five = number(option::ending_men, endings::few_men, endings::most_men) > endings::few_men;
    tables_.use_cache(&cache_, has_five ? solved : unknown);
    tables_.set_threads(threads());
}

bool Invocation::warn_of_cache() const {
    const Failure failure = cache_.take_failure();
    if (failure && !std::exchange(has_cache_failed_, true)) diagnostics.warn(say::not_cached(*failure));
    return has_cache_failed_;
}

std::optional<std::string> Invocation::text(option::Valued option) const {
    return has(option) ? std::optional{given_[option.name].as<std::string>()} : std::nullopt;
}

std::vector<std::string> Invocation::texts(option::Repeated option) const {
    return has(option) ? given_[option.name].as<std::vector<std::string>>() : std::vector<std::string>{};
}

std::vector<std::pair<std::string, std::string>> Invocation::assignments(option::Repeated option) const {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const std::string& text : texts(option)) {
        const std::size_t cut = text.find('=');
        if (cut == 0 || cut == std::string::npos) throw UsageError{say::not_an_assignment(option.name, echo(text))};
        pairs.emplace_back(text.substr(0, cut), text.substr(cut + 1));
    }
    return pairs;
}

std::optional<std::uint64_t> Invocation::number(option::Valued option, std::uint64_t lowest,
                                                std::uint64_t highest) const {
    if (!has(option)) return std::nullopt;
    const auto value = to_number<std::uint64_t>(*text(option));
    if (value && *value >= lowest && *value <= highest) return value;
    if (highest == UINT64_MAX)
        throw UsageError{say::option_takes_number_from(option.name, lowest, echo(*text(option)))};
    throw UsageError{say::option_takes_number_between(option.name, lowest, highest, echo(*text(option)))};
}

std::size_t Invocation::place_among(option::Valued option, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, to_lower(*text(option)));
    if (found != names.end()) return found - names.begin();
    throw UsageError{say::option_takes(std::string{"--"} + option.name, texts_of(names), echo(*text(option)))};
}

void Invocation::require_with(option::Any option, option::Any needed) const {
    if (has(option) && !has(needed)) throw UsageError{say::option_needs(option.name, needed.name)};
}

void Invocation::forbid_with(option::Any option, option::Any other) const {
    if (has(option) && has(other)) throw UsageError{say::options_exclude(option.name, other.name)};
}

const Format* Invocation::format(option::Valued option) const {
    if (!has(option)) return nullptr;
    if (const Format* found = format_named(*text(option))) return found;
    throw UsageError{say::no_such_format(option.name, texts_of(format_names()), echo(*text(option)))};
}

Arguments Invocation::arguments(Parameters parameters) const {
    Arguments result;
    for (const Parameter* parameter : parameters) {
        const std::string name{parameter->name};
        const option::Valued option{{name.c_str()}};
        if (!has(option)) continue;
        const auto failure = result.set(*parameter, parameter->type == Parameter::Type::flag ? "" : *text(option));
        if (failure) throw UsageError{say::in_option(name, *failure)};
    }
    return result;
}

ReadOptions Invocation::read_options(bool takes_games) const {
    ReadOptions options{.variant = variant_for(has(option::chess960)),
                        .encoding = text(option::encoding).value_or(""),
                        .column = text(option::column).value_or("")};
    if (!options.encoding.empty() && !is_known_encoding(options.encoding)) {
        throw UsageError{say::no_such_encoding(echo(options.encoding))};
    }
    if (has(option::letters)) options.letters = all_letters()[place_among(option::letters, letters_codes())];
    constexpr EnumArray<Selection, std::string_view, 4> selections{"final", "start", "all", "game"};
    options.selection = choice(option::select, selections, Selection::own);
    if (options.selection == Selection::game && !takes_games) throw UsageError{say::games_only_in_convert};
    return options;
}

endings::Watch Invocation::solving() const {
    return [this](const endings::Progress& progress) {
        const Message status = progress_sentence(progress);
        progress.is_slow ? diagnostics.show_long_wait(status) : diagnostics.show_status(status);
        return true;
    };
}

int Invocation::threads() const {
    return static_cast<int>(number(option::threads, 1, 1024).value_or(count_processors()));
}

Tier Invocation::tier() const {
    const Result<Tier> tier = has(option::cpu) ? choose_tier(*text(option::cpu)) : best_tier();
    if (!tier) throw UsageError{tier.error()};
    return *tier;
}

std::uint64_t Invocation::seed(std::optional<std::uint64_t> given) const {
    if (given) return *given;
    const std::uint64_t fresh = fresh_seed();
    diagnostics.report(say::fresh_seed_is(fresh));
    return fresh;
}

const Format& Invocation::output_format(const Format* usual) const {
    if (const Format* named = format(option::to)) return *named;
    const auto& path = output_path_;
    if (!path) return *usual;
    if (const Format* implied = format_by_extension(*path)) return *implied;
    if (is_stream(*path)) return *usual;
    throw UsageError{say::format_not_told(echo_path(*path), texts_of(format_names()))};
}

}  // namespace korol::tool
