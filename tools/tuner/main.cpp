// korol-tune: plays Korol against itself and fits the evaluation to those games, round after round.

#include <fmt/format.h>
#include <fmt/os.h>

#include <boost/program_options.hpp>
#include <iostream>
#include <thread>

#include "tools/tuner/fit.hpp"

namespace korol::tuner {
namespace {

constexpr std::array term_names{
#define KOROL_TERM_TEXT(name, size) #name,
    KOROL_TERMS(KOROL_TERM_TEXT)
#undef KOROL_TERM_TEXT
};

void write_weights(const std::string& path, const Weights& weights, WinModel model) {
    auto file = fmt::output_file(path);
    file.print("// Written by korol-tune from Korol's own games; see engine/README.md. Do not edit.\n\n");
    file.print("#include \"engine/eval/evaluator.hpp\"\n\nnamespace korol {{\n\n");
    file.print("constinit const WinModel tuned_win_model{{{}, {}}};\n\n", model.midpoint, model.spread);
    file.print("// clang-format off\nconstinit const Weights tuned_weights{{{{");
    for (std::size_t term = 0; term < term_names.size(); ++term) {
        file.print("\n    // {}", term_names[term]);
        for (int item = 0; item < term_sizes[term]; ++item) {
            const Tapered weight = weights[term_offsets[term] + item];
            file.print("{} {{{:4},{:4}}},", item % 8 == 0 ? "\n   " : "", weight.middle, weight.end);
        }
    }
    file.print("\n}}}};\n// clang-format on\n\n}}  // namespace korol\n");
}

/// Early rounds are short, since their games are poor. Each fit uses the games of the last two rounds.
void tune(const std::vector<int>& rounds, SelfPlay plan, int threads, const std::string& output) {
    Weights weights = first_guess();
    std::vector<Sample> earlier;
    for (const int games : rounds) {
        plan.games = games;
        const std::vector<Sample> fresh = play_games(weights, plan, threads);
        ++plan.seed;
        const double error_before = prediction_error(fresh, weights);

        earlier.insert(earlier.end(), fresh.begin(), fresh.end());
        weights = fit_weights(earlier);
        earlier = fresh;
        write_weights(output, weights, fit_win_model(fresh));
        fmt::print(stderr, "{} games, {} positions: error {:.5f} before the fit, {:.5f} after\n", games, fresh.size(),
                   error_before, prediction_error(fresh, weights));
    }
}

int run(int argc, char** argv) {
    namespace po = boost::program_options;
    std::vector<int> rounds;
    SelfPlay plan{};
    int threads = 0;
    std::string output;

    po::options_description options{"Usage: korol-tune -o FILE [OPTIONS]"};
    options.add_options()("help", "show this help")                                                 //
        ("output,o", po::value(&output)->required(), "the source file to write, after each round")  //
        ("games",
         po::value(&rounds)->multitoken()->default_value({500, 1500, 3000, 6000, 12000}, "500 1500 3000 6000 12000"),
         "the games of each round")                                                      //
        ("nodes", po::value(&plan.nodes_per_move)->default_value(1500), "nodes a move")  //
        ("seed", po::value(&plan.seed)->default_value(1), "picks the openings")          //
        ("threads", po::value(&threads)->default_value(static_cast<int>(std::thread::hardware_concurrency())),
         "never changes the result");
    po::variables_map given;
    po::store(po::parse_command_line(argc, argv, options), given);
    if (given.count("help") != 0) {
        std::cout << options;
        return 0;
    }
    po::notify(given);
    if (std::ranges::min(rounds) < 10) throw po::error{"a round needs at least 10 games"};
    tune(rounds, plan, threads, output);
    return 0;
}

}  // namespace
}  // namespace korol::tuner

int main(int argc, char** argv) try { return korol::tuner::run(argc, argv); } catch (const std::exception& error) {
    std::cerr << "korol-tune: " << error.what() << '\n';
    return 2;
}
