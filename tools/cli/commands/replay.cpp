#include "commands/commands.hpp"
#include "run/play.hpp"
#include "wrong_file.hpp"

namespace ebertan::cli {
namespace {

struct ReplayRequest {
    std::string recording;
    std::optional<std::string> scenario;
    HostSettings host;
    PlaySettings play{.is_replay = true};
};

void load_recording(World& world, const ReplayRequest& request) {
    const ebt_load_options options{.size = sizeof(options), .recording_file = request.recording.c_str()};
    if (request.scenario) {
        world.load(*request.scenario, options);
    } else {
        world.load(options);
    }
}

Exit replay(const ReplayRequest& request) {
    expect_file(request.recording, {FileKind::Recording});
    if (request.scenario) {
        expect_scenario(*request.scenario);
    }
    Host host(request.host);
    World world = host.make_world();
    const LoadTime load = time_load(world, [&] { load_recording(world, request); });
    return play(host, world, request.play, load);
}

} // namespace

Command replay_command() {
    const auto request = std::make_shared<ReplayRequest>();
    return {
        "replay",
        "Play a recording, check its hashes, and print what run printed",
        {required_argument("FILE", request->recording, "A recording written by run --record, or by a game"),
         text_option("--scenario", "FILE", request->scenario, "Where its scenario is now, if that has moved"),
         threads_option(request->host), events_option(request->play), picture_option(request->play),
         trace_option(request->play, request->host), plugins_option(request->host),
         no_native_mods_flag(request->host), json_flag(request->play.json)},
        [request] { return replay(*request); }};
}

} // namespace ebertan::cli
