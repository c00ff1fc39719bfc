// Map files on their own.
#include "api/map.hpp"

#include "api/boundary.hpp"
#include "assembly/recipe.hpp"

using namespace ebertan::core;

struct ebt_map {
    HeightMap heights;
};

MapOptions ebertan::core::map_options_from(const ebt_map_options* theirs) {
    const ebt_map_options given = options_from(theirs, "the map's options");
    if (given.channel > EBT_CHANNEL_ALPHA) {
        throw Misuse("there is no channel " + std::to_string(given.channel));
    }
    if (given.bits != 0 && !is_sample_size(given.bits)) {
        throw Misuse("a raw sample has 8, 16, 32 or 64 bits, not " + std::to_string(given.bits));
    }
    static_assert(static_cast<uint32_t>(ByteOrder::Little) == EBT_BYTE_ORDER_LITTLE);
    if (given.byte_order > EBT_BYTE_ORDER_LITTLE) {
        throw Misuse("there is no byte order " + std::to_string(given.byte_order));
    }
    static_assert(static_cast<uint32_t>(SampleType::Float) == EBT_SAMPLE_FLOAT);
    if (given.sample_type > EBT_SAMPLE_FLOAT) {
        throw Misuse("there is no sample type " + std::to_string(given.sample_type));
    }
    return {static_cast<Channel>(given.channel),
            given.width,
            given.depth,
            given.bits,
            static_cast<ByteOrder>(given.byte_order),
            static_cast<SampleType>(given.sample_type)};
}

ebt_status ebt_map_open(const char* path, const ebt_map_options* options, ebt_map** map) {
    return at_boundary(__func__, [&] {
        required(map, "map") = nullptr;
        *map = new ebt_map{read_map_file(path_from_utf8(&required(path, "path")), map_options_from(options))};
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
                .cell_size = heights.cell_size.value_or(0),
            },
            info, "info");
    });
}
