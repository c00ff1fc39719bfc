#include "commands/commands.hpp"
#include "output/json.hpp"
#include "output/relief.hpp"
#include "output/table.hpp"
#include "output/text.hpp"

#include <ebertan/ebertan.hpp>
#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <utility>

namespace ebertan::cli {
namespace {

struct Request {
    std::string file;
    std::optional<ebt_cell> at;
    std::optional<std::string> picture;
    bool json = false;
};

ebt_cell parse_cell(const std::string& text) {
    ebt_cell cell{};
    const char* end = text.data() + text.size();
    const auto [comma, x_error] = std::from_chars(text.data(), end, cell.x);
    if (x_error == std::errc() && comma != end && *comma == ',') {
        const auto [stop, z_error] = std::from_chars(comma + 1, end, cell.z);
        if (z_error == std::errc() && stop == end) {
            return cell;
        }
    }
    throw UsageError(fmt::format(R"(--at takes a cell such as 4,16, not "{}")", text));
}

float sample_at(const ebt_map_info& map, ebt_cell cell, const std::string& file) {
    if (cell.x < 0 || cell.z < 0 || std::cmp_greater_equal(cell.x, map.width) ||
        std::cmp_greater_equal(cell.z, map.depth)) {
        throw std::runtime_error(fmt::format("{}: {},{} is off the map, which runs from 0,0 to {},{}", file,
                                             cell.x, cell.z, map.width - 1, map.depth - 1));
    }
    return map.samples[static_cast<size_t>(cell.z) * map.width + static_cast<size_t>(cell.x)];
}

Json to_json(const ebt_map_info& map, const Request& request) {
    const SampleRange range = sample_range(map);
    Json::Object document{
        {"width", map.width}, {"depth", map.depth}, {"min", range.lowest}, {"max", range.highest}};
    if (request.at) {
        document.push_back({"at", sample_at(map, *request.at, request.file)});
    }
    return document;
}

Table to_table(const ebt_map_info& map, const Request& request) {
    const SampleRange range = sample_range(map);
    Table table({{""}, {""}});
    table.add({"format", map.format});
    table.add({"size", fmt::format("{} × {} cells", map.width, map.depth)});
    table.add({"samples", fmt::format("{} to {}, of {}", range.lowest, range.highest, map.full_scale)});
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

Exit describe_map(const Request& request) {
    const Map map(request.file);
    const ebt_map_info info = map.info();
    if (request.picture) {
        shaded_relief(info).save_png(*request.picture);
    }
    if (request.json) {
        to_json(info, request).print();
    } else {
        to_table(info, request).print();
    }
    return Exit::Done;
}

} // namespace

Command map_command() {
    const auto request = std::make_shared<Request>();
    return {"map",
            "Describe or draw a height map",
            {required_argument("FILE", request->file, "A height map"),
             {"--at", "X,Z", "Give this cell's sample too",
              [request](const std::string& text) { request->at = parse_cell(text); }},
             text_option("--picture", "FILE.png", request->picture, "Draw the map in shaded relief"),
             json_flag(request->json)},
            [request] { return describe_map(*request); }};
}

} // namespace ebertan::cli
