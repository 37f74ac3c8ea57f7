#include "protocol/session/session.hpp"

#include <algorithm>

#include "protocol/commands/functions.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/session/help.hpp"
#include "protocol/session/searches.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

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

/// The specification has unknown words skipped. But a move or a number there means that the line is wrong.
Failure skip_unknown_words(std::string_view words, Notes& notes) {
    if (is_only_punctuation(words)) return std::nullopt;
    const auto matters = [](std::string_view word) { return read_pattern(word) || is_digit(word.front()); };
    if (std::ranges::any_of(split_words(words), matters)) return fail(say::expected_moves(echo(trim(words))));
    notes.push_back(say::position_ignores(echo(trim(words))));
    return std::nullopt;
}

Result<Diagram> read_origin(std::string_view words, Variant variant, Notes& notes) {
    std::string_view rest = words;
    std::string_view kind = take_word(rest);
    while (!kind.empty() && !same_word(kind, "fen") && !same_word(kind, "startpos")) kind = take_word(rest);
    if (kind.empty()) return fail(say::expected_startpos_or_fen(echo(first_word(words))));
    if (auto failure = skip_unknown_words(words.substr(0, words.size() - rest.size() - kind.size()), notes))
        return *failure;

    std::string after{rest};
    auto diagram = same_word(kind, "fen") ? read_pasted_fen(rest, variant, notes, after) : Diagram::start();
    if (!diagram) return diagram;
    if (auto failure = skip_unknown_words(after, notes)) return *failure;
    return diagram;
}

struct Readiness {
    static void write_line(std::string& out, Notation /*notation*/) { out += "readyok"; }
    static void write_members(JsonWriter& /*json*/, Notation /*notation*/) {}
};

/// UCI has no reply to `position`.
struct SilentPosition : PositionReport {
    static void write_line(std::string& /*out*/, Notation /*notation*/) {}
};

/// Ends a request. This is the boundary at which I/O failures, and a machine out of memory, become one more error.
void close(const Request& request, Frontend& frontend, auto work) {
    try {
        if (const Failure failure = work()) frontend.error(request, *failure);
    } catch (const std::exception& caught) {
        frontend.error(request, error_of(caught));
    }
}

}  // namespace

Session::Session(Frontend& first, Host host, Tier tier, Frontend* uci)
    : first_(first), uci_(uci != nullptr ? *uci : first), frontend_(&first), player_(tier, host) {
    workspace_.memory = Memory{host.profile};
    workspace_.resume(opening_notes_);
}

void Session::run(std::string_view line, const Checkpoint& go_on) {
    Request request = Request::read(line, false);
    if (!request.is_blank()) request.id = ++lines_run_;
    if (const Search search = execute(request, {go_on, go_on})) search();
}

void Session::open(Screen screen, std::shared_ptr<OpenFile> file) {
    workspace_.turn_to(screen);
    workspace_.file = std::move(file);
}

Session::Search Session::execute(const Request& request, const Checkpoints& go_on) {
    if (!opening_notes_.empty()) frontend_->note(request, take_opening_notes());
    if (const Notes news = player_.take_news(); !news.empty()) frontend_->note(request, news);
    if (request.signal) return prepare_search(request);
    close(request, *frontend_, [&]() -> Failure {
        Reply reply{.style = style()};
        if (auto failure = dispatch(request, go_on, reply)) return failure;
        reply.style.view = workspace_.view;
        frontend_->reply(request, reply);
        return std::nullopt;
    });
    return {};
}

Style Session::style() const {
    Style usual = frontend_->style();
    usual.variant = player_.options().variant();
    return usual;
}

Failure Session::dispatch(const Request& request, const Checkpoints& go_on, Reply& reply) {
    switch (request.verb) {
        case Verb::command: return run_command(*request.command, request, go_on, reply);
        case Verb::bare: return run_bare_line(request, go_on, reply);
        case Verb::refused:
        case Verb::wait: return request.refusal;
        case Verb::position:
            workspace_.invalidate();
            if (auto failure = request.refusal ? request.refusal : set_position(request.words, reply.notes))
                return failure;
            reply.answer.emplace(SilentPosition{{workspace_}});
            break;
        case Verb::setoption: return set_option(request.words, reply.notes);
        case Verb::help: {
            const Language& language = frontend_->language();
            const bool wants_own_words = request.is_own_word && request.words.empty() && !language.synonyms().empty();
            Result<Messages> text = wants_own_words
                                        ? own_words_help(language)
                                        : help_text(language.english_word(request.words), reply.style.for_person);
            if (!text) return text.error();
            reply.answer.emplace(Advice{std::move(*text)});
            break;
        }
        case Verb::legend: reply.answer.emplace(Advice{legend(frontend_->board_style())}); break;
        case Verb::about: reply.answer.emplace(Advice{about_text(player_.tier())}); break;
        case Verb::console:
            if (!has_console()) return fail(say::no_console, Cause::not_now);
            frontend_ = &first_;
            break;
        case Verb::note: reply.notes = request.notes; break;
        case Verb::uci:
            if (reply.style.for_person && has_console()) frontend_->note(request, {say::leaving_console});
            frontend_ = &uci_;
            reply.answer = handshake();
            break;
        case Verb::isready: reply.answer.emplace(Readiness{}); break;
        case Verb::ucinewgame: player_.searcher().clear(); break;
        default: break;
    }
    return std::nullopt;
}

