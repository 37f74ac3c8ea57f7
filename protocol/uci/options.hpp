#pragma once

#include <string>
#include <vector>

#include "engine/search/hash_table.hpp"
#include "engine/search/skill.hpp"
#include "protocol/text/result.hpp"

namespace korol {

struct Options {
    int hash = HashTable::default_megabytes;
    int threads = 1;
    int multi_pv = 1;
    bool ponder = false;
    int move_overhead = 10;
    bool chess960 = false;
    bool show_wdl = false;
    int skill_level = Skill::full;
    bool own_book = false;
    std::string book_file;
    std::string syzygy_path;
    bool king_moves_only = false;
    bool report_king_moves = false;
};

/// The `option` lines of the handshake.
std::vector<std::string> declare_options();

/// Carries out the words after `setoption`, and returns the option's proper name.
Result<std::string_view> set_option(Options& options, std::string_view words);

}  // namespace korol
