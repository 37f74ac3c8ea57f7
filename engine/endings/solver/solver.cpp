#include "engine/endings/solver/solver.hpp"

#include <algorithm>
#include <cstring>

#include "engine/base/parallel.hpp"
#include "engine/chess/game.hpp"
#include "engine/endings/solver/neighbours.hpp"
#include "engine/endings/solver/seeding.hpp"

namespace korol::endings {

namespace {

/// Visits the place of each. It is quick where they are few, and where they are many.
void for_each_equal(const Stamps& stamps, std::uint8_t wanted, auto visit) {
    for (std::size_t first = 0; first < stamps.size(); first += 64) {
        Distances some{static_cast<std::uint8_t>(~wanted)};
        std::memcpy(static_cast<void*>(&some), &stamps[first], std::min<std::size_t>(64, stamps.size() - first));
        for (const Square place : some.equal_to(wanted)) visit(first + index(place));
    }
}

}  // namespace

Workings::Workings(const Layout& table_layout)
    : layout(table_layout), memory((4 + bits) * layout.blocks() * sizeof(Block)), won_at(layout.blocks()) {
    prefer_huge_pages(std::as_writable_bytes(memory.values()));
    auto take = [&, used = std::size_t{0}]() mutable {
        return memory.values().subspan(used++ * layout.blocks(), layout.blocks());
    };
    unwon = take();
    undecided = take();
    std::ranges::generate(lost, std::ref(take));
    std::ranges::generate(planes, std::ref(take));
    lost_at.fill(Stamps(layout.blocks(), Distances::never));
    for (const Color side : colors) turns[side] = {std::vector<Givens>(layout.blocks()), lost_at[0]};
}

Solver::Solver(const TableId& id, const SolverKernel& kernel, Cache* cache)
    : id_(id),
      kernel_(kernel),
      cache_(cache),
      workings_(Layout{id.model}),
      solution_{std::make_shared<Table>(id)},
      longest_of_page_(solution_.table->pages()) {
    if (cache_ != nullptr) solution_.packed.resize(solution_.table->pages());
    for (std::uint32_t block = 0; block < workings_.layout.blocks(); ++block) {
        if (workings_.layout.kept(block) == block) kept_.push_back(block);
    }
}

std::optional<TableId> Solver::step(Tables& tables, int threads) {
    if (stage_ == Stage::seeding) return seed(tables, threads);
    stage_ == Stage::sweeping ? sweep(threads) : read_out(threads);
    return std::nullopt;
}

std::size_t Solver::advance(std::size_t count, std::size_t batch, int threads,
                            const std::function<void(std::size_t, std::size_t, int)>& work) const {
    // Threads take a while to start, so they get longer steps.
    const std::size_t end = std::min(count, done_ + batch * (threads == 1 ? 32 : 512 * threads));
    const std::size_t batches = (end - done_ + batch - 1) / batch;
    std::atomic<std::size_t> next = done_;
    run_in_parallel(std::clamp(static_cast<int>(batches / 4), 1, threads), [&](int thread) {
        for (std::size_t first = next.fetch_add(batch); first < end; first = next.fetch_add(batch))
            work(first, std::min(end, first + batch), thread);
    });
    return end;
}

std::optional<TableId> Solver::seed(Tables& tables, int threads) {
    const Layout& layout = workings_.layout;
    std::vector<Reader> readers;
    while (std::ssize(readers) < threads) readers.emplace_back(tables);
    const std::size_t end = advance(layout.blocks(), layout.is_symmetric() ? 16 : 2, threads,
                                    [&](std::size_t first, std::size_t last, int thread) {
                                        Reader& reader = readers[thread];
                                        reader.heed_owner();
                                        for (std::size_t block = first; block < last && !reader.has_missed(); ++block)
                                            seed_block(workings_, block, id_.metric, reader);
                                    });
    for (Reader& reader : readers) {
        if (auto missing = reader.take_missing()) return missing;
    }
    done_ = end;
    if (done_ == layout.blocks()) {
        stage_ = Stage::sweeping;
        list_due_blocks();
    }
    return std::nullopt;
}

void Solver::sweep(int threads) {
    const auto find = turn_ == Color::white ? kernel_.find_wins : kernel_.find_losses;
    done_ = advance(due_.size(), 64, threads, [&](std::size_t first, std::size_t end, int /*thread*/) {
        for (std::size_t number = first; number < end; ++number)
            find(workings_, due_[number], static_cast<std::uint8_t>(ply_));
    });
    if (done_ == due_.size()) begin_next_sweep();
}

void Solver::begin_next_sweep() {
    const int last_ply = id_.metric == Metric::mate ? Distances::never - 1 : fifty_move_plies;
    do {
        ply_ += int{turn_ == Color::white};
        turn_ = opposite(turn_);
        // A mate is an odd number of plies away for the winner, and an even number for the loser.
    } while (id_.metric == Metric::mate && ply_ > 0 && (ply_ % 2 == 1) != (turn_ == Color::white));

    idle_sweeps_ = list_due_blocks() ? 0 : idle_sweeps_ + 1;
    if (ply_ > last_ply || idle_sweeps_ == 4) stage_ = Stage::reading_out;
}

bool Solver::list_due_blocks() {
    const Layout& layout = workings_.layout;
    const Stamps& changed_at = turn_ == Color::white ? workings_.lost_at[(ply_ + 1) % 2] : workings_.won_at;
    const Stamps& next_given = workings_.turns[turn_].next_given;
    const auto before = static_cast<std::uint8_t>(ply_ - 1);
    const std::size_t changed = ply_ > 0 ? std::ranges::count(changed_at, before) : 0;
    if (changed > 0 && turn_ == Color::black) last_change_ = before;

    // Where much has changed, it is quicker to look at all blocks than to list them.
    const auto outer = id_.model.men().first(layout.outer_pieces());
    const std::size_t movers = std::ranges::count(outer, turn_, [](const Man& man) { return man.piece.color; }) +
                               int{turn_ == Color::white && layout.is_symmetric()};
    if ((ply_ == 0 && turn_ == Color::black) || changed * movers * 8 > layout.blocks()) {
        due_ = kept_;
    } else {
        is_due_.resize(layout.blocks());
        std::ranges::transform(
            changed_at, next_given, is_due_.begin(),
            [before, ply = std::uint8_t(ply_), has_changed = changed > 0](std::uint8_t change, std::uint8_t given) {
                return (has_changed & (change == before)) | (given == ply);
            });
        if (changed > 0 && movers > 0)
            for_each_equal(changed_at, before, [&](std::size_t block) { mark_neighbours(block); });
        due_.clear();
        for_each_equal(is_due_, 1, [&](std::size_t block) { due_.push_back(block); });
    }
    done_ = 0;
    return changed > 0 || std::ranges::count(next_given, Distances::never) < std::ssize(next_given);
}

void Solver::mark_neighbours(std::size_t block) {
    const Layout& layout = workings_.layout;
    const Setup setup = layout.setup_of(64 * block);
    visit_neighbours(layout, block, setup, layout.outer_squares(setup), turn_,
                     [&](Neighbour neighbour) { is_due_[neighbour.block] = 1; });
    if (turn_ == Color::black || !layout.is_symmetric()) return;
    const auto mark = [&](SquareSet kings, Symmetry symmetry) {
        const std::size_t pieces =
            layout.pieces_part([&](std::size_t piece) { return symmetry(setup.men()[piece].square); });
        for (const Square king : kings) is_due_[layout.king_part(king) + pieces] = 1;
    };
    for (auto [symmetry, images] : king_moves(setup.king)) {
        mark(images, symmetry);
        // With the king on the diagonal, the table holds both images.
        symmetry.transposes = !symmetry.transposes;
        mark(images & (geometry.diagonal[Square::a1] | Square::a1), symmetry);
    }
}

void Solver::read_out(int threads) {
    Table& table = *solution_.table;
    const std::size_t before = done_;
    done_ = advance(table.pages(), 1, threads, [&](std::size_t first, std::size_t end, int /*thread*/) {
        for (std::size_t number = first; number < end; ++number) {
            Page page = table.blank_page(number);
            for (std::size_t row = 0; row < page.size(); row += 64)
                kernel_.read_out(workings_, (number * rows_a_page + row) / 64,
                                 std::span{page}.subspan(row).first<64>());
            longest_of_page_[number] = table.longest_win(number, page, solution_.longest);
            // The next table of a pawn reads all of this one.
            if (cache_ == nullptr || !table.layout().is_huge()) table.add(number, page);
            if (cache_ != nullptr) solution_.packed[number] = table.pack(number, page, *cache_);
        }
    });
    solution_.longest =
        std::ranges::max(std::span{longest_of_page_}.subspan(before, done_ - before), {}, &LongestWin::plies);
    if (done_ == table.pages()) stage_ = Stage::done;
}

}  // namespace korol::endings
