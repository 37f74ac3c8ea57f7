#include "tools/tool/engines/uci_client.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {

Notation notation_from(const Position& root) { return notation_for(variant_for(has_chess960_rights(root.diagram()))); }

std::string literal_fen(const Position& position) {
    std::string fen;
    append_fen(fen, position.diagram());
    return fen;
}

std::string position_command(const Position& root, std::span<const Move> moves) {
    return fmt::format("position fen {}{}{}", literal_fen(root), moves.empty() ? "" : " moves ",
                       line_text(root, moves, notation_from(root)));
}

Failure UciClient::start() {
    if (process_) return std::nullopt;
    process_.emplace(command_);
    chess960_ = false;

    std::vector<Setting> unknown = settings_;
    const auto greet = [&](std::string_view line) {
        if (!skip(line, "option name ")) return line == "uciok";
        const std::string_view offered = trim(line.substr(0, line.find(" type ")));
        std::erase_if(unknown, [&](const Setting& setting) { return same_word(setting.name, offered); });
        return false;
    };
    if (auto failure = ask("uci\n", greet)) return fail(say::failed_to_start(*failure));
    if (!unknown.empty()) {
        process_.reset();
        return fail(say::engine_lacks_option(echo(unknown.front().name)));
    }
    for (const auto& [name, value] : settings_)
        process_->ask(fmt::format("setoption name {} value {}\n", name, value), patience_);
    return std::nullopt;
}

Failure UciClient::new_game() {
    const Failure failure = ask("ucinewgame\nisready\n", [](std::string_view line) { return line == "readyok"; });
    return failure ? fail(say::failed_on(*failure, "isready")) : failure;
}

Failure UciClient::go(const Position& root, std::span<const Move> moves, std::string_view command,
                      const Listener& listen) {
    const bool chess960 = notation_from(root) == Notation::uci_chess960;
    const std::string variant = std::exchange(chess960_, chess960) == chess960
                                    ? ""
                                    : fmt::format("setoption name UCI_Chess960 value {}\n", chess960);
    const Failure failure = ask(fmt::format("{}{}\n{}\n", variant, position_command(root, moves), command), listen);
    return failure ? fail(say::failed_on(*failure, std::string{command})) : failure;
}

Failure UciClient::ask(std::string_view commands, const Listener& listen) {
    process_->ask(commands, patience_);
    while (const auto line = process_->next_line()) {
        if (listen(*line)) return std::nullopt;
    }
    Error error = process_->why_silent();
    process_.reset();
    return error;
}

}  // namespace korol::tool
