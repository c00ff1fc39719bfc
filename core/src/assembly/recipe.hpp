// How a world was made from files, so that it can be made again.
#pragma once

#include "assembly/catalog.hpp"
#include "definitions/map_options.hpp"
#include "definitions/scenario.hpp"
#include "files/storage.hpp"
#include "foundation/parallel_for.hpp"

namespace ebertan::core {

// What all the worlds of one ebt_world draw on.
struct Environment {
    Log log;
    ParallelFor parallel_for;
    Catalog catalog; // without the plugins beside a scenario
    Storage storage;
    std::filesystem::path config;
};

// For a world that is only a map file.
struct BareMap {
    float height_scale = 1;
    float max_step = unlimited;
    float slope_cost = 0;
    MapOptions options = {};

    void transfer(auto& archive) {
        archive(height_scale, max_step, slope_cost, options);
        archive.require(height_scale >= 0 && height_scale <= highest_ground && max_step >= 0 &&
                        slope_cost >= 0 && slope_cost <= highest_slope_cost);
    }
};

inline constexpr float smallest_cell = 1e-6F; // world units

struct Recipe {
    // A save holds none of these three, so that it opens wherever the game is installed.
    std::filesystem::path file; // a scenario or a bare map; empty if there is only ground, or nothing
    std::shared_ptr<const GivenGround> ground;
    std::shared_ptr<Game> game = std::make_shared<Game>();

    std::optional<BareMap> bare_map;
    std::optional<uint64_t> seed;
    uint32_t npc_count = 0;
    Swaps swaps;
    uint32_t script_work = 0;
    uint64_t script_memory = 0;
    GameParts parts;
    float cell_size = 0;          // unless 0, of a world that has no map
    bool has_first_rules = false; // see ScenarioDefinition

    void transfer(auto& archive) {
        archive(bare_map, seed, npc_count, swaps, script_work, script_memory, parts, cell_size,
                has_first_rules);
        archive.require(cell_size == 0 || (cell_size >= smallest_cell && cell_size <= highest_ground));
    }
};

// A bare name that is no file here is one of the shipped scenarios. Both throw InputError.
std::filesystem::path find_scenario(const Environment& environment, std::string_view scenario);
HeightMap read_map_file(const std::filesystem::path& path, const MapOptions& options,
                        const Storage& storage = {});

} // namespace ebertan::core
