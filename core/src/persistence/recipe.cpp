#include "persistence/recipe.hpp"

#include "formats/maps/map_reader.hpp"
#include "formats/scenario/scenario_reader.hpp"
#include "formats/scenario/world_size.hpp"
#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"
#include "world/stand_ins.hpp"
#include "world/swaps.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

ScenarioDefinition without_scenario(const Recipe& recipe, const Files& files) {
    ScenarioDefinition definition{.source = {to_utf8(recipe.file)}, .title = to_utf8(recipe.file.stem())};
    if (recipe.bare_map) {
        MoverDefinition& mover = definition.movers.front();
        mover.slope_cost = recipe.bare_map->slope_cost;
        mover.climb = mover.drop = recipe.bare_map->max_step;
        definition.map.height_scale = recipe.bare_map->height_scale;
        definition.map.source = definition.source;
        lay_stored_map(read_height_map(recipe.file, files, {}, recipe.bare_map->options), definition.map);
    } else {
        recipe.ground->lay_under(definition.map);
    }
    return definition;
}

void check_kinds(const MapDefinition& map, const Source& source) {
    const auto highest = std::max_element(map.painted.begin(), map.painted.end());
    if (highest != map.painted.end() && *highest >= map.kinds.size()) {
        throw InputError(source, "the ground has a cell of the terrain kind " + std::to_string(*highest) +
                                     ", but the scenario's kinds end at " +
                                     std::to_string(map.kinds.size() - 1));
    }
}

// Throws the errors of its reading, and those that setting it up adds. Nothing of that is logged, as a warning
// may be owed to a stand-in.
[[noreturn]] void refuse(ScenarioDefinition definition, const Recipe& recipe, Surroundings surroundings,
                         Diagnostics diagnostics) {
    for (const std::string& warning : diagnostics.warnings()) {
        surroundings.log.write(EBT_LOG_WARNING, warning);
    }
    surroundings.log = Log(nullptr, nullptr, EBT_LOG_ERROR);
    stop_if_flooded(diagnostics);
    put_in_stand_ins(definition);
    if (Diagnostics told_already; !told_already.attempt([&] { check_world_size(definition); })) {
        diagnostics.throw_if_failed();
    }
    if (!diagnostics.attempt(
            [&] { apply_swaps(definition, recipe.swaps, surroundings.catalog, surroundings.files); })) {
        diagnostics.throw_if_failed();
    }
    const World never_made(std::move(definition), std::move(surroundings), std::move(diagnostics));
    throw std::logic_error("a world was made of a scenario with errors");
}

} // namespace

std::filesystem::path find_scenario(const Environment& environment, std::string_view scenario) {
    const Storage& storage = environment.storage;
    std::filesystem::path path = path_from_utf8(scenario);
    if (path.has_parent_path() || path.has_extension() || (storage.has(path) && !storage.is_folder(path))) {
        return path;
    }
    std::vector<std::string> shipped;
    for (const std::string& name : storage.names_in(environment.config)) {
        const std::filesystem::path file = path_from_utf8(name);
        if (file.extension() == ".xml" && shipped.emplace_back(to_utf8(file.stem())) == scenario) {
            return environment.config / file;
        }
    }
    throw InputError(unknown_name("scenario", scenario, shipped));
}

Surroundings surroundings_for(const Environment& environment, Catalog catalog, const Recipe& recipe) {
    const std::filesystem::path folder = recipe.file.parent_path();
    // What a game supplies has no folder, and the current one may be anybody's.
    if (!recipe.file.empty() && !recipe.bare_map && !environment.storage.is_supplied(recipe.file)) {
        catalog.add_folder(folder / "plugins", Origin::Scenario);
    }
    std::vector<std::filesystem::path> roots = catalog.mods();
    roots.insert(roots.begin(), folder);
    roots.push_back(environment.config);
    return {std::move(catalog), Files(std::move(roots), environment.storage), environment.log,
            environment.parallel_for};
}

ScenarioDefinition read_definition(const Recipe& recipe, const Surroundings& surroundings) {
    Diagnostics diagnostics;
    ScenarioDefinition definition = recipe.bare_map || (recipe.file.empty() && recipe.ground)
                                        ? without_scenario(recipe, surroundings.files)
                                        : read_scenario(recipe.file, surroundings.files, recipe.npc_count,
                                                        diagnostics, recipe.ground.get(), recipe.swaps);
    definition.seed = recipe.seed.value_or(definition.seed);
    definition.game_flies_missiles = recipe.game_flies_missiles;
    if (recipe.script_work != 0) {
        definition.scripts.work = recipe.script_work;
    }
    if (recipe.script_memory != 0) {
        definition.scripts.memory = recipe.script_memory;
    }
    if (diagnostics.error_count() > 0) {
        refuse(std::move(definition), recipe, surroundings, std::move(diagnostics));
    }
    diagnostics.conclude(surroundings.log);
    check_kinds(definition.map, definition.source);
    return definition;
}

std::unique_ptr<World> begin_world(const Recipe& recipe, Surroundings surroundings) {
    ScenarioDefinition definition = read_definition(recipe, surroundings);
    check_swaps(definition, recipe.swaps);
    apply_swaps(definition, recipe.swaps, surroundings.catalog, surroundings.files);
    return std::make_unique<World>(std::move(definition), std::move(surroundings));
}

// By names that do not depend on where they are installed. Those that share a name share a fingerprint.
Fingerprints fingerprints_of(const World& world) {
    Fingerprints fingerprints;
    for (const auto& library : world.catalog().libraries()) {
        if (library->offers) {
            fingerprints["the plugin " + library->offers->id] +=
                Hash(library->checksum).add_text(library->offers->version).value();
        }
    }
    for (const auto& [path, reading] : world.files().readings()) {
        fingerprints[to_utf8(path.filename())] += reading.checksum;
    }
    return fingerprints;
}

} // namespace ebertan::core
