// korol: the engine.

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <iostream>

#include "protocol/commands/program.hpp"
#include "protocol/frontends/json_frontend.hpp"
#include "protocol/frontends/uci_frontend.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/program/console.hpp"
#include "protocol/program/dispatcher.hpp"
#include "protocol/system/ending_cache.hpp"
#include "protocol/system/local_files.hpp"
#include "protocol/system/local_profile.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/system/syzygy.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

namespace po = boost::program_options;

const Language& language_of_system() {
    const auto known = language_named(system_language(), {});
    return known ? **known : english();
}

/// Unless a language is `asked` for, the console speaks the system's, and a pipe English.
void run_engine(Printer& printer, Tier tier, const po::variables_map& given, const Language* asked) {
    const bool as_json = given.count("json") != 0;
    const bool personal = !as_json && is_terminal(stdin) && is_terminal(stdout);
    UciFrontend uci{printer, asked != nullptr ? *asked : english()};
    JsonFrontend json{printer, uci.language()};
    ConsoleFrontend console{printer, asked != nullptr ? *asked : language_of_system(),
                            terminal_style(given.count("ascii") != 0)};
    Frontend& piped = as_json ? static_cast<Frontend&>(json) : uci;

    LocalFiles files;
    SyzygyFolders tablebases;
    EndingCache endings;
    const bool has_console = personal && given.count("task") == 0;
    const bool names_profile = given.count("profile") != 0;
    LocalProfile profile{names_profile ? std::optional{given["profile"].as<std::string>()} : std::nullopt};
    const Host host{&files, &tablebases, &endings, count_processors(),
                    has_console || names_profile ? &profile : nullptr};
    Session session{has_console ? console : piped, host, tier, &piped};
    if (given.count("task") != 0) return session.run("bench");
    if (!personal && !as_json)
        printer.print({fmt::format("{} {} by {}", program_name, program_version(), program_authors)});
    Dispatcher dispatcher{session};
    while ((!personal || run_console(session, dispatcher, console, printer)) &&
           dispatcher.serve(typed_bytes, printer)) {
    }
}

void run(int argc, char** argv) {
    const std::string language_help = fmt::format(
        "the language: {} (default: the locale's in the console, en over a pipe)", fmt::join(language_codes(), ", "));
    po::options_description options{"Options"};
    options.add_options()("help,h", "show this help")                                                          //
        ("version", "show the version")                                                                        //
        ("cpu", po::value<std::string>()->value_name("TIER"), "baseline, avx2 or avx512 (default: the best)")  //
        ("ascii", "draw the pieces as letters in the console")                                                 //
        ("json", "print only JSON objects, one a line, for a script")                                          //
        ("profile", po::value<std::string>()->value_name("FILE"),
         "where progress is kept (default: in the user's data folder at the console, nowhere over a pipe)")  //
        ("lang", po::value<std::string>()->value_name("CODE"), language_help.c_str());
    po::options_description all = options;
    all.add_options()("task", po::value<std::string>());
    po::variables_map given;
    po::store(po::command_line_parser(argc, argv)
                  .options(all)
                  .positional(po::positional_options_description{}.add("task", 1))
                  .run(),
              given);

    if (given.count("help") != 0) {
        std::cout << "Usage: korol [OPTIONS] [bench]\n\n"
                     "A UCI chess engine that says where the king may go, and why not elsewhere.\n"
                     "In a terminal it opens a console: type help there. bench runs a fixed search.\n\n"
                  << options << "\nExample:\n  printf 'random seed 7\\nkingmoves explain\\n' | korol\n";
        return;
    }
    if (given.count("version") != 0) {
        std::cout << program_name << ' ' << program_version() << '\n';
        return;
    }
    const Result<Tier> tier = given.count("cpu") != 0 ? choose_tier(given["cpu"].as<std::string>()) : best_tier();
    if (!tier) throw ThrownError{tier.error()};
    const Result<const Language*> language =
        given.count("lang") != 0 ? language_named(given["lang"].as<std::string>(), "--lang") : nullptr;
    if (!language) throw ThrownError{language.error()};

    prepare_standard_streams();
    StandardOutput output{StandardOutput::Text::trusted};
    Printer printer{output};
    const std::string task = given.count("task") != 0 ? given["task"].as<std::string>() : "bench";
    if (task != "bench") throw ThrownError{say::commands_go_to_input(echo(task))};
    run_engine(printer, *tier, given, *language);
}

}  // namespace
}  // namespace korol

int main(int argc, char** argv) {
    try {
        korol::run(argc, argv);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "korol: " << korol::english().words(korol::error_of(error)) << '\n';
        return 2;
    }
}
