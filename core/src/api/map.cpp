// Map files on their own.
#include "api/boundary.hpp"
#include "formats/map_reader.hpp"

using namespace ebertan::core;

struct ebt_map {
    HeightMap heights;
};

ebt_status ebt_map_open(const char* path, const ebt_map_options* /*options*/, ebt_map** map) {
    return at_boundary(__func__, [&] {
        required(map, "map") = nullptr;
        *map = new ebt_map{read_height_map(path_from_utf8(&required(path, "path")), Files(), {})};
    });
}

void ebt_map_close(ebt_map* map) {
    delete map;
}

ebt_status ebt_map_describe(const ebt_map* map, ebt_map_info* info) {
    return at_boundary(__func__, [&] {
        const HeightMap& heights = required(map, "map").heights;
        answer(
            {
                .width = static_cast<uint32_t>(heights.width),
                .depth = static_cast<uint32_t>(heights.depth),
                .full_scale = heights.full_scale,
                .samples = heights.samples.data(),
                .format = heights.format.c_str(),
            },
            info, "info");
    });
}
