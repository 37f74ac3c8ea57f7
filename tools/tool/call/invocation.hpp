#pragma once

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>
#include <optional>
#include <string>
#include <vector>

#include "engine/endings/prober.hpp"
#include "protocol/commands/arguments.hpp"
#include "protocol/formats/format.hpp"
#include "protocol/system/ending_cache.hpp"
#include "protocol/system/system.hpp"
#include "tools/tool/call/diagnostics.hpp"
#include "tools/tool/call/options.hpp"

namespace korol::tool {

namespace po = boost::program_options;

/// The call itself is wrong. The exit status is 2.
class UsageError : public ThrownError {
public:
    using ThrownError::ThrownError;
};

struct Operand {
    std::string text;
    /// It came with `--fen`, and stands for a file that holds it.
    bool is_fen = false;
};

/// Declares a subcommand's options.
class OptionList {
public:
    OptionList& flag(option::Flag option, const char* help);
    OptionList& value(option::Valued option, const char* placeholder, const char* help);
    /// One that may be given several times.
    OptionList& values(option::Repeated option, const char* placeholder, const char* help);
    /// An engine command's arguments.
    OptionList& parameters(Parameters parameters);

    // The sets that several subcommands share.
    OptionList& reading(const char* selections = "final|start|all",
                        const char* select_help = "which positions of a game (default: final)");
    /// `--chess960`, `--strict` and `--all-messages`, which `reading` includes.
    OptionList& fen_rules(const char* strict_help = "stop at the first repair or refusal, and write no file");
    OptionList& letters();
    OptionList& output();
    /// Where outcomes come from, beyond four men.
    OptionList& endings();
    OptionList& ending_cache();
    OptionList& threads();
    OptionList& index();

    po::options_description description{"Options", 100};
};

/// One run of the tool: what was asked, and where to complain.
class Invocation {
public:
    Invocation(po::variables_map given, std::vector<Operand> operands, Diagnostics& report);

    [[nodiscard]] const std::vector<Operand>& operands() const { return operands_; }
    [[nodiscard]] bool has(option::Any option) const { return given_.count(option.name) != 0; }
    [[nodiscard]] std::optional<std::string> text(option::Valued option) const;
    [[nodiscard]] std::vector<std::string> texts(option::Repeated option) const;
    /// Each `NAME=VALUE`, cut at its first equals sign.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> assignments(option::Repeated option) const;
    [[nodiscard]] std::optional<std::uint64_t> number(option::Valued option, std::uint64_t lowest,
                                                      std::uint64_t highest = UINT64_MAX) const;
    /// The value whose name was given, in any letter case. Without the option it is `usual`.
    template <class Enum, std::size_t Size>
    [[nodiscard]] Enum choice(option::Valued option, const EnumArray<Enum, std::string_view, Size>& names,
                              Enum usual) const {
        return has(option) ? static_cast<Enum>(place_among(option, names)) : usual;
    }
    /// Null if the option is absent.
    [[nodiscard]] const Format* format(option::Valued option) const;
    [[nodiscard]] Arguments arguments(Parameters parameters) const;

    // These refuse a call in which the first option is given without, or with, the second.
    void require_with(option::Any option, option::Any needed) const;
    void forbid_with(option::Any option, option::Any other) const;

    [[nodiscard]] const Language& language() const { return diagnostics.language(); }
    /// `--select game` is a usage error unless the subcommand `takes_games`.
    [[nodiscard]] ReadOptions read_options(bool takes_games = false) const;
    [[nodiscard]] int threads() const;
    [[nodiscard]] Tier tier() const;
    /// Without a given one it is fresh, and is told, so that the run can be repeated.
    [[nodiscard]] std::uint64_t seed(std::optional<std::uint64_t> given) const;
    /// Shows on a terminal which ending is being solved.
    [[nodiscard]] endings::Watch solving() const;
    [[nodiscard]] endings::Tables& tables() const { return tables_; }
    [[nodiscard]] endings::Prober prober() const { return endings::Prober{tables_, solving()}; }
    /// Returns whether the cache has refused a table. It says so only once.
    bool warn_of_cache() const;
    /// The file that `-o` names, if it is not the standard output.
    [[nodiscard]] const std::optional<fs::path>& output_path() const { return output_path_; }
    /// By `--to`, or else by the output's extension. In a stream it is `usual`.
    [[nodiscard]] const Format& output_format(const Format* usual = &fen_format) const;

    Diagnostics& diagnostics;

private:
    [[nodiscard]] std::size_t place_among(option::Valued option, std::span<const std::string_view> names) const;

    po::variables_map given_;
    std::vector<Operand> operands_;
    std::optional<fs::path> output_path_;
    mutable EndingCache cache_;
    mutable endings::Tables tables_;
    mutable bool has_cache_failed_ = false;
};

}  // namespace korol::tool
