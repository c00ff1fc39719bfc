// Loading a scenario, a save or a recording into a world.
#include "api/handle.hpp"
#include "api/map.hpp"
#include "persistence/save.hpp"

#include <fmt/format.h>

using namespace ebertan::core;

namespace {

Swaps swaps_from(const ebt_load_options& options) {
    require_items(options.swaps, options.swap_count, "swaps");
    if (options.swap_count > 1 && options.swap_stride == 0) {
        throw Misuse("swap_stride is not set");
    }
    Swaps swaps;
    for (uint32_t index = 0; index < options.swap_count; ++index) {
        const ebt_swap swap =
            options_from(EBT_AT(const ebt_swap, options.swaps, options.swap_stride, index), "a swap");
        swaps.emplace_back(name_from(swap.from, "a swap's from"), name_from(swap.to, "a swap's to"));
    }
    return swaps;
}

std::shared_ptr<const GivenGround> ground_from(const ebt_ground_source* theirs) {
    if (theirs == nullptr) {
        return nullptr;
    }
    const ebt_ground_source source = options_from(theirs, "ground");
    if (source.width < 1 || source.depth < 1 || source.width > longest_map_side ||
        source.depth > longest_map_side) {
        throw Misuse(fmt::format("the ground is {} by {} cells; each side must be from 1 to {}", source.width,
                                 source.depth, longest_map_side));
    }
    const size_t cells = size_t{source.width} * source.depth;
    if (cells > limits::cells.most) {
        throw Misuse("the ground has " + limits::cells.cause());
    }
    const auto ground = std::make_shared<GivenGround>(
        GivenGround{{static_cast<int32_t>(source.width), static_cast<int32_t>(source.depth), 1,
                     std::vector<float>(cells), GivenGround::format}});
    if (source.cell_size != 0) {
        ground->cell_size = within(source.cell_size, smallest_cell, highest_ground, "the cell size");
    }
    for (size_t cell = 0; source.heights != nullptr && cell < cells; ++cell) {
        const float height = source.heights[cell];
        ground->heights.samples[cell] =
            std::isnan(height) ? height : within(height, -highest_ground, highest_ground, "a height");
    }
    for (size_t cell = 0; source.obstacles != nullptr && cell < cells; ++cell) {
        ground->obstacles.push_back(within(source.obstacles[cell], 0, highest_ground, "an obstacle's height"));
    }
    if (source.kinds != nullptr) {
        ground->kinds.assign(source.kinds, source.kinds + cells);
    }
    return ground;
}

// What a load makes, before it takes the place of what the world has.
struct Loaded {
    std::string scenario;
    Recipe recipe;
    std::unique_ptr<World> world = nullptr;
    std::unique_ptr<Replay> replay = nullptr;

    void begin(const Environment& environment) {
        Content content(environment, recipe);
        content.read();
        content.check_swaps();
        world = World::begin(std::move(content), environment.parallel_for);
    }

    void put_into(ebt_world& handle) {
        handle.watcher = {};
        handle.scenario = std::move(scenario);
        handle.loaded = std::move(world);
        handle.replay = std::move(replay);
        handle.recorder.reset();
        handle.unspent = 0;
        handle.shown = 1;
        handle.broken = false;
        begin_history(handle);
    }
};

void load_stored(Loaded& result, const Environment& environment, const ebt_load_options& given) {
    const char* file = given.save_file != nullptr ? given.save_file : given.recording_file;
    const char* in_memory = given.history != nullptr ? "the history" : "the save";
    const char* name = file != nullptr ? file : in_memory;
    const Swaps substitutes = swaps_from(given);
    try {
        const std::string stored = file == nullptr ? "" : environment.storage.read(path_from_utf8(file), {});
        const std::string_view from_memory(static_cast<const char*>(given.save), given.save_size);
        if (given.recording_file == nullptr && given.history == nullptr) {
            result.world =
                Save(file == nullptr ? from_memory : stored).open(environment, result.recipe, substitutes);
            if (result.world->content.scenario.game.sight && given.cast_rays == nullptr) {
                throw Unreadable("it was made with the game's own sight, so cast_rays must be given again");
            }
            return;
        }
        result.replay = std::make_unique<Replay>(
            name, given.history != nullptr ? Reel(given.history->kept, given.history_tick) : Reel(stored),
            environment);
        Replay& replay = *result.replay;
        const RecordingStart& start = replay.reel().start;
        if (replay.reel().is_cut_short) {
            environment.log.write(EBT_LOG_WARNING, fmt::format("{}: it is cut short, and ends after tick {}",
                                                               name, start.tick + replay.ticks_left()));
        }
        Save save(given.save == nullptr ? start.save : from_memory);
        replay.begin_after(save.tick(), result.scenario, result.recipe);
        result.world = save.open(replay.environment(), result.recipe, substitutes);
    } catch (const Unreadable& reason) {
        throw InputError({name}, fmt::format("cannot be loaded: {}", reason.what()));
    }
}

} // namespace

