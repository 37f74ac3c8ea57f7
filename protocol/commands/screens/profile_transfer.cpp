// The profile as a file that goes through the browser, out and in.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/screens/text_report.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/streams/byte_source.hpp"
#include "protocol/teaching/profile/profile_json.hpp"

namespace korol::commands {

Result<Answer> save_progress(const Call& call) {
    return Answer{TextReport{{}, to_json(call.workspace.memory.recall(call.notes))}};
}

Result<Answer> open_progress(const Call& call) {
    const std::string bytes = std::exchange(call.workspace.upload, {});
    ByteSource text = decoded(bytes_of(bytes), "");
    auto profile = read_profile(peek(text, 2 * bytes.size()));
    if (!profile)
        return fail(profile.error() == ProfileFault::too_new ? say::progress_too_new : say::no_progress_in_file,
                    Cause::file);
    call.workspace.start_over_with(*profile, call.notes);
    if (!call.workspace.memory.is_lasting()) call.notes.emplace_back(say::progress_does_not_last);
    return Answer{Advice{}};
}

}  // namespace korol::commands
