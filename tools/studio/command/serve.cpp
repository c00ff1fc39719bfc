#include "command/browser.hpp"
#include "command/studio.hpp"
#include "command/working_copy.hpp"
#include "installed.hpp"
#include "interruption.hpp"
#include "output/text.hpp"
#include "server/api.hpp"
#include "server/disk.hpp"
#include "server/listener.hpp"
#include "server/page.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

namespace ebertan::studio {

namespace fs = std::filesystem;

namespace {

// They differ for a recording, whose scenario may be installed, or no file at all.
fs::path folder_to_serve(const fs::path& opened, const fs::path& scenario) {
    const bool is_own = fs::is_regular_file(scenario) && !is_within(scenario, cli::config_folder());
    return fs::absolute(is_own ? scenario : opened).parent_path();
}

} // namespace

void serve(const StudioRequest& request) {
    if (request.scenario) {
        using enum cli::FileKind;
        cli::expect_scenario(*request.scenario, {Scenario, TiledMap, Recording});
    }
    cli::Host host(request.host);
    const fs::path file =
        file_to_work_on(request.scenario ? *request.scenario : cli::default_scenario(host.make_world()));
    Session session({.make_world = [&host] { return host.make_world(); },
                     .path = file.string(),
                     .npc_count = static_cast<uint32_t>(request.npcs.value_or(0)),
                     .seed = request.seed,
                     .watches_files = true});
    Workplace workplace([folder = folder_to_serve(file, session.scenario())] { return folder; },
                        cli::config_folder(), cli::worlds_with(request.host));
    Listener listener(request.port);
    add_page(listener.routes(),
             (cli::program_file().parent_path() / EBERTAN_PAGE_FROM_PROGRAM).lexically_normal());
    add_api(listener.routes(), session, workplace);
    listener.start();

    if (const std::string failure = session.failure(); !failure.empty()) {
        cli::complain(failure + "\nThe world opens once that is fixed.");
    }
    cli::defer_interruptions();
    fmt::print("Ebertan Studio, with {}:\n\n    {}\n\nCtrl-C stops it.\n",
               cli::printable(file.filename().string()), listener.address());
    std::fflush(stdout);
    if (!request.no_open) {
        open_in_browser(listener.address());
    }
    while (!cli::is_interrupted()) {
        if (listener.has_stopped(std::chrono::milliseconds(50))) {
            throw std::runtime_error("the studio can accept no more connections");
        }
    }
}

} // namespace ebertan::studio
