// korol-pack: writes the parts of the web build that Korol itself knows: the page, and its icon.

#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include "protocol/boards/svg_board.hpp"
#include "protocol/frontends/board_page.hpp"

namespace korol {
namespace {

std::string contents_of(std::string_view name) {
    std::ifstream file;
    file.exceptions(std::ios::failbit);
    file.open(std::string{name});
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

/// A phone may cut it to a circle, so the king keeps to the middle.
std::string icon_drawing() {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-22 -20 144 144">{})"
                       R"(<rect x="-22" y="-20" width="144" height="144" fill="#f4d35e"/><use href="#{}"/></svg>)",
                       svg_definitions(), piece_id({Color::white, Role::king}));
}

}  // namespace
}  // namespace korol

int main(int argc, char** argv) try {
    using namespace korol;
    const std::vector<std::string_view> words{argv + 1, argv + argc};
    if (words.size() == 1 && words[0] == "icon") {
        std::cout << icon_drawing();
    } else if (words.size() == 3 && (words[0] == "file" || words[0] == "site")) {
        std::cout << board_page({contents_of(words[1]), contents_of(words[2]), words[0] == "site"});
    } else {
        throw std::invalid_argument{"usage: korol-pack icon, or korol-pack file|site SCRIPT CODE"};
    }
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "korol-pack: " << error.what() << '\n';
    return 2;
}
