#include "path/path.hpp"

#include "commands/commands.hpp"
#include "ground.hpp"

#include <fmt/format.h>

#include <map>

namespace ebertan::cli {
namespace {

uint32_t parse_algorithm(const std::string& name) {
    const std::map<std::string, uint32_t> algorithms{{"exact", EBT_PATH_EXACT},
                                                     {"fast", EBT_PATH_FAST},
                                                     {"dijkstra", EBT_PATH_DIJKSTRA},
                                                     {"greedy", EBT_PATH_GREEDY}};
    check_choice("--algorithm", {"exact", "fast", "dijkstra", "greedy"}, name);
    return algorithms.at(name);
}

// Whether the amount makes sense is the library's to say.
Option amount_option(std::string name, std::optional<float>& value, std::string help) {
    auto take = [name, &value](const std::string& text) {
        value = number_in<float>(text);
        if (!value) {
            throw UsageError(fmt::format(R"({} takes a number such as 1.5, not "{}")", name, text));
        }
    };
    return {std::move(name), "NUMBER", std::move(help), std::move(take)};
}

void check_form(const PathRequest& request) {
    if (request.queries ? request.from || request.to : !request.from || !request.to) {
        throw UsageError("path takes either --from and --to, or --queries");
    }
    if (request.queries && (request.picture || request.movers.size() > 1)) {
        throw UsageError("--picture and a second --mover go with --from and --to, not with --queries");
    }
}

void load_ground(World& world, const PathRequest& request) {
    if (is_scenario(request.map)) {
        if (request.height_scale || request.max_step || request.slope_cost) {
            throw UsageError(
                "--height-scale, --max-step and --slope-cost are for a map file; a scenario's <Map> "
                "and movers give their own");
        }
        request.map_flags.refuse_for_scenario();
        world.load(request.map);
        return;
    }
    if (!request.movers.empty()) {
        throw UsageError("--mover needs a scenario, as a map file has no movers");
    }
    const ebt_map_options file = request.map_flags.options();
    auto options = defaults<ebt_bare_map_options>();
    options.file_options = &file;
    options.has_height_scale = request.height_scale ? 1 : 0;
    options.height_scale = request.height_scale.value_or(0);
    options.has_max_step = request.max_step ? 1 : 0;
    options.max_step = request.max_step.value_or(0);
    options.slope_cost = request.slope_cost.value_or(0);
    world.load_map(request.map, options);
}

Exit find_paths(const PathRequest& request) {
    check_form(request);
    expect_ground(request.map);
    Host host(request.host);
    World world = host.make_world();
    load_ground(world, request);
    request.outputs.spare(world.files_read());
    if (request.queries) {
        answer_queries(world, request, *request.queries);
    } else if (request.from && request.to) {
        show_routes(world, request, *request.from, *request.to);
    }
    return host.status();
}

} // namespace

Command path_command() {
    const auto request = std::make_shared<PathRequest>();
    return {
        "path", "Find a path, or answer a file of queries",
        request->map_flags.after(
            {required_argument("MAP", request->map, "A map file, or a scenario's file or shipped name"),
             cell_option("--from", request->from, "The start"),
             cell_option("--to", request->to, "The goal"),
             text_option("--queries", "FILE.scen", request->queries, "Answer and time these Moving AI queries"),
             {"--algorithm", "NAME", "exact (the default), fast, dijkstra or greedy",
              [request](const std::string& name) { request->algorithm = parse_algorithm(name); }},
             {"--mover", "NAME", "One of the scenario's movers; may be repeated",
              [request](const std::string& name) { request->movers.push_back(name); }, Option::Use::Repeated},
             amount_option("--height-scale", request->height_scale,
                           "The height of a map file's largest sample, or a factor for an .asc; 1 by default"),
             amount_option("--max-step", request->max_step, "The highest step up or down; any by default"),
             amount_option("--slope-cost", request->slope_cost,
                           "The cost of each unit of height; 0 by default"),
             flag("--prepare", request->prepare, "Build the tables even for a single exact path"),
             request->outputs.option("--picture", Format::Picture, request->picture,
                                     "Draw the route and the cells searched"),
             plugins_option(request->host),
             no_native_mods_flag(request->host),
             json_flag(request->json)}),
        [request] { return find_paths(*request); }};
}

} // namespace ebertan::cli
