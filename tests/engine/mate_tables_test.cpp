// The solver and the owner of its tables. endings_test.cpp holds the outcomes themselves to the rules.

#include <boost/test/unit_test.hpp>
#include <map>

#include "engine/base/parallel.hpp"
#include "engine/endings/solver/plan.hpp"
#include "engine/endings/solver/solver.hpp"
#include "engine/endings/survey.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

using endings::Distances;
using endings::Prober;
using endings::TableId;
using endings::Tables;

bool holds_everywhere(const std::function<bool(Square)>& test) {
    return std::all_of(SquareSet::all().begin(), SquareSet::end(), test);
}

/// Keeps the pages as they are, in memory, and only of the last few tables.
class ForgetfulCache final : public endings::Cache {
public:
    explicit ForgetfulCache(std::size_t room) : room_(room) {}

    endings::PackedPage pack(const TableId& /*id*/, std::size_t /*page*/, std::span<const std::byte> bytes) override {
        return {bytes.begin(), bytes.end()};
    }
    bool unpack(const TableId& /*id*/, std::size_t /*page*/, const endings::PackedPage& packed,
                std::span<std::byte> bytes) override {
        std::ranges::copy(packed, bytes.begin());
        return !packed.empty();
    }
    bool write(const TableId& id, std::span<const endings::PackedPage> pages) override {
        if (kept_.size() >= room_) kept_.clear();
        if (room_ > 0) kept_[id] = {pages.begin(), pages.end()};
        return true;
    }
    bool has(const TableId& id) override { return kept_.contains(id); }
    endings::PackedPage read(const TableId& id, std::size_t page) override {
        return has(id) ? kept_[id][page] : endings::PackedPage{};
    }

private:
    std::size_t room_;
    std::map<TableId, std::vector<endings::PackedPage>> kept_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(mate_tables_suite)

BOOST_AUTO_TEST_CASE(a_symmetry_moves_distances_as_it_moves_their_squares) {
    Distances ramp;
    for (const Square square : SquareSet::all()) ramp[square] = index(square);
    for (const Square king : SquareSet::all()) {
        const auto symmetry = endings::Symmetry::into_triangle(king);
        BOOST_TEST(endings::triangle.contains(symmetry(king)));
        BOOST_TEST(holds_everywhere([&](Square square) {
            return ramp.image(symmetry)[symmetry(square)] == ramp[square] &&
                   symmetry.inverse()(symmetry(square)) == square;
        }));
    }
}

BOOST_AUTO_TEST_CASE(distances_count_as_single_numbers_do) {
    Rng rng{31};
    for (int i = 0; i < cases(200); ++i) {
        Distances row;
        for (const Square square : SquareSet::all())
            row[square] = rng.one_in(3) ? rng.pick(std::array{0, 254, 255}) : rng.below(256);
        const SquareSet some{rng.next()};
        const int limit = rng.below(256);
        BOOST_TEST(holds_everywhere([&](Square square) {
            const int own = row[square];
            int around = 0;
            for (const Square next : king_attacks(square)) around = std::max<int>(around, row[next]);
            return row.longest_around()[square] == around && row.up_to(limit).contains(square) == (own <= limit) &&
                   row.only_on(some)[square] == (some.contains(square) ? own : 0) &&
                   row.never_off(some)[square] == (some.contains(square) ? own : 255) &&
                   row.plus_one()[square] == std::min(own + 1, 255) &&
                   row.before_move()[square] == (own == 0 ? 0 : std::min(own + 1, 255)) &&
                   row.after_move()[square] == (own == 0 || own == 255 ? 255 : own - 1);
        }));
    }
}

BOOST_AUTO_TEST_CASE(every_kernel_makes_the_same_table) {
    // Each kind of man gets into the lanes, for each side.
    for (const char* fen :
         {"8/8/8/3k4/8/8/8/KBN5 w", "8/1r6/8/3k4/8/8/8/K1Q5 w", "8/1n6/8/3k4/8/8/8/K1R5 w", "8/1b6/8/3k4/8/8/8/K1R5 w",
          "8/8/8/3k4/8/8/8/KNN5 w", "8/8/8/3k4/8/8/8/K1Q5 w", "8/5P2/8/3k4/7r/8/8/K7 w"}) {
        const TableId id = endings::tables_of(playable(fen)).front();
        BOOST_TEST_REQUIRE(tables().solve({&id, 1}, endings::unwatched, 1));
        const auto usual = tables().find(id);
        for (const endings::SolverKernel* kernel : runnable(endings::eight_lane_solver, endings::solver_kernel)) {
            endings::Solver solver{id, *kernel, nullptr};
            while (!solver.is_done()) BOOST_TEST_REQUIRE(!solver.step(tables(), 2));
            const auto table = std::move(solver).solution().table;
            std::size_t differing = 0;
            for (std::size_t row = 0; row < table->layout().rows(); ++row)
                differing += std::size_t{*table->row(row) != *usual->row(row)};
            BOOST_TEST(differing == 0U, fen);
        }
    }
}

BOOST_AUTO_TEST_CASE(there_are_145_endings_and_each_comes_after_those_that_it_leads_into) {
    const std::vector<Material> all = endings::all_endings();
    BOOST_TEST(all.size() == 145U);
    const auto place_of = [&](const Material& material) {
        return std::min(std::ranges::find(all, material), std::ranges::find(all, with_colors_swapped(material)));
    };
    for (const char* ending : {"RPr", "Pp", "NNp", "QRb"}) {
        for (const TableId& id : endings::tables_of(material_in(ending))) {
            for (const TableId& next : id.successors())
                BOOST_TEST_REQUIRE((place_of(next.model.material()) <= place_of(id.model.material())), ending);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_question_needs_only_what_its_position_can_reach) {
    const auto five_man_tables = [](const char* fen) {
        const auto plan =
            endings::Plan::of(endings::tables_of(playable(fen)), [](const TableId& id) { return id.men() < 5; });
        std::size_t count = 0;
        for (const auto& wave : plan.waves) count += wave.size();
        return count;
    };
    // Both sides of four promotions, and of each square that the pawn has left.
    BOOST_TEST(five_man_tables("1K1k4/1P6/8/8/8/8/r7/2R5 w") == 2U * (4 + 1));
    BOOST_TEST(five_man_tables("1K1k4/8/8/1P6/8/8/r7/2R5 w") == 2U * (4 + 3));
    // Pawns that block each other promote only after a capture.
    BOOST_TEST(five_man_tables("8/8/3k4/1p6/1P6/8/8/KN6 w") == 2U);
}

BOOST_AUTO_TEST_CASE(solving_that_is_broken_off_answers_nothing_and_loses_no_work) {
    Tables own;
    const Position position = playable("8/1r6/8/3k4/8/8/8/K1Q5 w");
    std::optional<Outcome> outcome;
    int attempts = 0;
    for (; !outcome; ++attempts) {
        Prober prober{own, [steps = 0](const endings::Progress& /*progress*/) mutable { return ++steps < 20; }};
        outcome = prober.probe(position);
        BOOST_TEST_REQUIRE((prober.trouble() == Prober::Trouble::stopped) == !outcome);
        BOOST_TEST_REQUIRE(attempts < 100);
    }
    BOOST_TEST((attempts > 3 && outcome == Prober{tables()}.probe(position)));
}

BOOST_AUTO_TEST_CASE(threads_share_the_tables_while_the_owner_frees_them) {
    Tables own{best_tier(), 1};
    own.set_threads(2);
    std::atomic<int> wrong = 0;
    run_in_parallel(4, [&](int thread) {
        Rng rng{25, static_cast<std::uint64_t>(thread)};
        for (int i = 0; i < 20; ++i) {
            const Position position = scattered_ending("P", rng);
            wrong += int{Prober{own}.probe(position) != Prober{tables()}.probe(position)};
        }
    });
    BOOST_TEST(wrong == 0);
}

BOOST_AUTO_TEST_CASE(the_owner_keeps_to_its_budget_and_frees_what_is_idle) {
    constexpr std::size_t budget = 6 << 20;
    Tables own{best_tier(), budget};
    Rng rng{32};
    std::weak_ptr<endings::Table> first;
    for (const char* ending : {"QQ", "RR", "BB", "QR", "QN"}) {
        const Position position = scattered_ending(ending, rng);
        BOOST_TEST((Prober{own}.probe(position) == Prober{tables()}.probe(position)));
        if (ending == std::string_view{"QQ"}) first = own.find(endings::tables_of(position).front());
        // What the last question has needed comes on top.
        BOOST_TEST((own.bytes() > 0 && own.bytes() <= budget + (3 << 20)));
    }
    BOOST_TEST(first.expired());
    own.free_idle();
    BOOST_TEST(own.bytes() == 0U);
}

BOOST_AUTO_TEST_CASE(a_cache_that_loses_tables_only_costs_time) {
    Rng rng{33};
    for (const std::size_t room : {0, 1, 3, 1000}) {
        ForgetfulCache cache{room};
        Tables own{best_tier(), 100 << 10};
        own.use_cache(&cache, endings::FiveMen::solved);
        Prober prober{own};
        for (int i = 0; i < 30; ++i) {
            const Position position = scattered_ending("P", rng);
            BOOST_TEST_REQUIRE((prober.probe(position) == Prober{tables()}.probe(position)), room);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
