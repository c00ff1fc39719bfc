#include "bench/bench.hpp"
#include "commands/commands.hpp"

namespace ebertan::cli {

Command bench_command() {
    const auto request = std::make_shared<BenchRequest>();
    return {"bench",
            "Time one machine written in every available way, or the behaviours of a scenario",
            {text_option("SCENARIO", "", request->scenario, "Time this scenario's behaviours instead"),
             npcs_option(request->npcs), plugins_option(request->host), no_native_mods_flag(request->host),
             json_flag(request->json)},
            [request] { return request->scenario ? bench_scenario(*request) : bench_patrol(*request); }};
}

} // namespace ebertan::cli
