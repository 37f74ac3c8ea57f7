#pragma once

/// Every option of the tool. A subcommand declares them, and asks for them, by these handles.
namespace korol::tool::option {

struct Any {
    const char* name;
    const char* letter = "";
};
struct Flag : Any {};
struct Valued : Any {};
/// It may be given several times.
struct Repeated : Any {};

inline constexpr Flag all_messages{{"all-messages"}}, ascii{{"ascii"}}, bom{{"bom"}}, chess960{{"chess960"}},
    dtz{{"dtz"}}, force{{"force"}}, help{{"help", "h"}}, interactive{{"interactive"}},
    keep_en_passant{{"keep-en-passant"}}, king_only{{"king-only"}}, per_player{{"per-player"}}, source{{"source"}},
    stats{{"stats"}}, strict{{"strict"}}, uci{{"uci"}}, unique{{"unique"}};
inline constexpr Valued caption{{"caption"}}, column{{"column"}}, count{{"count"}}, cpu{{"cpu"}}, depth{{"depth"}},
    dialect{{"dialect"}}, encoding{{"encoding"}}, ending_cache{{"ending-cache"}},
    ending_cache_size{{"ending-cache-size"}}, ending_men{{"ending-men"}}, engine{{"engine"}}, fen{{"fen"}},
    from{{"from"}}, hash{{"hash"}}, index{{"index"}}, key{{"key"}}, lang{{"lang"}}, letters{{"letters"}},
    limit{{"limit"}}, mate{{"mate"}}, movetime{{"movetime"}}, multipv{{"multipv"}}, nodes{{"nodes"}}, note{{"note"}},
    output{{"output", "o"}}, overlay{{"overlay"}}, per_game{{"per-game"}}, per_page{{"per-page"}}, plies{{"plies"}},
    sample{{"sample"}}, seed{{"seed"}}, select{{"select"}}, start{{"start"}}, syzygy{{"syzygy"}}, then{{"then"}},
    threads{{"threads"}}, timeout{{"timeout"}}, title{{"title"}}, to{{"to"}};
inline constexpr Repeated add{{"add"}}, field{{"field"}}, engine_option{{"option"}}, player{{"player"}},
    topic{{"topic"}}, where{{"where"}}, count_by{{"count-by"}}, fens{{"fen"}};

}  // namespace korol::tool::option
