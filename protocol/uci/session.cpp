#include "protocol/uci/session.hpp"

#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "protocol/uci/help.hpp"

namespace korol {
namespace {

/// Cuts `words` at the word "moves", and returns what follows it.
std::string_view split_off_moves(std::string_view& words) {
    for (std::string_view rest = words; !trim(rest).empty();) {
        const std::size_t before = words.size() - rest.size();
        if (!same_word(take_word(rest), "moves")) continue;
        words = words.substr(0, before);
        return rest;
    }
    return {};
}

Result<Diagram> read_origin(std::string_view words, Variant variant, Notes& notes) {
    const std::string_view kind = take_word(words);
    if (same_word(kind, "fen")) return read_fen(words, variant, notes);
    if (!same_word(kind, "startpos")) return fail("expected startpos or fen, not {}", echo(kind));
    if (!trim(words).empty()) return fail("expected moves after startpos, not {}", echo(trim(words)));
    return Diagram::start();
}

/// The boundary at which I/O failures, and a machine out of memory, become one more error.
template <class Work>
Failure guarded(Work work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory");
    } catch (const std::exception& error) {
        return Error{printable(error.what())};
    }
}

}  // namespace

Session::Session(Printer& printer, Tier tier, std::optional<BoardStyle> console)
    : protocol_voice_(protocol_voice(printer)),
      personal_voice_(console ? personal_voice(printer, *console) : nullptr),
      voice_(console ? personal_voice_.get() : protocol_voice_.get()),
      thinker_(tier) {}

Session::Search Session::execute(const Request& request) {
    Reply reply;
    Search search;
    if (const Failure failure = guarded([&] { return dispatch(request, reply, search); })) {
        voice_->error(request.name, failure->message);
    } else {
        voice_->reply(request.name, reply);
    }
    return search;
}

Failure Session::dispatch(const Request& request, Reply& reply, Search& search) {
    const auto tell = [&](Result<std::vector<std::string>> text) -> Failure {
        if (!text) return text.error();
        reply = {.sentences = std::move(*text), .result = "ok"};
        return std::nullopt;
    };
    switch (request.verb) {
        case Verb::command: return run_command(request, reply);
        case Verb::refused:
            if (request.name == "position") workspace_.invalidate();
            return Error{request.words};
        case Verb::position:
            if (auto failure = set_position(request.words, reply.notes)) {
                workspace_.invalidate();
                return failure;
            }
            if (voice_->is_personal()) commands::show_position({workspace_, {}, true}, reply);
            break;
        case Verb::setoption: return thinker_.set_option(request.words, reply.notes);
        case Verb::help: return tell(help_text(request.words));
        case Verb::legend: return tell(legend(voice_->style()));
        case Verb::about: return tell(about_text(thinker_.tier()));
        case Verb::uci: shake_hands(); break;
        case Verb::isready: voice_->say({"readyok"}); break;
        case Verb::ucinewgame: thinker_.new_game(); break;
        case Verb::go:
        case Verb::bench: search = prepare_search(request); break;
        default: break;
    }
    return std::nullopt;
}

Failure Session::run_command(const Request& request, Reply& reply) {
    const Command& command = *command_named(request.name);
    const auto arguments = read_arguments(command.parameters, request.words);
    if (!arguments) return arguments.error();
    return command.run({workspace_, *arguments, voice_->is_personal(), variant()}, reply);
}

Failure Session::set_position(std::string_view words, Notes& notes) {
    const std::vector<std::string_view> moves = split_words(split_off_moves(words));
    const auto origin = read_origin(words, variant(), notes);
    if (!origin) return origin.error();

    const auto position = Position::from(*origin);
    if (!position) {
        const std::string defect = describe(position.error(), *origin);
        if (!moves.empty()) return fail("no move can be played, since {}", defect);
        if (!voice_->is_personal()) notes.push_back("the position is not playable: " + defect);
        workspace_.set(*origin);
        return std::nullopt;
    }
    Game game{*position};
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const auto move = read_move(game.position(), moves[ply]);
        if (!move) return fail("move {} of the list: {}", ply + 1, move.error().message);
        game.play(*move);
    }
    workspace_.set(std::move(game));
    return std::nullopt;
}

Session::Search Session::prepare_search(const Request& request) {
    const Voice& voice = *voice_;
    const auto give_up = [&voice, request](const Error& error) {
        voice.error(request.name, error.message);
        if (request.go && !request.go->perft) voice.best_move({Position::start(), Notation::uci, false}, {});
    };

    std::optional<Game> game;
    if (request.go) {
        if (const Failure failure = request.go->failure ? request.go->failure : workspace_.require(Grade::playable)) {
            give_up(*failure);
            return {};
        }
        voice.note(request.go->notes);
        game = workspace_.game();
    }
    return [this, &voice, request, game, give_up] {
        const Failure failure = guarded([&] {
            if (!request.go) {
                run_bench(thinker_.tier(), *request.signal, voice);
            } else if (request.go->perft) {
                thinker_.perft(game->position(), *request.go->perft, *request.signal, voice);
            } else {
                thinker_.search(*game, *request.go, *request.signal, voice);
            }
            return Failure{};
        });
        if (failure) give_up(*failure);
    };
}

void Session::shake_hands() {
    voice_ = protocol_voice_.get();
    std::vector<std::string> lines = declare_options();
    lines.insert(lines.begin(), {fmt::format("id name {} {}", program_name, program_version()),
                                 fmt::format("id author {}", program_authors)});
    lines.emplace_back("uciok");
    voice_->say(lines);
}

}  // namespace korol
