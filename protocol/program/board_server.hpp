#pragma once

#include "engine/cpu/tier.hpp"
#include "protocol/commands/host.hpp"

namespace korol {

/// The board in the browser: a session of its own, behind a web server. Both start when it is first shown.
class BoardServer final : public Browser {
public:
    struct Settings {
        Tier tier;
        /// The profile's file, unless it is the usual one.
        std::optional<std::string> profile;
        std::optional<std::uint16_t> port;
        bool opens_browser;
    };

    explicit BoardServer(Settings settings);
    ~BoardServer() override;

    std::string show(std::shared_ptr<OpenFile> file, const Language& language) override;
    /// Until the page has sent `quit`. Requires that it has been shown.
    void wait() const;

private:
    class Running;

    Settings settings_;
    std::unique_ptr<Running> running_;
};

}  // namespace korol
