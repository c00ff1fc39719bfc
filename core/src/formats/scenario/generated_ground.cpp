#include "formats/scenario/generated_ground.hpp"

#include "foundation/hash.hpp"

namespace ebertan::core {
namespace {

uint64_t read_seed(const XmlElement& element) {
    uint64_t seed = 0;
    element.attribute("seed").read(seed);
    return seed;
}

// From 0 up to 1.
float chance_at(Hash layer, Cell cell) {
    return static_cast<float>(layer.add_cell(cell).value() >> 40U) * 0x1p-24F;
}

float blend(float from, float to, int32_t offset, int32_t spacing) {
    const float share = static_cast<float>(offset) / static_cast<float>(spacing);
    return from + (to - from) * (share * share * (3 - 2 * share));
}

// Value noise: a random height at every `spacing`-th cell, and smooth slopes between.
void add_octave(HeightMap& ground, Hash layer, int32_t spacing, float weight) {
    auto sample = ground.samples.begin();
    for (int32_t z = 0; z < ground.depth; ++z) {
        const auto height_at = [&](int32_t column) {
            return blend(chance_at(layer, {column, z / spacing}), chance_at(layer, {column, z / spacing + 1}),
                         z % spacing, spacing);
        };
        for (int32_t column = 0; column * spacing < ground.width; ++column) {
            const float west = height_at(column);
            const float east = height_at(column + 1);
            for (int32_t x = 0; x < std::min(spacing, ground.width - column * spacing); ++x) {
                *sample++ += weight * blend(west, east, x, spacing);
            }
        }
    }
}

} // namespace

void raise_hills(const XmlElement& element, HeightMap& ground) {
    constexpr int32_t finer = 3;
    int32_t spacing = finer;
    element.attribute("spacing").read(spacing);
    const Hash seed(read_seed(element));
    add_octave(ground, Hash(seed).add(1), spacing, 0.8F);
    add_octave(ground, Hash(seed).add(2), spacing / finer, 0.2F);
    ground.format = "generated hills";
}

void scatter_obstacles(const XmlElement& element, ScenarioDefinition& scenario) {
    MapDefinition& map = scenario.map;
    float share = 0;
    float height = 1;
    element.attribute("share").read(share);
    element.attribute("height").read(height);
    const Hash layer = Hash(read_seed(element)).add(3);
    if (map.heights.samples.empty()) {
        return;
    }

    const Area whole{{}, map.heights.width, map.heights.depth};
    const auto index_of = [&](Cell cell) {
        return static_cast<size_t>(cell.z) * static_cast<size_t>(whole.width) + static_cast<size_t>(cell.x);
    };
    std::vector<bool> named(map.heights.samples.size());
    const auto keep_clear = [&](Cell cell) {
        if (whole.contains(cell)) {
            named[index_of(cell)] = true;
        }
    };
    for (const ObjectDefinition& object : scenario.objects) {
        keep_clear(object.cell);
    }
    for (const GroupDefinition& group : scenario.groups) {
        keep_clear(group.position.value_or(Cell{-1, -1}));
        for (const TaskDefinition& task : group.tasks) {
            for (const TaskPlace& place : task.places) {
                keep_clear(place.cell);
            }
        }
    }

    map.obstacle_heights.resize(named.size());
    whole.for_each([&](Cell cell) {
        if (chance_at(layer, cell) < share && !named[index_of(cell)]) {
            map.obstacle_heights[index_of(cell)] = height;
        }
    });
}

} // namespace ebertan::core