void ebertan::core::load_into(ebt_world& world, const char* scenario, const ebt_load_options& given) {
    const Environment& environment = world.environment;
    require_items(given.save, given.save_size, "save");
    const int stored = (given.save != nullptr ? 1 : 0) + (given.save_file != nullptr ? 1 : 0) +
                       (given.recording_file != nullptr ? 1 : 0) + (given.history != nullptr ? 1 : 0);
    if (stored > 1 && given.history != nullptr) {
        throw Misuse("history cannot be set together with save, save_file or recording_file");
    }
    if (given.history != nullptr && world.keeps_history() && given.history->kept == world.history.kept) {
        throw Misuse("a world cannot play its own history; load the history into another world",
                     EBT_WRONG_PHASE);
    }
    if (stored > 1 && given.save_file != nullptr) {
        throw Misuse("save_file cannot be set together with save or recording_file");
    }
    const GameParts parts{given.game_flies_missiles != 0, given.game_moves != 0, given.game_routes != 0,
                          given.cast_rays != nullptr, given.game_hits != 0};
    Loaded result{scenario == nullptr ? "" : scenario,
                  {.ground = ground_from(given.ground),
                   .seed = given.has_seed != 0 ? std::optional(given.seed) : std::nullopt,
                   .npc_count = given.npc_count,
                   .swaps = swaps_from(given),
                   .script_work = given.script_work,
                   .script_memory = given.script_memory,
                   .parts = parts,
                   .cell_size = given.cell_size == 0
                                    ? 0
                                    : within(given.cell_size, smallest_cell, highest_ground, "the cell size")}};
    result.recipe.game->cast_rays = given.cast_rays;
    result.recipe.game->cast_rays_data = given.cast_rays_data;
    if (scenario != nullptr || (given.ground == nullptr && stored == 0 && !parts.need_no_map())) {
        result.recipe.file = find_scenario(environment, &required(scenario, "scenario"));
    }
    if (stored == 0) {
        result.begin(environment);
    } else {
        load_stored(result, environment, given);
    }
    result.put_into(world);
}

ebt_status ebt_world_load(ebt_world* world, const char* scenario, const ebt_load_options* options) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        load_into(*world, scenario, options_from(options, "options"));
    });
}

ebt_status ebt_world_load_map(ebt_world* world, const char* path, const ebt_bare_map_options* options) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        const ebt_bare_map_options given = options_from(options, "options");
        BareMap map{.slope_cost = within(given.slope_cost, 0, highest_slope_cost, "the slope cost"),
                    .options = map_options_from(given.file_options)};
        if (given.has_max_step != 0) {
            map.max_step = within(given.max_step, 0, unlimited, "the highest step");
        }
        if (given.has_height_scale != 0) {
            map.height_scale = within(given.height_scale, 0, highest_ground, "the height scale");
        }
        Loaded result{&required(path, "path"), {.file = path_from_utf8(path), .bare_map = map}};
        result.begin(world->environment);
        result.put_into(*world);
    });
}
