#pragma once

#include "protocol/commands/command.hpp"

// The scene is all that the board's page draws, so that it needs no rule of chess. Its types are in
// protocol/frontends/web/types.js.

namespace korol {

inline constexpr EnumArray<Screen, std::string_view, screen_count> screen_names{"play", "position", "learn", "review"};

inline constexpr std::size_t longest_linked_lesson = 30;

/// The contents of a file, for the browser to save.
struct TextReport : Advice {
    std::string text;

    void write_members(JsonWriter& json, Notation /*notation*/) const { json.key("text").any_text(text); }
};

/// The command that sets the quiz's open question again, as far as it has been answered.
std::string bookmark_of(const Quiz& quiz, const OpenQuestion& open);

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
