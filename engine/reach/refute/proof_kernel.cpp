#include "engine/reach/refute/proof_kernel.hpp"

#include <bit>
#include <unordered_set>

#include "engine/chess/key.hpp"

namespace korol {
namespace {

/// The colours of one file's pawns, from White's end. A pawn that has promoted straight ahead stays at the far end.
class Column {
public:
    [[nodiscard]] int size() const { return 31 - std::countl_zero(bits_); }
    [[nodiscard]] int count(Color side) const {
        const int black = std::popcount(bits_) - 1;
        return side == Color::black ? black : size() - black;
    }
    [[nodiscard]] Color operator[](int place) const { return static_cast<Color>(bits_ >> place & 1); }
    [[nodiscard]] std::uint32_t bits() const { return bits_; }

    void insert(int place, Color side) { bits_ = (bits_ >> place << 1 | index(side)) << place | below(place); }
    void erase(int place) { bits_ = bits_ >> (place + 1) << place | below(place); }

    /// Whether no enemy pawn stands in front of this one.
    [[nodiscard]] bool is_passed(int place) const {
        if ((*this)[place] == Color::white) return std::has_single_bit(bits_ >> place);
        return below(place) == (1U << place) - 1;
    }

    /// Whether it is the other, with pawns added that have got through.
    [[nodiscard]] bool is_promoting_to(Column goal) const {
        const int black = count(Color::black) - goal.count(Color::black);
        const int white = count(Color::white) - goal.count(Color::white);
        if (black < 0 || white < 0) return false;
        const std::uint32_t middle = (1U << (goal.size() + white)) | goal.below(goal.size());
        return bits_ == (middle << black | ((1U << black) - 1));
    }

private:
    [[nodiscard]] std::uint32_t below(int place) const { return bits_ & ((1U << place) - 1); }

    /// A bit for each pawn, and one that marks the end.
    std::uint32_t bits_ = 1;
};

/// By whether the square is dark.
using ByShade = std::array<int, 2>;

/// What has happened to one side.
struct Fortunes {
    int pawns_lost = 0, pieces_lost = 0;
    /// Those pieces that a promoting pawn took, which tells the colour of their square.
    ByShade lost_on{};
    /// The promotions by a capture that can have given one of the bishops.
    ByShade bishops_made{};
};

struct Kernel {
    std::array<Column, 8> columns;
    ByColor<Fortunes> fortunes;

    [[nodiscard]] Key key() const {
        Key key = 0;
        for (const Column column : columns) key = scramble(key + column.bits());
        for (const auto& [pawns, pieces, lost, promoted] : fortunes.values)
            key = scramble(
                key + (pawns | pieces << 5 | lost[0] << 10 | lost[1] << 15 | promoted[0] << 20 | promoted[1] << 25));
        return key;
    }
};

/// What one side can lose.
struct Means {
    /// The pawns that need not promote.
    int pawns = 0;
    /// The missing pieces that a pawn can have taken, and those of them that are bishops.
    int pieces = 0;
    ByShade bishops{};

    /// A piece that is taken beyond these must have been a pawn first.
    [[nodiscard]] bool allow(const Fortunes& fortunes) const {
        const int promoted = std::max({0, fortunes.pieces_lost - pieces, fortunes.lost_on[0] - (pieces - bishops[1]),
                                       fortunes.lost_on[1] - (pieces - bishops[0])});
        return fortunes.pawns_lost + promoted <= pawns;
    }
    [[nodiscard]] int left(const Fortunes& fortunes) const {
        return pawns + pieces - fortunes.pawns_lost - fortunes.pieces_lost;
    }
};

class KernelSearch {
public:
    KernelSearch(const Board& board, SquareSet walls, const ByColor<Census>& census, int& steps)
        : board_(board), walls_(walls), census_(census), steps_(steps) {
        for (const Square pawn : board.men(Role::pawn)) {
            Column& column = goal_[file_of(pawn)];
            column.insert(column.size(), board.color_on(pawn));
        }
        for (const Color side : colors) {
            Means& means = means_[side];
            means.pawns = 8 - board.men(side, Role::pawn).size() - census[side].promotions;
            means.pieces = census[side].victims - means.pawns;
            for (const Square home : homes_of({side, Role::bishop}) - census[side].died_at_home)
                means.bishops[int{dark_squares.contains(home)}] =
                    int{!board.men(side, Role::bishop).meets(shade_of(home))};
        }
    }

