#include "command/studio.hpp"

namespace ebertan::studio {

cli::Command studio_command() {
    const auto request = std::make_shared<StudioRequest>();
    return {
        "studio",
        "Draw a state machine in the browser, watch it run, and see what it costs",
        {cli::text_option("SCENARIO", "", request->scenario,
                          "A file, a recording, or a shipped name (default: ebertan)"),
         cli::number_option("--port", request->port, 0, UINT16_MAX,
                            "0 takes any free one (default: 7311, or the next that is free)"),
         cli::flag("--no-open", request->no_open, "Print the address, but start no browser"),
         cli::number_option("--seed", request->seed, 0, UINT64_MAX, "Use this seed instead of the scenario's"),
         cli::npcs_option(request->npcs), cli::plugins_option(request->host),
         cli::no_native_mods_flag(request->host)},
        [request] {
            serve(*request);
            return cli::Exit::Done;
        }};
}

} // namespace ebertan::studio
