#include "protocol/frontends/json_frontend.hpp"

#include "protocol/language/phrases/review.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/score_text.hpp"

namespace korol {
namespace {

constexpr EnumArray<Cause, std::string_view, 13> cause_names{
    "bad-argument", "unknown-command", "bad-position", "illegal-move", "no-position", "unplayable",   "game-over",
    "not-now",      "not-found",       "file",         "stopped",      "too-large",   "out-of-memory"};

void write_board(JsonWriter& json, const Figure& figure) {
    SquareSet marked;
    for (const Square square : SquareSet::all()) {
        const auto is_attacked_by = [&](Color side) {
            return figure.attackers && (*figure.attackers)[side][square] > 0;
        };
        if (figure.marks[square] != Mark::none || std::ranges::any_of(colors, is_attacked_by)) marked |= square;
    }
    json.key("fen").text(to_fen(figure.diagram));
    json.key("view").text(name(figure.view));
    json.key("marks").objects(in_text_order(marked), [&](Square square) {
        json.key("square").text(name(square));
        json.key("kind").text(mark_names[figure.attackers ? Mark::attacked : figure.marks[square]]);
        if (!figure.attackers) return;
        for (const Color side : colors) json.key(name(side)).number((*figure.attackers)[side][square]);
    });
    json.key("arrows").objects(figure.arrows, [&](const Arrow& arrow) {
        json.key("from").text(name(arrow.from));
        json.key("to").text(name(arrow.to));
        json.key("kind").text(arrow_names[arrow.kind]);
    });
}

void write_search_line(JsonWriter& json, const SearchView& view, const Line& line) {
    write_score(json, line.score, line.depth);
    json.key("seldepth").number(line.selective_depth);
    json.key("lowerbound").truth(line.is_lower_bound);
    if (view.show_wdl) {
        const auto [win, draw, loss] = line.wdl();
        json.key("wdl").array(std::array{win, draw, loss}, [&](int chance) { json.number(chance); });
    }
    write_sequence(json.key("pv"), line.moves, view.notation);
}

}  // namespace

void JsonFrontend::print(const Request& request, auto write_members) {
    std::string line;
    {
        JsonWriter json{line};
        json.object([&] {
            if (request.id > 0) {
                json.key("id").number(request.id);
                json.key("command").text(request.name);
            }
            write_members(json);
        });
    }
    printer_.print({line});
}

void JsonFrontend::print_event(const Request& request, std::string_view event, auto write_members) {
    print(request, [&](JsonWriter& json) {
        json.key("event").text(event);
        write_members(json);
    });
}

Notes JsonFrontend::take_notes(const Request& request) {
    const std::scoped_lock lock{mutex_};
    auto kept = notes_.extract(request.id);
    return kept ? std::move(kept.mapped()) : Notes{};
}

void JsonFrontend::reply(const Request& request, const Reply& reply) {
    const Explanation shown = explanation_of(reply);
    Notes notes = take_notes(request);
    append(notes, shown.notes);
    if (request.id == 0) return remark(request, notes);

    print(request, [&](JsonWriter& json) {
        json.key("ok").truth(true);
        json.key("result").object([&] {
            if (reply.answer) reply.answer->write_members(json, reply.style.notation());
        });
        json.key("notes").texts(worded(notes));
        if (reply.style.explain || !shown.sentences.empty())
            json.key("sentences").texts(language().words(shown.sentences));
        write_more(json, shown);
        const auto write_figure = [&](std::string_view key, const Figure& figure) {
            json.key(key).object([&] {
                write_board(json, figure);
                write_more(json, figure);
            });
        };
        if (shown.figure) write_figure("board", *shown.figure);
        if (shown.example) write_figure("example", *shown.example);
    });
}

void JsonFrontend::error(const Request& request, const Error& cause) {
    print(request, [&](JsonWriter& json) {
        json.key("ok").truth(false);
        json.key("notes").texts(worded(take_notes(request)));
        json.key("error").object([&] {
            json.key("cause").text(cause_names[cause.kind]);
            json.key("message").any_text(worded({cause}).front());
        });
    });
}

void JsonFrontend::note(const Request& request, const Notes& notes) {
    const std::scoped_lock lock{mutex_};
    append(notes_[request.id], notes);
}

void JsonFrontend::remark(const Request& request, const Messages& sentences) {
    if (sentences.empty()) return;
    print_event(request, "remark", [&](JsonWriter& json) { json.key("sentences").texts(language().words(sentences)); });
}

void JsonFrontend::progress(const SearchView& view, const SearchResult& progress) {
    print_event(view.request, "info", [&](JsonWriter& json) {
        json.key("nodes").number(progress.nodes);
        json.key("time").number(progress.elapsed.count());
        json.key("lines").objects(progress.lines, [&](const Line& line) { write_search_line(json, view, line); });
    });
}

void JsonFrontend::current_move(const SearchView& view, Move move, int number) {
    print_event(view.request, "currmove", [&](JsonWriter& json) {
        write_move(json.key("move"), move, view.notation);
        json.key("number").number(number);
    });
}

bool JsonFrontend::is_progress_due() {
    const std::scoped_lock lock{mutex_};
    if (now() < next_progress_) return false;
    next_progress_ = now() + Milliseconds{200};
    return true;
}

void JsonFrontend::reviewing(const Request& request, int per_cent) {
    if (!is_progress_due()) return;
    print_event(request, "reviewing", [&](JsonWriter& json) {
        json.key("percent").number(per_cent);
        write_more(json, say::reviewing(per_cent));
    });
}

void JsonFrontend::solving(const Request& request, const endings::Progress& progress) {
    if (!is_progress_due()) return;
    print_event(request, "solving", [&](JsonWriter& json) {
        json.key("material").text(name(progress.material));
        json.key("moves").number(progress.moves);
        json.key("percent").number(progress.per_cent);
        write_more(json, progress_sentence(progress));
    });
}

}  // namespace korol
