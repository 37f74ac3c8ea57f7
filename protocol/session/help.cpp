#include "protocol/session/help.hpp"

#include <fmt/format.h>

#include "engine/endings/tablebase.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/session/options.hpp"
#include "protocol/session/request.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// It fits one screen, so the protocol's words are only named.
Messages command_list(bool for_person) {
    Messages lines;
    const std::size_t width = longest(all_commands(), &Command::example);
    Texts others;
    for (const Command& command : all_commands()) {
        if (command.offers.for_page) continue;
        if (command.offers.minor) {
            others.emplace_back(command.name);
        } else {
            lines.push_back(say::help_row({std::string{command.example}, width + 1}, command.summary));
        }
    }
    for (const VerbRow& row : all_verbs()) {
        if (!for_person || !row.traits.only_for_programs) others.emplace_back(row.name);
    }
    lines.push_back(say::help_also(others));
    lines.emplace_back(say::help_for_details);
    return lines;
}

Message option_list() {
    Texts names;
    for (const Option& option : all_options()) names.emplace_back(option.name);
    return say::help_options(names);
}

Messages details(std::string_view name, std::string_view usage, const Phrase<>& summary, Parameters parameters,
                 std::string_view example) {
    Messages lines{say::help_usage({std::string{trim(fmt::format("{} {}", name, usage))}}), say::as_sentence(summary)};
    for (const Parameter* parameter : parameters) {
        const std::string spelled = fmt::format("{} {}", parameter->keyword, parameter->placeholder);
        lines.push_back(say::help_row({fmt::format("  {}  ", trim(spelled)), 21}, parameter->help));
    }
    lines.push_back(say::help_example(example));
    return lines;
}

}  // namespace

Result<Messages> help_text(std::string_view topic, bool for_person) {
    if (topic.empty()) return command_list(for_person);
    if (const Command* command = command_named(topic)) {
        // The longest lists have no room for the two words that every command takes.
        const Parameters listed = command->offers.bulk ? command->parameters : command->own_parameters();
        return details(command->name, usage_of(command->parameters).text, command->summary, listed, command->example);
    }
    for (const VerbRow& row : all_verbs()) {
        if (!same_word(row.name, topic)) continue;
        Messages lines = details(row.name, row.usage, row.summary, {}, row.example);
        if (row.verb == Verb::setoption) lines.insert(lines.end() - 1, option_list());
        return lines;
    }
    return unknown_word(say::no_such_command(echo(topic)), topic, all_command_words());
}

Messages own_words_help(const Language& language) {
    constexpr std::size_t width = 13;
    Messages lines;
    for (const auto& [own, word] : language.synonyms()) {
        if (language.own_word(word) != own) continue;
        const Command* command = command_named(word);
        const auto verb = std::ranges::find(all_verbs(), word, &VerbRow::name);
        if (command != nullptr || verb != all_verbs().end())
            lines.push_back(
                say::help_row({std::string{own}, width}, command != nullptr ? command->summary : verb->summary));
    }
    lines.emplace_back(say::help_for_own_words);
    return lines;
}

Messages about_text(Tier tier) {
    return {say::about_version(program_name, program_version()), say::about_purpose, say::about_licence,
            (tablebase::is_built_in() ? say::about_build : say::about_build_without_syzygy)(tier_names[tier])};
}

}  // namespace korol
