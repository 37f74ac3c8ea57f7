// korol-train: plays Korol against itself, and trains its network on those games.

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <iostream>
#include <thread>

#include "tools/trainer/jobs.hpp"

namespace korol::trainer {
namespace {

namespace po = boost::program_options;

constexpr std::string_view usage = R"(Usage: korol-train play FOLDER [OPTIONS]            play games into the folder
       korol-train walk FOLDER [OPTIONS]            put positions of solved endings into it
       korol-train fit FOLDER... -o FILE [OPTIONS]  train a network on them
       korol-train wdl FOLDER...                    fit the win model to them
A job that was stopped goes on when it is run again.
)";

po::options_description options_of(const std::string& job) {
    const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    po::options_description options{"Options of " + job};
    auto add = options.add_options();
    if (job == "play" || job == "fit") add("endings", "for the network of endings");
    if (job == "play" || job == "walk") {
        add("ending-cache", po::value<std::string>(), "a folder that korol-tool solve has filled");
        add("seed", po::value<int>()->default_value(1), "one for each machine and round");
        add("network", po::value<std::string>(), "in place of the built-in one");
    }
    if (job == "walk") {
        add("starts", po::value<int>()->default_value(20'000), "for each ending, and more for important ones");
    } else if (job == "play") {
        add("games", po::value<int>()->default_value(100'000), "how many, rounded up to hundreds");
        add("nodes", po::value<int>()->default_value(500), "after so many, a move gets no new iteration");
    } else if (job == "fit") {
        add("output,o", po::value<std::string>(), "the network to write");
        add("network", po::value<std::string>(), "to start from, in place of random weights");
        add("epochs", po::value<int>()->default_value(4), "passes through the games");
        add("rate", po::value<float>()->default_value(0.002F, "0.002"), "the first learning rate");
        add("batch", po::value<int>()->default_value(8192), "positions for each step; more suit many threads");
    } else if (job != "wdl") {
        throw po::error{job + " is no job: try play, walk, fit or wdl"};
    }
    add("threads", po::value<int>()->default_value(cores), "how many");
    return options;
}

template <class Number>
Number positive(const po::variables_map& given, const std::string& name) {
    const auto value = given[name].as<Number>();
    if (value > 0) return value;
    throw po::error{fmt::format("--{} must be above 0", name)};
}

void run(const std::string& job, const std::vector<std::string>& arguments) {
    const po::options_description options = options_of(job);
    const po::parsed_options parsed = po::command_line_parser{arguments}.options(options).run();
    po::variables_map given;
    po::store(parsed, given);
    const std::vector<std::string> words = po::collect_unrecognized(parsed.options, po::include_positional);
    const std::vector<fs::path> folders(words.begin(), words.end());
    if (folders.empty()) throw po::error{job + " needs a folder"};
    const int threads = positive<int>(given, "threads");
    const auto text = [&](const char* name) {
        return given.count(name) != 0 ? std::optional{given[name].as<std::string>()} : std::nullopt;
    };
    const std::optional<fs::path> network = text("network");
    const Phase phase = job == "walk" || given.count("endings") != 0 ? Phase::ending : Phase::middlegame;

    if (job == "play" || job == "walk") {
        if (folders.size() > 1) throw po::error{job + " takes one folder"};
        const auto seed = static_cast<std::uint64_t>(positive<int>(given, "seed"));
        const Source source{folders.front(), phase, network, text("ending-cache"), seed, threads};
        if (job == "walk") return walk(source, positive<int>(given, "starts"));
        play(source, positive<int>(given, "games"), positive<int>(given, "nodes"));
    } else if (job == "fit") {
        if (given.count("output") == 0) throw po::error{"fit needs --output"};
        const Schedule schedule{positive<int>(given, "epochs"), positive<float>(given, "rate"),
                                positive<int>(given, "batch")};
        if (schedule.rate > 1) throw po::error{"--rate must be at most 1"};
        fit({folders, phase, network, given["output"].as<std::string>(), schedule, threads});
    } else {
        print_win_model(folders);
    }
}

}  // namespace
}  // namespace korol::trainer

int main(int argc, char** argv) try {
    using namespace korol::trainer;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto asks_for_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
    if (words.empty() || std::ranges::any_of(words, asks_for_help)) {
        std::cout << usage << '\n' << options_of("play") << '\n' << options_of("walk") << '\n' << options_of("fit");
    } else {
        run(words.front(), {words.begin() + 1, words.end()});
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "korol-train: " << error.what() << '\n';
    return 2;
}