Failure Session::run_bare_line(const Request& request, const Checkpoints& go_on, Reply& reply) {
    if (!reply.style.for_person) return request.refusal;
    const auto run = [&](CommandFunction* function) {
        return run_command(command_of(function), request, go_on, reply);
    };
    const OpenQuestion* question = workspace_.question();
    if (request.words.empty()) {
        if (question == nullptr) return std::nullopt;
        return run(question->is_answered ? commands::next : commands::board);
    }
    if (workspace_.offer() != nullptr) return run(commands::answer);
    if (question != nullptr) {
        const Failure failure = run(commands::answer);
        return failure && failure->is(say::not_an_answer) ? fail(say::with_advice(*failure, say::or_a_command))
                                                          : failure;
    }
    const std::string word = frontend_->language().with_latin_files(first_word(request.words));
    const bool is_move = looks_like_move(word) || looks_like_move(capitalised(word)) ||
                         !read_capture_by_files(word, frontend_->language().letters()).empty() ||
                         blame_cyrillic(word, frontend_->language().letters());
    return is_move ? run(commands::move) : request.refusal;
}

Failure Session::run_command(const Command& command, const Request& request, const Checkpoints& go_on, Reply& reply) {
    if (command.offers.for_page && !reply.style.json)
        return fail(say::with_advice(say::no_such_command(echo(command.name)), say::help_lists_them),
                    Cause::unknown_command);
    const auto arguments = read_arguments(
        command.parameters,
        command.offers.takes_moves ? frontend_->language().with_latin_files(request.words) : request.words);
    if (!arguments) return arguments.error();
    reply.style.json |= arguments->has(arg::json);
    reply.style.explain |= arguments->has(arg::explain);

    bool stopped = false;
    const Checkpoint watched = [&] {
        stopped = !go_on.working();
        return !stopped;
    };
    // Most endings are solved sooner, and their answer then keeps its place before a `readyok`.
    const endings::Watch solving = [&, long_from = now() + Milliseconds{500}](const endings::Progress& progress) {
        frontend_->solving(request, progress);
        return now() < long_from || go_on.solving();
    };
    const JobWatch reviewing = [&](double share) {
        frontend_->reviewing(request, static_cast<int>(100 * share));
        return go_on.solving();
    };
    const Call call{workspace_,
                    *arguments,
                    reply.notes,
                    frontend_->language(),
                    player_.tables(),
                    reply.style.variant,
                    player_.files(),
                    watched,
                    solving,
                    reviewing,
                    reply.style.for_person,
                    player_.browser()};
    const bool forgives = reply.style.for_person && command.offers.find_slip != nullptr;
    if (auto slip = forgives ? command.offers.find_slip(call) : std::nullopt) return slip;

    Result<Answer> answer = command.run(call);
    player_.warn_of_cache(reply.notes);
    workspace_.keep_game(reply.notes);
    // What has become of the profile matters whatever has become of the command.
    std::erase_if(reply.notes, [&](const Message& note) { return !answer && !is_about_profile(note); });
    if (!answer && !reply.notes.empty()) frontend_->note(request, reply.notes);
    // Its own cause would say that it had looked everywhere.
    if (!answer) return stopped ? fail(say::command_stopped, Cause::stopped) : answer.error();
    if (stopped) reply.notes.emplace_back(say::command_stopped);
    reply.answer = std::move(*answer);
    return std::nullopt;
}

Failure Session::set_position(std::string_view words, Notes& notes) {
    const std::vector<std::string_view> moves = split_words(split_off_moves(words));
    const auto origin = read_origin(words, style().variant, notes);
    if (!origin) return fail(origin.error(), Cause::bad_position);

    const auto position = Position::from(*origin);
    if (!position) {
        if (!moves.empty()) return fail(say::no_move_playable(why_unplayable(*origin)), Cause::unplayable);
        workspace_.set(*origin);
        return std::nullopt;
    }
    Game game{*position};
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const auto move = read_move(game.position(), moves[ply]);
        if (!move) return fail(say::in_move_of_list(ply + 1, move.error()), Cause::illegal_move);
        game.play(*move);
    }
    workspace_.set(std::move(game));
    return std::nullopt;
}

Failure Session::set_option(std::string_view words, Notes& notes) {
    if (auto failure = player_.set_option(words, notes)) return failure;
    if (const Language* asked = player_.options().language) {
        first_.speak(*asked);
        uci_.speak(*asked);
    }
    return std::nullopt;
}

Session::Search Session::prepare_search(const Request& request) {
    std::optional<Game> game;
    if (request.go) {
        if (const Failure failure = request.go->failure ? request.go->failure : workspace_.require(Grade::playable)) {
            frontend_->error(request, *failure);
            return {};
        }
        frontend_->note(request, request.go->notes);
        game = workspace_.game();
    }
    return [this, &frontend = *frontend_, shown_as = style(), request, game] {
        close(request, frontend, [&]() -> Failure {
            Result<Answer> answer = !request.go         ? run_bench(player_.tier(), request, frontend)
                                    : request.go->perft ? run_perft(player_, game->position(), request)
                                                        : run_go(player_, *game, request, frontend);
            if (!answer) return answer.error();
            frontend.reply(request, {.answer = std::move(*answer), .style = shown_as});
            return std::nullopt;
        });
    };
}

}  // namespace korol
