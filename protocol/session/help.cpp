#include "protocol/session/help.hpp"

#include "engine/search/tablebase.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/session/request.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Lines = std::vector<std::string>;

std::string entry(std::string_view example, std::string_view summary) {
    return fmt::format("{:<33}{}", example, summary);
}

/// It fits one screen, so the protocol's words are only named.
Lines command_list() {
    Lines lines;
    for (const Command& command : all_commands()) lines.push_back(entry(command.example, command.summary));
    std::vector<std::string_view> others;
    for (const VerbRow& row : all_verbs()) others.push_back(row.name);
    lines.push_back(fmt::format("Also: {}.", fmt::join(others, ", ")));
    lines.emplace_back("Write help and a command for its details, as in: help random");
    return lines;
}

Lines details(std::string_view name, std::string_view usage, std::string_view summary,
              std::span<const Parameter> parameters, std::string_view example) {
    Lines lines{std::string{trim(fmt::format("{} {}", name, usage))}, capitalised(std::string{summary}) + '.'};
    for (const Parameter& parameter : parameters) {
        lines.push_back(fmt::format("  {:<18} {}", trim(fmt::format("{} {}", parameter.keyword, parameter.placeholder)),
                                    parameter.help));
    }
    lines.push_back(fmt::format("Example: {}", example));
    return lines;
}

}  // namespace

Result<Lines> help_text(std::string_view topic) {
    if (topic.empty()) return command_list();
    if (const Command* command = command_named(topic)) {
        return details(command->name, usage_of(command->parameters), command->summary, command->parameters,
                       command->example);
    }
    for (const VerbRow& row : all_verbs()) {
        if (same_word(row.name, topic)) return details(row.name, row.usage, row.summary, {}, row.example);
    }
    return fail("there is no command {}{}", echo(topic), suggestion(topic, all_command_words()));
}

Lines about_text(Tier tier) {
    return {fmt::format("{} {}, by {}.", program_name, program_version(), program_authors),
            "It says where the king may go, and why not elsewhere.", "Free software under the MIT licence.",
            fmt::format("CPU tier: {}. Syzygy tablebases: {}.", tier_names[tier],
                        tablebase::is_built_in() ? "supported" : "not in this build")};
}

}  // namespace korol
