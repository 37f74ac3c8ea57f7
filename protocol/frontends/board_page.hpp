#pragma once

#include "protocol/language/language.hpp"

namespace korol {

/// The board as one HTML file, with its words in every language. It opens in this one, and talks to its server.
std::string board_page(const Language& language);

/// The engine, for a page that has no server.
struct BuiltInEngine {
    /// The worker's.
    std::string script;
    /// WebAssembly, gzipped and in Base64.
    std::string code;
    /// The page lies on a static host, beside the files that let it be installed.
    bool is_hosted;
};
/// It opens in the browser's language.
std::string board_page(const BuiltInEngine& engine);

}  // namespace korol
