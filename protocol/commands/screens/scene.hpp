#pragma once

#include "protocol/commands/command.hpp"

// The scene is all that the board's page draws, so that it needs no rule of chess. Its types are in
// protocol/frontends/web/types.js.

namespace korol {

inline constexpr EnumArray<Screen, std::string_view, screen_count> screen_names{"play", "position", "learn", "review"};

struct SceneWriter {
    JsonWriter& json;
    const Workspace& workspace;
    const Language& language;
    /// Without a cache to keep them in, endings of five men are not offered.
    bool offers_five;

    void text(std::string_view key, const Message& message) const { json.key(key).any_text(language.words(message)); }

    // Each writes some members of the scene.
    void write_position() const;  // scene_position.cpp
    void write_game() const;      // scene_game.cpp
    void write_lesson() const;    // scene_lesson.cpp
    void write_course() const;
};

}  // namespace korol
