#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>

#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {

/// Appends JSON to a string as it is told of it, with no tree in between. The string is whole once the writer is
/// gone.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(out), size_(out.size()) {}
    JsonWriter(const JsonWriter&) = delete;
    JsonWriter& operator=(const JsonWriter&) = delete;
    ~JsonWriter() { out_.resize(size_ - std::size_t{follows_value()}); }

    /// A value must follow.
    [[gnu::always_inline]] JsonWriter& key(std::string_view name) {
        put("\"", name, "\":");
        return *this;
    }

    JsonWriter& any_key(std::string_view name) {
        put(json_string(name), ":");
        return *this;
    }

    /// One of Korol's own names, which need no escapes.
    [[gnu::always_inline]] void text(std::string_view name) { put("\"", name, "\","); }
    [[gnu::always_inline]] void truth(bool value) { value ? put("true,") : put("false,"); }
    /// Requires UTF-8.
    void any_text(std::string_view value) { put(json_string(value), ","); }
    void number(std::integral auto value) { put(std::to_string(value), ","); }
    /// JSON that came from a file as it is.
    void verbatim(std::string_view value) { put(value, ","); }
    void null() { put("null,"); }

    /// The function writes its members.
    [[gnu::always_inline]] void object(auto write_members) {
        put("{");
        write_members();
        close("},");
    }
    /// The same as one of JSON Lines.
    void line(auto write_members) {
        put("{");
        write_members();
        close("}\n");
    }
    void array(auto write_items) {
        put("[");
        write_items();
        close("],");
    }
    void array(const auto& items, auto write_item) {
        array([&] {
            for (const auto& item : items) write_item(item);
        });
    }

    /// The function writes the members of each item's object.
    void objects(const auto& items, auto write_members) {
        array(items, [&](const auto& item) { object([&] { write_members(item); }); });
    }
    void texts(const auto& values) {
        array(values, [&](std::string_view value) { any_text(value); });
    }
    void squares(SquareSet set) {
        if (set.empty()) return put("[],");
        array(in_text_order(set), [&](Square square) { text(name(square)); });
    }

private:
    /// Each value ends in a comma, which the end of its object or array then takes back.
    [[nodiscard]] bool follows_value() const { return size_ > 0 && out_[size_ - 1] == ','; }

    [[gnu::always_inline]] void close(std::string_view bracket) {
        size_ -= std::size_t{follows_value()};
        put(bracket);
    }

    /// Inlined, it knows the sizes, and copies without a call.
    [[gnu::always_inline]] void put(std::string_view first, std::string_view second = {}, std::string_view third = {}) {
        const std::size_t start = size_;
        size_ += first.size() + second.size() + third.size();
        if (size_ > out_.size()) [[unlikely]]
            out_.resize(size_ + 1024);
        std::ranges::copy(third, std::ranges::copy(second, std::ranges::copy(first, &out_[start]).out).out);
    }

    std::string& out_;
    std::size_t size_;
};

}  // namespace korol
