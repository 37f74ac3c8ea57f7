// The libFuzzer targets. The variable KOROL_FUZZ picks one: a format's name, move, polyglot or commands.

#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/chess/movegen.hpp"
#include "protocol/frontends/json_frontend.hpp"
#include "protocol/frontends/uci_frontend.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/program/dispatcher.hpp"
#include "protocol/teaching/profile/profile_json.hpp"
#include "protocol/teaching/pupil_result.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

void require(bool holds, std::string_view what) {
    if (holds) return;
    std::cerr << "violated: " << what << '\n';
    std::abort();
}

/// Half of all inputs are read in English letters.
const Letters& letters_for(std::string_view input) {
    return input.size() % 2 == 0 ? english_letters : *all_letters()[input.size() / 2 % all_letters().size()];
}

/// A whole game must come back from PGN with the same main line, and as many signs, comments and variations.
void fuzz_games(const Format& format, std::string_view input) {
    const ReadOptions options{.selection = Selection::game};
    for (const Entry& game : read_entries(input, &format, options)) {
        if (game.is_refused() || !game.record.movetext) continue;
        const Record bare{game.record.diagram, {}, game.record.movetext};
        StringSink pgn;
        if (pgn_format.create(pgn)->write(bare)) continue;
        const std::vector<Entry> back = read_entries(pgn.text, &pgn_format, options);
        require(back.size() == 1 && !back[0].is_refused() && back[0].moves == game.moves, pgn.text);
        require(back[0].record.movetext->size() == bare.movetext->size(), pgn.text);
    }
}

/// Whatever is read must come back from every format as the same positions, and from .kpos with the same text too.
void fuzz_format(const Format& format, std::string_view input) {
    std::vector<Record> records;
    try {
        read_entries(input, nullptr, {.letters = &letters_for(input)});
        fuzz_games(format, input);
        for (Entry& entry : read_entries(input, &format)) {
            const auto is_text = [](const Field& field) { return is_utf8(field.key) && is_utf8(field.value); };
            if (!entry.is_refused() && std::ranges::all_of(entry.record.fields, is_text))
                records.push_back(entry.record);
        }
    } catch (const IoError&) {
        return;
    }
    const Format& target = *all_formats()[input.size() % all_formats().size()];
    const std::vector<Entry> back = read_entries(written(records, target), &target);
    require(back.size() == records.size(), target.name);
    const auto same_text = [](const Field& a, const Field& b) { return a.key == b.key && a.value == b.value; };
    for (std::size_t i = 0; i < back.size(); ++i) {
        require(!back[i].is_refused() && back[i].record.diagram == records[i].diagram, target.name);
        require(&target != &kpos_format || std::ranges::equal(back[i].record.fields, records[i].fields, same_text),
                "same fields");
    }
}

/// A FEN on the first line, and moves after it.
void fuzz_moves(std::string_view input) {
    Notes notes;
    const auto diagram = read_fen(take_while(input, [](char c) { return c != '\n'; }), Variant::chess960, notes);
    Position position = diagram && !find_defects(*diagram) ? *Position::from(*diagram) : Position::start();
    for (const std::string_view word : split_words(input)) {
        const auto move = read_typed_move(position, word, letters_for(input));
        require(move ? is_legal(position, *move) : !words(move.error()).empty(), "a legal move or a cause");
        if (move) position.play(*move);
    }
}

void fuzz_polyglot(std::string_view input) {
    for (const BookMove entry : PolyglotBook{std::string{input}}.moves(Position::start())) {
        require(is_legal(Position::start(), entry.move), "a legal book move");
    }
}

void fuzz_profile(std::string_view input) {
    const auto profile = read_profile(input);
    if (!profile) return;
    const std::string written = to_json(*profile);
    const auto again = read_profile(written);
    require(again && to_json(*again) == written, "a profile is read as it was written");
}

void fuzz_chat(std::string_view input) {
    LineSource lines{bytes_of(input), max_record_bytes};
    read_results(lines, [&](std::size_t line, const Result<PupilResult>& result) {
        require(line >= 1 && line <= lines.number(), "a result starts on a line of the chat");
        require(!result || (is_utf8(result->pupil) && !result->scores.empty()), "a result is whole");
    });
}

void fuzz_commands(std::string_view input) {
    // These would take as long or as much memory as they are asked to.
    const std::string lower = to_lower(input);
    for (const std::string_view word : {"hash", "threads", "wait"}) {
        if (lower.find(word) != std::string::npos) return;
    }
    // Under the sanitizers, each of these can take seconds before it may be stopped.
    const auto is_slow = [](std::string_view line) {
        return first_word(line) == "random" || first_word(line) == "validate";
    };
    int slow = 0;
    for (std::string_view rest = lower; !rest.empty();) slow += int{is_slow(without_file_marks(take_line(rest)))};
    if (slow > 3) return;

    const bool as_json = input.size() % 2 == 1;
    StringSink output;
    {
        Printer printer{output};
        UciFrontend uci{printer, english()};
        JsonFrontend json{printer, english()};
        Session session{as_json ? static_cast<Frontend&>(json) : uci};
        Dispatcher dispatcher{session};
        dispatcher.serve(bytes_of(input), printer);
        dispatcher.stop_searches();
    }
    const bool is_ascii = !as_json && lower.find("language") == std::string::npos;
    std::set<std::size_t> closed;
    for (const std::string_view line : split(output.text, '\n')) {
        require(line == trim(line) && line == (is_ascii ? ascii_only(line) : printable(line)), line);
        if (!as_json || line.empty()) continue;
        const auto object = nlohmann::json::parse(line);
        require(!object.contains("ok") || closed.insert(object["id"].get<std::size_t>()).second, "one closing object");
    }
    require(closed.empty() || *closed.rbegin() == closed.size(), "no request without a closing object");
}

}  // namespace
}  // namespace korol::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace korol::test;
    const char* chosen = std::getenv("KOROL_FUZZ");
    const std::string_view target = chosen == nullptr ? "" : chosen;
    const std::string_view input{reinterpret_cast<const char*>(data), size};
    if (const korol::Format* format = korol::format_named(target)) {
        fuzz_format(*format, input);
    } else if (target == "move") {
        fuzz_moves(input);
    } else if (target == "profile") {
        fuzz_profile(input);
    } else if (target == "chat") {
        fuzz_chat(input);
    } else if (target == "polyglot") {
        fuzz_polyglot(input);
    } else {
        require(target == "commands", "KOROL_FUZZ names a target");
        fuzz_commands(input);
    }
    return 0;
}
