// A program on the core alone, as in a browser: no files, and no threads. It answers each of its arguments.

#include <iostream>

#include "protocol/frontends/uci_frontend.hpp"
#include "protocol/session/session.hpp"

int main(int argc, char** argv) {
    korol::StringSink output;
    korol::Printer printer{output};
    korol::UciFrontend frontend{printer, korol::english()};
    korol::Session session{frontend};
    for (const char* line : std::span{argv + 1, argv + argc}) session.run(line);
    std::cout << output.text;
}
