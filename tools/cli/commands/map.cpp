#include "commands/commands.hpp"
#include "ground.hpp"
#include "host.hpp"
#include "map_flags.hpp"
#include "output/json.hpp"
#include "output/relief.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "outputs.hpp"
#include "utf8_path.hpp"

#include <ebertan/ebertan.hpp>
#include <fmt/format.h>

#include <cmath>

namespace ebertan::cli {
namespace {

struct MapRequest {
    std::string file;
    MapFlags map_flags;
    std::optional<ebt_cell> at;
    std::optional<std::string> picture;
    Outputs outputs;
    bool json = false;
    HostSettings host;
};

float sample_at(const ebt_map_info& map, ebt_cell cell, const std::string& file) {
    check_on_map(cell, map.width, map.depth, file + ':');
    return map.samples[static_cast<size_t>(cell.z) * map.width + static_cast<size_t>(cell.x)];
}

Json to_json(const ebt_map_info& map, const MapRequest& request) {
    const SampleRange range = sample_range(map);
    Json::Object document{
        {"width", map.width}, {"depth", map.depth}, {"min", range.lowest}, {"max", range.highest}};
    if (map.cell_size > 0) {
        document.push_back({"cell_size", map.cell_size});
    }
    if (request.at) {
        document.push_back({"at", sample_at(map, *request.at, request.file)});
    }
    return document;
}

Table to_table(const ebt_map_info& map, const MapRequest& request) {
    const SampleRange range = sample_range(map);
    Table table({{""}, {""}});
    table.add({"format", map.format});
    table.add({"size", fmt::format("{} × {} cells", map.width, map.depth)});
    if (map.cell_size > 0) {
        table.add({"cell size", fmt::format("{}", map.cell_size)});
    }
    const std::string scale = map.full_scale > 1 ? fmt::format(", of {}", map.full_scale) : "";
    table.add({"samples", fmt::format("{} to {}{}", range.lowest, range.highest, scale)});
    if (request.at) {
        const float sample = sample_at(map, *request.at, request.file);
        table.add({fmt::format("at {},{}", request.at->x, request.at->z),
                   std::isnan(sample) ? "no ground" : fmt::format("{}", sample)});
    }
    if (request.picture) {
        table.add({"picture", *request.picture + ", " + counted(pixels_per_cell(map), "pixel") + " to a cell"});
    }
    return table;
}

void report(const ebt_map_info& map, const MapRequest& request) {
    if (request.json) {
        to_json(map, request).print();
    } else {
        to_table(map, request).print();
    }
}

Exit describe_file(const MapRequest& request) {
    request.outputs.spare({request.file});
    const Map map(request.file, request.map_flags.options());
    if (request.picture) {
        shaded_relief(map.info()).save_png(utf8_path(*request.picture));
    }
    report(map.info(), request);
    return Exit::Done;
}

Exit describe_scenario(const MapRequest& request) {
    request.map_flags.refuse_for_scenario();
    Host host(request.host);
    World world = host.make_world();
    world.load(request.file);
    request.outputs.spare(world.files_read());
    if (request.picture) {
        shaded_relief(world).save_png(utf8_path(*request.picture));
    }
    report(heights_of(world), request);
    return host.status();
}

Exit describe_map(const MapRequest& request) {
    expect_ground(request.file);
    return is_scenario(request.file) ? describe_scenario(request) : describe_file(request);
}

} // namespace

Command map_command() {
    const auto request = std::make_shared<MapRequest>();
    return {"map", "Describe or draw a height map",
            request->map_flags.after(
                {required_argument("FILE", request->file, "A height map, or a scenario's file or shipped name"),
                 cell_option("--at", request->at, "Also print this cell's sample"),
                 request->outputs.option("--picture", Format::Picture, request->picture,
                                         "Draw the map in shaded relief"),
                 plugins_option(request->host), no_native_mods_flag(request->host), json_flag(request->json)}),
            [request] { return describe_map(*request); }};
}

} // namespace ebertan::cli
