// korol-tool: saves, converts, finds and analyses positions and games.

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/positional_options.hpp>
#include <clocale>
#include <sstream>

#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/system/syzygy.hpp"
#include "protocol/system/temporary_file.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/subcommands/subcommand.hpp"

namespace korol::tool {
namespace {

enum class ExitStatus : std::uint8_t { all_handled, some_refused, wrong_call };

std::vector<Subcommand> all_subcommands() {
    // clang-format off
    std::vector<Subcommand> all{
        {"save", Operands::file, "add a position to a .kpos file",
         R"(save lesson.kpos --fen "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1" --title "Back rank")", declare_save, run_save},
        {"load", Operands::inputs, "print the positions as FENs or as engine commands",
         "load lesson.kpos --uci --then kingmoves", declare_load, run_load},
        {"convert", Operands::inputs, "convert between kpos, fen, epd, pgn, csv and jsonl",
         "convert games.pgn -o endings.kpos", declare_convert, run_convert},
        {"find", Operands::inputs, "find the positions that meet a query, in games or any file",
         "find games.pgn --status check --with block --to csv", declare_find, run_find},
        {"show", Operands::inputs, "draw the boards in the terminal",
         "show lesson.kpos", declare_show, run_show},
        {"draw", Operands::inputs, "an SVG diagram, or a printable HTML sheet with answers",
         "draw lesson.kpos -o sheet.html", declare_draw, run_draw},
        {"review", Operands::games, "find the mistakes of games, and say why",
         "review games.pgn -o report.html", declare_review, run_review},
        {"lesson", Operands::any_inputs, "exercises as a sheet, a page to tap, a study or a table",
         "lesson --topic protected,through-king --count 12 -o lesson.html --key key.html", declare_lesson, run_lesson},
        {"results", Operands::chats, "one table of the results that pupils have sent from their pages",
         "results chat.txt -o results.csv", declare_results, run_results},
        {"analyse", Operands::inputs, "search every position, and score a test suite",
         "analyse lesson.kpos --depth 10", declare_analyse, run_analyse},
        {"random", Operands::none, "random positions that a game can reach",
         "random --count 12 --men 5-8 --status check --seed 1", declare_random, run_random},
        {"perft", Operands::inputs, "count moves, check a suite, or debug another engine",
         "perft lesson.kpos --depth 3", declare_perft, run_perft},
        {"solve", Operands::endings, "solve endings of up to five pieces, and keep them in the cache",
         "solve KRvK KQvKR --ending-cache endings", declare_solve, run_solve},
        {"book", Operands::games, "make a Polyglot opening book",
         "book games.pgn -o mine.bin", declare_book, run_book},
    };
    // clang-format on
    const std::vector<Subcommand> bulk = bulk_subcommands();
    all.insert(std::ranges::find(all, "analyse", &Subcommand::name), bulk.begin(), bulk.end());
    return all;
}

void print(std::string_view text) {
    StandardOutput output;
    output.write(text);
    output.commit();
}

void print_overview(const std::vector<Subcommand>& subcommands) {
    std::string text =
        "Usage: korol-tool COMMAND [OPTIONS]\n\nSaves, converts, finds and analyses chess positions and "
        "games.\n\nCommands:\n";
    const std::size_t width = longest(subcommands, &Subcommand::name);
    for (const Subcommand& subcommand : subcommands)
        text += fmt::format("  {:<{}}  {}\n", subcommand.name, width, subcommand.summary);
    print(text +
          "\nIN is a file, an archive, a folder, - for the standard input, or --fen FEN.\nEach command has --help.\n"
          "The exit status is 0 if every record was handled, 1 if some were refused,\n"
          "and 2 for a usage error or an I/O failure.\n\n"
          "Example:\n  korol-tool random --count 3 | korol-tool kingmoves - --explain\n");
}

/// In the order given.
std::vector<Operand> operands_in(const po::parsed_options& parsed, const Subcommand& subcommand) {
    std::vector<Operand> operands;
    for (const po::option& option : parsed.options) {
        if (option.position_key >= 0) operands.push_back({option.value.front()});
        if (option.string_key != option::fens.name || !subcommand.operands.takes_fens) continue;
        if (trim(option.value.front()).empty()) throw UsageError{say::empty_fen};
        operands.push_back({option.value.front(), option.value.front() != "-"});
    }
    return operands;
}

/// No answer may depend on how far the checking has come, so it is waited for.
void open_tablebases(const std::string& folders, Diagnostics& diagnostics) {
    SyzygyFolders tablebases;
    if (const std::vector<Error> left_out = tablebases.open(folders); !left_out.empty())
        throw UsageError{say::in_option("syzygy", left_out.front())};
    while (tablebases.is_checking(std::chrono::milliseconds{200})) diagnostics.show_status(say::checking_tables);
    if (const Failure damage = tablebases.take_news().damage) throw UsageError{say::in_option("syzygy", *damage)};
}

void run_subcommand(const Subcommand& subcommand, const std::vector<std::string>& words, Diagnostics& diagnostics) {
    OptionList options;
    subcommand.declare(options);
    const std::string languages = fmt::to_string(fmt::join(language_codes(), "|"));
    options.value(option::lang, languages.c_str(),
                  "the language of sentences, sheets, pages and messages (default: en)");
    options.flag(option::help, "show this help");
    // A shortened option could change its meaning when a later release adds one.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    const po::parsed_options parsed = po::command_line_parser(words).options(options.description).style(style).run();
    po::variables_map given;
    po::store(parsed, given);
    if (given.count(option::lang.name) != 0) {
        const auto language = language_named(given[option::lang.name].as<std::string>(), "--lang");
        if (!language) throw UsageError{language.error()};
        diagnostics.set_language(**language);
    }
    const Invocation call{given, operands_in(parsed, subcommand), diagnostics};

    const std::string usage{
        trim(fmt::format("korol-tool {} [OPTIONS] {}", subcommand.name, subcommand.operands.usage))};
    if (call.has(option::help)) {
        std::ostringstream listed;
        listed << options.description;
        return print(fmt::format("Usage: {}\n\n{}.\n\n{}\nExample:\n  korol-tool {}\n", usage,
                                 capitalised(subcommand.summary), listed.str(), subcommand.example));
    }
    if (call.operands().size() < subcommand.operands.fewest) throw UsageError{(*subcommand.operands.missing)(usage)};
    if (const std::size_t most = subcommand.operands.most; call.operands().size() > most)
        throw UsageError{say::unexpected_operand(echo(call.operands()[most].text), usage)};
    diagnostics.set_strict(call.has(option::strict));
    diagnostics.set_all_messages(call.has(option::all_messages));
    if (!call.output_path() && is_terminal(stdout)) diagnostics.hide_progress();
    if (const auto folders = call.text(option::syzygy)) open_tablebases(*folders, diagnostics);
    subcommand.run(call);
    call.warn_of_cache();
}

void dispatch(std::vector<std::string> words, Diagnostics& diagnostics) {
    const std::vector<Subcommand> subcommands = all_subcommands();
    // Every command takes `--lang`, so it may stand before the command too.
    const std::size_t leading = words.empty() ? 0 : words[0] == "--lang" ? 2 : words[0].starts_with("--lang=") ? 1 : 0;
    if (words.size() <= leading) throw UsageError{say::command_missing};
    const auto command = words.begin() + static_cast<std::ptrdiff_t>(leading);
    std::rotate(words.begin(), command, command + 1);
    if (words.size() == 2 && words[0] == "help") words = {words[1], "--help"};
    const std::string first = to_lower(words.front());
    if (first == "--help" || first == "-h" || first == "help") return print_overview(subcommands);
    if (first == "--version") return print(fmt::format("korol-tool {}\n", program_version()));

    std::vector<std::string_view> known;
    for (const Subcommand& subcommand : subcommands) {
        if (subcommand.name == first) return run_subcommand(subcommand, {words.begin() + 1, words.end()}, diagnostics);
        known.push_back(subcommand.name);
    }
    throw UsageError{unknown_word(say::no_such_command(echo(words.front())), first, known, say::tool_help_lists_them)};
}

ExitStatus run(const std::vector<std::string>& words) {
    Diagnostics diagnostics{english()};
    try {
        dispatch(words, diagnostics);
    } catch (const ClosedPipe&) {
        return ExitStatus::all_handled;
    } catch (const StrictStop&) {
        return ExitStatus::some_refused;
    } catch (const std::exception& caught) {
        diagnostics.report(error_of(caught));
        return ExitStatus::wrong_call;
    }
    return diagnostics.has_failures() ? ExitStatus::some_refused : ExitStatus::all_handled;
}

}  // namespace
}  // namespace korol::tool

int main(int argc, char** argv) {
    // libarchive gives the names in a zip in the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    korol::prepare_standard_streams();
    korol::TemporaryFile::remove_all_on_signals();
    return static_cast<int>(korol::tool::run({argv + 1, argv + argc}));
}
