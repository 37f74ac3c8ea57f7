#include "protocol/formats/position_file.hpp"

#include <algorithm>
#include <functional>

#include "protocol/formats/pgn/parts.hpp"
#include "protocol/formats/tables/table_record.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// In the fields that list moves, as EPD's `bm` does. So whatever reads them later need not know of other letters.
void put_moves_in_english(Record& record, const Letters& letters) {
    constexpr std::array<std::string_view, 6> keys{"bm", "am", "pm", "sm", "pv", "answer"};
    for (Field& field : record.fields) {
        if (field.form == Field::Form::json || std::ranges::count(keys, to_lower(field.key)) == 0) continue;
        const auto parts_moves = [](char c) { return is_blank(c) || c == ',' || c == '"'; };
        std::string english;
        for (std::string_view rest = field.value; !rest.empty();) {
            english += take_while(rest, parts_moves);
            const std::string_view word = take_while(rest, std::not_fn(parts_moves));
            english += english_spelling(word, letters).value_or(std::string{word});
        }
        field.value = std::move(english);
    }
}

}  // namespace

PositionFile::PositionFile(ByteSource bytes, const fs::path& path, const Format* format, ReadOptions options)
    : options_(std::move(options)), lines_(text_up_to_damage(std::move(bytes)), max_record_bytes) {
    const std::string_view start = lines_.peek(sample_size).substr(0, sample_size);
    const Result<const Format*> found = choose_format(start, path, format, options_);
    if (!found) {
        unreadable_ = found.error();
        return;
    }
    format_ = *found;
    reader_ = format_->open(lines_, options_);
}

PositionFile::PositionFile(Entry&& part, ReadOptions options)
    : options_(std::move(options)),
      lines_(std::move(part.unread), part.line),
      format_(&pgn_format),
      found_record_(true) {
    options_.part_size = 0;
    reader_ = format_->open(lines_, options_);
}

ByteSource PositionFile::text_up_to_damage(ByteSource bytes) {
    return [this, bytes = std::move(bytes), text = ByteSource{}](std::span<char> buffer) mutable -> std::size_t {
        try {
            if (!text) text = decoded(std::move(bytes), options_.encoding);
            return text(buffer);
        } catch (const DamagedInput& caught) {
            damage_ = caught.error();
            return 0;
        }
    };
}

double PositionFile::share_taken() const {
    return static_cast<double>(lines_.bytes_taken()) / static_cast<double>(std::max<std::uint64_t>(bytes_read(), 1));
}

bool PositionFile::take_part(Entry& entry) {
    constexpr std::size_t longest_game = 1 << 18;
    std::string_view text;
    std::optional<std::size_t> cut;
    for (const std::size_t reach : {2 * options_.part_size, options_.part_size + longest_game}) {
        if (!cut) cut = find_pgn_cut(text = lines_.peek(reach), options_.part_size);
    }
    // A reader looks ahead, so once it has begun it must read all the rest.
    if (!cut) options_.part_size = 0;
    if (!cut) return false;
    entry.begin(lines_.number() + 1);
    entry.kind = Entry::Kind::part;
    entry.unread = text.substr(0, *cut);
    lines_.skip(*cut);
    return true;
}

bool PositionFile::next(Entry& entry) {
    if (options_.part_size > 0 && format_ == &pgn_format && take_part(entry)) return true;
    if (replay_ && replay_->game.ply() + options_.stride <= replay_->game.moves().size()) {
        Game& game = replay_->game;
        for (std::size_t step = 0; step < options_.stride; ++step) game.step_forward();
        entry = replay_->start;
        entry.record.diagram = game.position().diagram();
        const std::span<const Move> later = game.moves().subspan(game.ply());
        entry.moves.assign(later.data(), later.data() + std::min(later.size(), options_.stride - 1));
        return true;
    }
    if (!next_record(entry)) return false;
    if (entry.kind != Entry::Kind::position) return true;
    if (options_.letters != &english_letters) put_moves_in_english(entry.record, *options_.letters);
    if (options_.selection != Selection::own && !entry.is_from_game) take_game_beside_position(options_, entry);
    if (entry.moves.empty()) return true;

    if ((options_.selection == Selection::final || options_.selection == Selection::own) && !entry.record.movetext)
        entry.record.diagram = entry.final_diagram;
    if (options_.selection == Selection::all && entry.moves.size() >= options_.stride) {
        replay_ = Replay{{.line = entry.line, .record = entry.record}, entry.game()};
        if (options_.stride > 1) entry.moves.resize(options_.stride - 1);
    }
    return true;
}

bool PositionFile::next_record(Entry& entry) {
    if (has_reported_damage_) return false;
    const bool found = read_record(entry);
    // A record that runs up to the damage may look whole, and be wrong.
    if (!damage_ || (found && reader_ && lines_.bytes_taken() < lines_.bytes_read())) return found;
    const std::size_t line = found ? entry.line : lines_.number() + 1;
    entry.begin(line);
    entry.refuse(line, *damage_);
    return has_reported_damage_ = true;
}

bool PositionFile::read_record(Entry& entry) {
    if (reader_ && reader_->next(entry)) {
        if (entry.kind == Entry::Kind::remark || entry.omits_text) reader_->omit(entry.line);
        found_record_ |= entry.kind != Entry::Kind::remark;
        // Title lines are only that if data follows them.
        if (!found_record_) unreadable_ = fail(say::no_position_as(format_->name));
        return true;
    }
    if (std::exchange(found_record_, true)) return false;
    entry.begin(1);
    entry.kind = Entry::Kind::remark;
    entry.notes = {say::file_without_position};
    if (unreadable_) entry.refuse(1, *unreadable_);
    return true;
}

}  // namespace korol