    bool may_finish(const Kernel& kernel) {
        if (--steps_ < 0) return true;
        if (!std::ranges::all_of(colors, [&](Color side) { return means_[side].allow(kernel.fortunes[side]); }))
            return false;
        const int needed = captures_needed(kernel);
        if (needed == 0 && has_its_bishops(kernel)) return true;
        if (!can_afford(kernel, needed) || !seen_.insert(kernel.key()).second) return false;

        for (int file = 0; file < 8; ++file) {
            const auto [first, end] = movable(kernel, file);
            for (int place = first; place < end; ++place) {
                if (may_finish_by(kernel, file, place)) return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] bool is_wall(Color side, int file, int rank) const {
        return walls_.contains(relative(side, square_at(file, rank)));
    }
    static int shade_of_promotion(Color side, int file) {
        return int{dark_squares.contains(relative(side, square_at(file, 7)))};
    }

    /// A pawn never gets past its seventh rank where an enemy pawn has always stood, or where it checks a king that has
    /// never moved: only its capture could have ended that check.
    [[nodiscard]] bool stops_on_seventh(Color side, int file) const {
        return is_wall(side, file, 6) || (is_wall(side, 4, 7) && gap(file, 4) == 1);
    }

    /// A bishop that is made behind walls may never get out.
    [[nodiscard]] bool gives_bishop(Color side, int file) const {
        const SquareSet square{relative(side, square_at(file, 7))};
        return region_of(Role::bishop, square, walls_).meets(board_.men(side, Role::bishop));
    }

    /// The places between the pawns that never moved.
    [[nodiscard]] std::pair<int, int> movable(const Kernel& kernel, int file) const {
        return {int{is_wall(Color::white, file, 1)}, kernel.columns[file].size() - int{is_wall(Color::black, file, 1)}};
    }

    [[nodiscard]] int promotions(const Kernel& kernel, Color side, int file) const {
        return kernel.columns[file].count(side) - goal_[file].count(side);
    }

    [[nodiscard]] bool is_done(const Kernel& kernel, int file) const {
        const auto is_barred = [&](Color side) {
            return (is_wall(side, file, 7) || stops_on_seventh(side, file)) && promotions(kernel, side, file) > 0;
        };
        return kernel.columns[file].is_promoting_to(goal_[file]) && std::ranges::none_of(colors, is_barred);
    }

    /// At the least: one capture changes two neighbouring files.
    [[nodiscard]] int captures_needed(const Kernel& kernel) const {
        int captures = 0;
        for (int file = 0; file < 8; ++file) {
            if (is_done(kernel, file)) continue;
            ++captures;
            ++file;
        }
        return captures;
    }

    [[nodiscard]] bool can_afford(const Kernel& kernel, int captures) const {
        for (const Color side : colors) {
            int arrivals = 0;
            for (int file = 0; file < 8; ++file) arrivals += std::max(0, -promotions(kernel, side, file));
            const int victims = means_[opposite(side)].left(kernel.fortunes[opposite(side)]);
            if (arrivals > victims) return false;
            captures -= victims;
        }
        return captures <= 0;
    }

    [[nodiscard]] bool has_its_bishops(const Kernel& kernel) const {
        return std::ranges::all_of(colors, [&](Color side) {
            ByShade promoted = kernel.fortunes[side].bishops_made;
            for (int file = 0; file < 8; ++file) {
                if (gives_bishop(side, file))
                    promoted[shade_of_promotion(side, file)] += promotions(kernel, side, file);
            }
            return promoted[0] >= census_[side].light_bishops && promoted[1] >= census_[side].dark_bishops;
        });
    }

    /// Whether it may go on by this pawn's capturing, or by its being taken by a piece.
    bool may_finish_by(const Kernel& kernel, int file, int place) {
        const Color side = kernel.columns[file][place];
        const bool reaches_seventh = kernel.columns[file].is_passed(place) && !stops_on_seventh(side, file);
        Kernel lifted = kernel;
        lifted.columns[file].erase(place);
        for (const int target : {file - 1, file + 1}) {
            if (target >= 0 && target < 8 && may_finish_by_capture(lifted, side, target, reaches_seventh)) return true;
        }
        ++lifted.fortunes[side].pawns_lost;
        return may_finish(lifted);
    }

    bool may_finish_by_capture(const Kernel& lifted, Color side, int file, bool reaches_seventh) {
        const Color them = opposite(side);
        if (means_[them].left(lifted.fortunes[them]) == 0) return false;
        const auto [first, end] = movable(lifted, file);
        for (int place = first; place < end; ++place) {
            if (lifted.columns[file][place] == side) continue;
            Kernel next = lifted;
            next.columns[file].erase(place);
            next.columns[file].insert(place, side);
            ++next.fortunes[them].pawns_lost;
            if (may_finish(next)) return true;
        }
        for (int place = first; place <= end; ++place) {
            if (place > first && lifted.columns[file][place - 1] == side) continue;
            Kernel next = lifted;
            next.columns[file].insert(place, side);
            ++next.fortunes[them].pieces_lost;
            if (may_finish(next)) return true;
        }
        // On any other file, a capture further back is as good as one that promotes.
        if (!reaches_seventh || !stops_on_seventh(side, file) || is_wall(side, file, 7)) return false;
        Kernel next = lifted;
        ++next.fortunes[them].pieces_lost;
        ++next.fortunes[them].lost_on[shade_of_promotion(side, file)];
        next.fortunes[side].bishops_made[shade_of_promotion(side, file)] += int{gives_bishop(side, file)};
        return may_finish(next);
    }

    const Board& board_;
    SquareSet walls_;
    const ByColor<Census>& census_;
    int& steps_;
    std::array<Column, 8> goal_;
    ByColor<Means> means_;
    std::unordered_set<Key> seen_;
};

}  // namespace

bool proof_kernel_may_exist(const Board& board, SquareSet walls, const ByColor<Census>& census, int& steps) {
    Kernel start;
    for (Column& column : start.columns) {
        for (const Color side : colors) column.insert(column.size(), side);
    }
    return KernelSearch{board, walls, census, steps}.may_finish(start);
}

}  // namespace korol
