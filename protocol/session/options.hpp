#pragma once

#include <span>
#include <string>
#include <variant>

#include "engine/search/hash_table.hpp"
#include "engine/search/skill.hpp"
#include "protocol/commands/host.hpp"
#include "protocol/language/language.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

struct Options {
    int hash = HashTable::default_megabytes;
    int perft_hash = 0;
    int threads = 1;
    int multi_pv = 1;
    bool ponder = false;
    int move_overhead = 10;
    bool chess960 = false;
    bool show_wdl = false;
    int skill_level = Skill::full_level;
    bool limit_strength = false;
    int elo = 1500;
    bool own_book = false;
    std::string book_file;
    std::string syzygy_path;
    bool solve_endings = true;
    int ending_men = endings::few_men;
    std::string ending_cache;
    int ending_cache_size = EndingFolder::usual_megabytes;
    bool king_moves_only = false;
    bool report_king_moves = false;
    /// Null until one is asked for.
    const Language* language = nullptr;

    [[nodiscard]] Variant variant() const { return variant_for(chess960); }
    [[nodiscard]] Skill skill(std::uint64_t seed) const {
        return limit_strength ? Skill::at_elo(elo, seed) : Skill::at_level(skill_level, seed);
    }
};

/// One row of the table of options.
struct Option {
    struct Spin {
        int Options::* member;
        int lowest, highest;
    };
    using Check = bool Options::*;
    using String = std::string Options::*;
    using LanguageCombo = const Language* Options::*;
    /// It holds no value.
    struct Button {};

    /// What is opened afresh whenever the option is set, even to the same value.
    enum class Opens : std::uint8_t { nothing, book, tablebases, hash_table, ending_cache };

    std::string_view name;
    std::variant<Spin, Check, String, LanguageCombo, Button> kind;
    Opens opens = Opens::nothing;
};

std::span<const Option> all_options();

/// Carries out the words after `setoption`, and returns the option's row.
Result<const Option*> set_option(Options& options, std::string_view words);

/// The answer to `uci`: who Korol is, and its options.
Answer handshake();

}  // namespace korol
