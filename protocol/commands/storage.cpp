// Saving and loading the current position.

#include "protocol/formats/storage.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::commands {
namespace {

Result<fs::path> path_argument(const Call& call) {
    const std::string file = *call.arguments.get<std::string>("file");
    if (file == "-") return fail(say::dash_is_no_file);
    if (file.empty() || printable(file) != file) return fail(say::not_a_file_name(echo(file)));
    return fs::absolute(typed_path(file)).lexically_normal();
}

}  // namespace

Failure save(const Call& call, Reply& reply) {
    const auto path = path_argument(call);
    if (!path) return path.error();
    Record record{.diagram = without_idle_en_passant(call.workspace.diagram())};
    if (auto title = call.arguments.get<std::string>("title")) record.fields.push_back({"title", std::move(*title)});

    const auto number = save_record(*path, record);
    if (!number) return number.error();
    reply.notes.push_back(say::saved_as(*number, echo_path(*path)));
    show_position(call, reply);
    return std::nullopt;
}

Failure load(const Call& call, Reply& reply) {
    const auto path = path_argument(call);
    if (!path) return path.error();
    const std::uint64_t number = call.arguments.get<std::uint64_t>("index").value_or(1);
    const auto record = load_record(*path, number, {.variant = call.variant}, reply.notes, call.go_on);
    if (!record) return record.error();

    const std::string title = record->title();
    reply.notes.push_back(title.empty() ? say::loaded(number, echo_path(*path))
                                        : say::loaded_with_title(number, echo_path(*path), echo(title, 80)));
    call.workspace.set(record->diagram);
    show_position(call, reply);
    return std::nullopt;
}

}  // namespace korol::commands
