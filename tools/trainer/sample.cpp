#include "tools/trainer/sample.hpp"

#include <algorithm>
#include <set>

#include "engine/chess/movegen.hpp"
#include "engine/search/see.hpp"
#include "tools/trainer/raw_file.hpp"

namespace korol::trainer {
namespace {

Score without_mates(Score score) {
    constexpr Score largest = 2500;
    if (!is_mate(score)) return std::clamp(score, -largest, largest);
    // A mate in thirty is still a sure win. One in a hundred is no more than good chances.
    constexpr Ply halving = 24;
    return largest * halving / (halving + plies_to_mate(score)) * (score > 0 ? 1 : -1);
}

bool is_sound(const Sample& sample) {
    if (sample.occupied.size() > 32 || sample.half_points < 0 || sample.half_points > 2) return false;
    ByColor<int> kings{};
    bool has_real_roles = true;
    sample.for_each_man([&](Piece piece, Square /*square*/) {
        kings[piece.color] += int{piece.role == Role::king};
        has_real_roles &= piece.role <= Role::king;
    });
    return has_real_roles && kings[Color::white] == 1 && kings[Color::black] == 1 && sample.outlook >= 0 &&
           sample.outlook <= 1;
}

}  // namespace

bool is_calm(const Position& position) {
    const auto gains = [&](Move move) { return see_at_least(position, move, 1); };
    return !position.in_check() && std::ranges::none_of(noisy_moves(position), gains) && has_legal_move(position);
}

Sample Sample::of(const Position& position, Score score) {
    const Board board = position.turn() == Color::white ? position.board() : mirrored(position.diagram()).board;
    Sample sample{.occupied = board.occupied(), .score = static_cast<std::int16_t>(without_mates(score))};
    for (unsigned place = 0; const Square square : board.occupied()) {
        sample.men[place / 2] |= (8 * index(board.color_on(square)) + index(board.role_on(square))) << (place % 2 * 4);
        ++place;
    }
    return sample;
}

std::vector<Sample> read_samples(std::span<const std::filesystem::path> folders) {
    std::set<std::filesystem::path> files;
    std::size_t bytes = 0;
    for (const auto& folder : folders) {
        if (!std::filesystem::is_directory(folder)) throw std::runtime_error{folder.string() + " is no folder"};
        for (const auto& entry : std::filesystem::directory_iterator{folder}) {
            if (entry.path().extension() == sample_extension && files.insert(entry).second) bytes += entry.file_size();
        }
    }
    std::vector<Sample> samples;
    samples.reserve(bytes / sizeof(Sample));
    for (const auto& file : files) {
        const std::vector<Sample> more = read_raw<Sample>(file);
        if (!std::ranges::all_of(more, is_sound)) throw std::runtime_error{file.string() + " is damaged"};
        samples.insert(samples.end(), more.begin(), more.end());
    }
    if (samples.empty()) throw std::runtime_error{"there are no games in " + folders.front().string()};
    return samples;
}

}  // namespace korol::trainer
