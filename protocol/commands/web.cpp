// Opening the board in the browser, from the console.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/screens.hpp"

namespace korol::commands {
namespace {

struct AddressReport {
    std::string address;

    void write_line(std::string& out, Notation /*notation*/) const { out += address; }
    void write_members(JsonWriter& json, Notation /*notation*/) const { json.key("address").any_text(address); }
    [[nodiscard]] Explanation explain(Style /*style*/) const {
        return {.sentences = {say::verbatim(address), say::board_lasts_with_console}};
    }
};

/// What is on the console's board goes along, unless the profile has that. It may be null.
Result<std::shared_ptr<OpenFile>> carried(const Call& call) {
    const Workspace& workspace = call.workspace;
    const bool is_own_work = workspace.can_undo() && !workspace.require(Grade::diagram) &&
                             workspace.question() == nullptr && workspace.sparring() == nullptr;
    if (!is_own_work) return std::shared_ptr<OpenFile>{};
    const bool is_game = workspace.has_moves();
    const Result<std::string> text = export_text(workspace, is_game ? pgn_format : fen_format, {}, call.notes);
    if (!text) return text.error();
    auto file = OpenFile::read("korol", *text, call.notes);
    // The console's side line goes along as a variation.
    if (file && is_game) (*file)->ply = ply_in_record(workspace);
    return file;
}

}  // namespace

Result<Answer> web(const Call& call) {
    if (call.browser == nullptr) return fail(say::web_needs_console, Cause::not_now);
    const auto typed = call.arguments[arg::shown_file];
    const auto file = typed ? OpenFile::read(*call.files, call.files->locate(*typed), call.notes) : carried(call);
    if (!file) return file.error();
    return Answer{AddressReport{call.browser->show(*file, call.language)}};
}

}  // namespace korol::commands
