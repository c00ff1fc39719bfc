#pragma once

#include "host.hpp"

namespace ebertan::studio {

struct StudioRequest {
    std::optional<std::string> scenario;
    std::optional<uint64_t> port;
    std::optional<uint64_t> npcs;
    std::optional<uint64_t> seed;
    bool no_open = false;
    cli::HostSettings host{.reloadable = true};
};

cli::Command studio_command();

// Returns after Ctrl-C. In a build without the server, it throws.
void serve(const StudioRequest& request);

} // namespace ebertan::studio
