// korol: the engine.

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <iostream>

#include "protocol/commands/program.hpp"
#include "protocol/frontends/json_frontend.hpp"
#include "protocol/frontends/uci_frontend.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/program/board_server.hpp"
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

std::optional<std::string> text_of(const po::variables_map& given, const char* option) {
    return given.count(option) != 0 ? std::optional{given[option].as<std::string>()} : std::nullopt;
}

BoardServer::Settings board_settings(Tier tier, const po::variables_map& given) {
    const std::optional<std::string> typed = text_of(given, "port");
    const std::optional<std::uint16_t> port = typed ? to_number<std::uint16_t>(*typed) : std::nullopt;
    if (typed && !port) throw ThrownError{say::option_out_of_range("--port", 0, 65535, echo(*typed))};
    return {tier, text_of(given, "profile"), port, given.count("no-open") == 0};
}

void run_board(Printer& printer, Tier tier, const po::variables_map& given, const Language& language) {
    Notes notes;
    const std::optional<std::string> name = text_of(given, "file");
    const auto file = name ? OpenFile::read(LocalFiles{}, to_path(*name), notes) : std::shared_ptr<OpenFile>{};
    if (!file) throw ThrownError{file.error()};
    BoardServer board{board_settings(tier, given)};
    printer.print({board.show(*file, language), language.words(say::board_lasts_until_stopped)});
    for (const Message& note : notes) printer.print({language.sentence(note)});
    board.wait();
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
    LocalProfile profile{text_of(given, "profile")};
    BoardServer board{board_settings(tier, given)};
    const Host host{.files = &files,
                    .tablebases = &tablebases,
                    .endings = &endings,
                    .processors = count_processors(),
                    .profile = has_console || given.count("profile") != 0 ? &profile : nullptr,
                    .browser = has_console ? &board : nullptr};
    Session session{has_console ? console : piped, host, tier, &piped};
    if (given.count("task") != 0) return session.run("bench");
    if (!personal && !as_json)
        printer.print({fmt::format("{} {} by {}", program_name, program_version(), program_authors)});
    Dispatcher dispatcher{session};
    // Whoever has come by a double click knows no command yet.
    std::string_view first_command = has_window_to_itself() ? "web" : "";
    while ((!personal || run_console(session, dispatcher, console, printer, std::exchange(first_command, {}))) &&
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
         "where progress is kept (default: in the user's data folder, but nowhere over a pipe)")  //
        ("port", po::value<std::string>()->value_name("N"),
         "the board's port; 0 is any (default: 6464, or else any)")         //
        ("no-open", "only print the board's address, and open no browser")  //
        ("lang", po::value<std::string>()->value_name("CODE"), language_help.c_str());
    po::options_description all = options;
    all.add_options()("task", po::value<std::string>())("file", po::value<std::string>());
    po::variables_map given;
    po::store(po::command_line_parser(argc, argv)
                  .options(all)
                  .positional(po::positional_options_description{}.add("task", 1).add("file", 1))
                  .run(),
              given);

    if (given.count("help") != 0) {
        std::cout << "Usage: korol [OPTIONS] [web [FILE] | bench]\n\n"
                     "A UCI chess engine that says where the king may go, and why not elsewhere.\n"
                     "In a terminal it opens a console: type help there.\n"
                     "web opens a board in your browser, and bench runs a fixed search.\n\n"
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
    const std::string task = text_of(given, "task").value_or("bench");
    if (task == "web")
        return run_board(printer, *tier, given, *language != nullptr ? **language : language_of_system());
    if (task != "bench") throw ThrownError{say::commands_go_to_input(echo(task))};
    if (given.count("file") != 0) throw po::too_many_positional_options_error{};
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
