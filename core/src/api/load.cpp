// Loading a scenario into a world.
#include "api/handle.hpp"
#include "formats/map_reader.hpp"
#include "formats/scenario_reader.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

using namespace ebertan::core;

namespace {

namespace fs = std::filesystem;

// A bare name that is no file here is one of the shipped scenarios.
fs::path scenario_path(std::string_view scenario) {
    fs::path path = path_from_utf8(scenario);
    if (std::error_code ignored;
        path.has_parent_path() || path.has_extension() || fs::is_regular_file(path, ignored)) {
        return path;
    }
    const fs::path config = installed(EBERTAN_CONFIG_FROM_CORE);
    std::vector<std::string> shipped;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(config, ignored)) {
        if (entry.path().extension() != ".xml") {
            continue;
        }
        if (shipped.emplace_back(to_utf8(entry.path().stem())) == scenario) {
            return entry.path();
        }
    }
    std::sort(shipped.begin(), shipped.end());
    throw InputError(unknown_name("scenario", scenario, shipped));
}

Surroundings surroundings_of(const ebt_world& world, const fs::path& folder) {
    Catalog catalog = world.catalog;
    catalog.add_folder(folder / "plugins", Origin::Scenario);
    std::vector<fs::path> roots = catalog.mods();
    roots.insert(roots.begin(), folder);
    roots.push_back(installed(EBERTAN_CONFIG_FROM_CORE));
    return {std::move(catalog), Files(std::move(roots)), world.log, world.parallel_for};
}

// Points `behaviour` at what `to` names, and keeps its start, interval and parameters.
void retarget(BehaviourDefinition& behaviour, const std::string& to, const Surroundings& surroundings) {
    behaviour.name = to;
    behaviour.engine.clear();
    behaviour.script.clear();
    if (surroundings.catalog.find(&Offers::behaviours, to)) {
        return;
    }
    // A single letter before the colon is a drive.
    if (const size_t colon = to.find(':'); colon != std::string::npos && colon > 1) {
        behaviour.engine = to.substr(0, colon);
        behaviour.name = to.substr(colon + 1);
    }
    const fs::path path = path_from_utf8(behaviour.name);
    if (std::error_code ignored; path.has_parent_path() && fs::exists(path, ignored)) {
        behaviour.script = path;
        return;
    }
    try {
        behaviour.script = surroundings.files.find_script(behaviour.name, behaviour.source);
    } catch (const InputError&) {
        if (path.has_extension()) {
            throw;
        }
        throw InputError(unknown_name("behaviour", to, surroundings.catalog.names(&Offers::behaviours)));
    }
}

// Each NPC is swapped once at most, so two behaviours can change places.
void apply_swaps(ScenarioDefinition& scenario, const ebt_load_options& options,
                 const Surroundings& surroundings) {
    std::vector<std::string> names;
    names.reserve(scenario.groups.size());
    for (const GroupDefinition& group : scenario.groups) {
        names.push_back(options.swap_count > 0 && group.behaviour ? group.behaviour->name : "");
    }
    for (uint32_t index = 0; index < options.swap_count; ++index) {
        const ebt_swap swap = options_from(
            EBT_AT(const ebt_swap, &required(options.swaps, "swaps"), options.swap_stride, index), "a swap");
        const std::string from = &required(swap.from, "a swap's from");
        if (from.empty() || std::find(names.begin(), names.end(), from) == names.end()) {
            std::erase(names, "");
            std::sort(names.begin(), names.end());
            names.erase(std::unique(names.begin(), names.end()), names.end());
            throw InputError({scenario.source.file}, "cannot swap: " + unknown_name("behaviour", from, names));
        }
        for (size_t group = 0; group < names.size(); ++group) {
            if (auto& behaviour = scenario.groups[group].behaviour; behaviour && names[group] == from) {
                retarget(*behaviour, &required(swap.to, "a swap's to"), surroundings);
            }
        }
    }
}

} // namespace

ebt_status ebt_world_load(ebt_world* world, const char* scenario, const ebt_load_options* options) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        const ebt_load_options given = options_from(options, "options");
        const fs::path path = scenario_path(&required(scenario, "scenario"));
        Surroundings surroundings = surroundings_of(*world, path.parent_path());

        Diagnostics diagnostics;
        ScenarioDefinition definition = read_scenario(path, surroundings.files, given.npc_count, diagnostics);
        diagnostics.conclude(world->log);
        if (given.has_seed != 0) {
            definition.seed = given.seed;
        }
        if (given.script_work != 0) {
            definition.scripts.work = given.script_work;
        }
        if (given.script_memory != 0) {
            definition.scripts.memory = given.script_memory;
        }
        apply_swaps(definition, given, surroundings);

        world->loaded = std::make_unique<World>(std::move(definition), std::move(surroundings));
        world->broken = false;
    });
}

ebt_status ebt_world_load_map(ebt_world* world, const char* path, const ebt_bare_map_options* options) {
    return at_boundary(__func__, [&] {
        const Busy busy(idle(world));
        const ebt_bare_map_options given = options_from(options, "options");
        const fs::path file = path_from_utf8(&required(path, "path"));
        ScenarioDefinition definition;
        definition.source.file = path;
        definition.title = to_utf8(file.stem());
        MoverDefinition& mover = definition.movers.front();
        mover.slope_cost = within(given.slope_cost, 0, highest_slope_cost, "the slope cost");
        if (given.has_max_step != 0) {
            mover.climb = mover.drop = within(given.max_step, 0, unlimited, "the highest step");
        }
        if (given.has_height_scale != 0) {
            definition.map.height_scale = within(given.height_scale, 0, highest_ground, "the height scale");
        }
        definition.map.heights = read_height_map(file, Files(), {});

        world->loaded = std::make_unique<World>(
            std::move(definition), Surroundings{world->catalog, Files(), world->log, world->parallel_for});
        world->broken = false;
    });
}
