// Playing a loaded world and telling of it: what `run` and `replay` share.
#pragma once

#include "host.hpp"
#include "outputs.hpp"
#include "run/timing.hpp"

namespace ebertan::cli {

struct PlaySettings {
    std::optional<uint64_t> ticks; // from where the world stands
    std::optional<uint64_t> warm_up;
    std::optional<std::string> loaded_save;
    std::optional<std::string> events;
    std::optional<std::string> picture;
    std::optional<std::string> save;
    std::optional<std::string> record;
    std::optional<std::string> trace;
    Outputs outputs; // the five above
    bool realtime = false;
    bool json = false;
    bool is_replay = false;
};

Option events_option(PlaySettings& settings);
Option picture_option(PlaySettings& settings);
Option trace_option(PlaySettings& settings, HostSettings& host);

// Takes up changed files if the host's worlds are reloadable.
Exit play(Host& host, World& world, const PlaySettings& settings, const LoadTime& load);

} // namespace ebertan::cli
