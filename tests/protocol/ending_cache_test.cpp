#include "protocol/system/ending_cache.hpp"

#include <boost/test/unit_test.hpp>
#include <fstream>

#include "engine/endings/best_play.hpp"
#include "engine/endings/survey.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {

/// An empty folder, and what one process would have of it.
struct CacheFolder {
    const fs::path folder = fs::temp_directory_path() / ("korol-endings-" + std::to_string(fresh_seed()));
    EndingCache cache;
    endings::Tables own;

    CacheFolder() { start_afresh(); }
    CacheFolder(const CacheFolder&) = delete;
    CacheFolder& operator=(const CacheFolder&) = delete;
    ~CacheFolder() { fs::remove_all(folder); }

    void start_afresh(int megabytes = 1000) {
        cache.choose(folder.string(), megabytes);
        own.use_cache(&cache, endings::FiveMen::solved);
    }

    /// Returns whether anything had to be solved.
    bool solve(std::string_view ending) {
        bool has_solved = false;
        solve_ending(material_in(ending), own,
                     [&](const endings::Progress& /*progress*/) { return has_solved = true; });
        return has_solved;
    }

    bool has_only_right_rows(std::string_view ending) {
        endings::Reader reader{own};
        return std::ranges::all_of(endings::tables_of(material_in(ending)), [&](const endings::TableId& id) {
            tables().solve({&id, 1}, endings::unwatched, 1);
            const auto right = tables().find(id);
            for (std::size_t row = 0; row < right->layout().rows(); ++row) {
                const bool is_right = reader.wins(right->layout().setup_of(row), id.metric) == *right->row(row);
                if (!reader.take_missing() && !is_right) return false;
            }
            return true;
        });
    }

    [[nodiscard]] std::string bytes(const char* name) const {
        std::ifstream file{folder / name, std::ios::binary};
        return {std::istreambuf_iterator<char>{file}, {}};
    }
    void put(const char* name, std::string_view text) const { std::ofstream{folder / name, std::ios::binary} << text; }
};

BOOST_FIXTURE_TEST_SUITE(ending_cache_suite, CacheFolder)

BOOST_AUTO_TEST_CASE(what_is_cached_is_not_solved_again) {
    BOOST_TEST(solve("P"));
    start_afresh();
    BOOST_TEST(!solve("P"));
    BOOST_TEST(has_only_right_rows("P"));
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_never_believed_and_is_mended) {
    Rng rng{41};
    for (const auto& [ending, name] : {std::pair{"R", "KRvK.kend"}, {"P", "KPvK.kend"}}) {
        solve(ending);
        const std::string sound = bytes(name);
        int noticed = 0;
        for (int i = 0; i < cases(150); ++i) {
            std::string damaged = sound;
            // Half the damage goes to the header, the directory and the first offsets.
            const int place = rng.below(rng.one_in(2) ? 320 : static_cast<int>(sound.size()));
            if (rng.one_in(4)) damaged.resize(place);
            if (damaged == sound) damaged[place] = static_cast<char>(damaged[place] ^ 1 << rng.below(8));
            put(name, damaged);
            start_afresh();
            BOOST_TEST_REQUIRE(has_only_right_rows(ending), place);
            noticed += int{solve(ending)};
            start_afresh();
            BOOST_TEST_REQUIRE(!solve(ending), place);
        }
        BOOST_TEST(noticed > 50);
    }
}

BOOST_AUTO_TEST_CASE(a_foreign_file_is_not_believed) {
    solve("Q");
    solve("R");
    const std::string queen = bytes("KQvK.kend");
    const std::string rook = bytes("KRvK.kend");
    std::string other_version = rook;
    ++other_version[std::string_view{"Korol ending "}.size()];
    for (const std::string& foreign : {queen, rook.substr(0, 40) + queen.substr(40), other_version, std::string{}}) {
        put("KRvK.kend", foreign);
        start_afresh();
        BOOST_TEST(solve("R"));
        BOOST_TEST((bytes("KRvK.kend") == rook));
    }
}

BOOST_AUTO_TEST_CASE(nothing_is_written_through_a_link) {
    solve("Q");
    put("notes", "mine");
    fs::create_symlink(folder / "notes", folder / "KRvK.kend");
    BOOST_TEST(solve("R"));
    BOOST_TEST(bytes("notes") == "mine");
}

BOOST_AUTO_TEST_CASE(the_files_that_have_been_idle_longest_make_room) {
    solve("Qr");
    put("notes", "mine");
    for (const auto& entry : fs::directory_iterator{folder})
        fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours{1});
    start_afresh(1);
    solve("BN");
    std::uintmax_t size = 0;
    for (const auto& entry : fs::directory_iterator{folder}) size += entry.file_size();
    BOOST_TEST((size <= 1 << 20 && fs::exists(folder / "KBNvK.kend") && !fs::exists(folder / "KQvKR.kend")));
    BOOST_TEST((bytes("notes") == "mine" && !cache.take_failure()));
}

BOOST_AUTO_TEST_CASE(five_men_need_no_room_in_the_cache) {
    start_afresh(1);
    endings::Prober prober{own};
    Rng rng{42};
    for (int i = 0; i < cases(300); ++i) {
        const Position position = scattered_ending("RRn", rng);
        BOOST_REQUIRE_MESSAGE(agrees_with_its_moves(position, prober), to_fen(position.diagram()));
    }
    BOOST_TEST(cache.take_failure().value().is(say::cache_too_small));

    for (const char* fen : {"n7/8/8/3k4/8/8/8/R3K2R w KQ", "rk5r/8/8/8/8/5N2/8/3K4 b a"}) {
        Position position = playable(fen);
        for (int ply = 0; ply < 6 && has_legal_move(position); ++ply) {
            BOOST_REQUIRE_MESSAGE(agrees_with_its_moves(position, prober), to_fen(position.diagram()));
            position.play(rng.pick(legal_moves(position)));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
