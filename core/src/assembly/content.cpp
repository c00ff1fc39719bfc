#include "assembly/content.hpp"

#include "assembly/stand_ins.hpp"
#include "assembly/swaps.hpp"
#include "formats/maps/map_reader.hpp"
#include "formats/scenario/group_reader.hpp"
#include "formats/scenario/scenario_reader.hpp"
#include "formats/scenario/world_size.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

ScenarioDefinition without_scenario(const Recipe& recipe, const Files& files) {
    ScenarioDefinition definition{.source = {to_utf8(recipe.file)}, .title = to_name(recipe.file.stem())};
    if (recipe.bare_map) {
        MoverDefinition& mover = definition.movers.front();
        mover.slope_cost = recipe.bare_map->slope_cost;
        mover.climb = mover.drop = recipe.bare_map->max_step;
        definition.map.height_scale = recipe.bare_map->height_scale;
        definition.map.source = definition.source;
        lay_stored_map(read_height_map(recipe.file, files, {}, recipe.bare_map->options), definition.map);
    } else if (recipe.ground) {
        recipe.ground->lay_under(definition.map);
    } else {
        definition.map.do_without();
        definition.map.cell_size = recipe.cell_size > 0 ? recipe.cell_size : 1;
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

Catalog with_plugins_beside(const Environment& environment, const Recipe& recipe) {
    Catalog catalog = environment.catalog;
    // What a game supplies has no folder, and the current one may be anybody's.
    if (!recipe.file.empty() && !recipe.bare_map && !environment.storage.is_supplied(recipe.file)) {
        catalog.add_folder(recipe.file.parent_path() / "plugins", Origin::Scenario);
    }
    return catalog;
}

Files files_for(const Environment& environment, const Recipe& recipe, const Catalog& catalog) {
    std::vector<std::filesystem::path> roots = catalog.mods(environment.storage);
    roots.insert(roots.begin(), recipe.file.parent_path());
    roots.push_back(environment.config);
    return Files(std::move(roots), environment.storage, catalog.rules().reloadable);
}

} // namespace

Content::Content(const Environment& environment, const Recipe& its_recipe)
    : Content(environment, its_recipe, with_plugins_beside(environment, its_recipe)) {}

Content::Content(const Environment& environment, Recipe its_recipe, Catalog its_catalog)
    : log(environment.log), recipe(std::move(its_recipe)), catalog(std::move(its_catalog)),
      files(files_for(environment, recipe, catalog)) {}

void Content::read() {
    const Files own = files.noting_in(readings_);
    scenario =
        recipe.bare_map || (recipe.file.empty() && (recipe.ground || recipe.parts.need_no_map()))
            ? without_scenario(recipe, own)
            : read_scenario(recipe.file, own, recipe.npc_count, errors,
                            {recipe.ground.get(), recipe.parts.need_no_map(), recipe.cell_size}, recipe.swaps);
    list_queries();
    written_seed = std::exchange(scenario.seed, recipe.seed.value_or(scenario.seed));
    listed_movers = scenario.movers.size();
    scenario.game = recipe.parts;
    scenario.has_first_rules = recipe.has_first_rules;
    if (recipe.script_work != 0) {
        scenario.scripts.work = recipe.script_work;
    }
    if (recipe.script_memory != 0) {
        scenario.scripts.memory = recipe.script_memory;
    }
    if (errors.error_count() > 0) {
        stand_in_for_errors();
        return;
    }
    std::exchange(errors, {}).conclude(log);
    check_kinds(scenario.map, scenario.source);
    for (const GroupDefinition& group : scenario.groups) {
        if (group.behaviour && !recipe.swaps.empty()) {
            unswapped_.insert(group.behaviour->name);
        }
    }
    apply_swaps(scenario, recipe.swaps, catalog, own);
}

void Content::list_queries() {
    scenario.known_names.forget(name_kinds::query);
    for (const std::string& name : files.names_in(Files::query_folder, Files::xml_extension)) {
        scenario.known_names.add(name_kinds::query, name);
    }
}

// Nothing more is logged but errors, as a warning may be owed to a stand-in.
void Content::stand_in_for_errors() {
    for (const std::string& warning : errors.warnings()) {
        log.write(EBT_LOG_WARNING, warning);
    }
    log = Log(nullptr, nullptr, EBT_LOG_ERROR);
    stop_if_flooded(errors);
    put_in_stand_ins(scenario);
    if (Diagnostics told_already; !told_already.attempt([&] {
            check_world_size(scenario);
        }) || !errors.attempt([&] { apply_swaps(scenario, recipe.swaps, catalog, files); })) {
        errors.throw_if_failed();
    }
}

void Content::read_what_changed(const Content& earlier) {
    const bool swaps_hold = recipe.swaps.empty() ||
                            catalog.names(&Offers::behaviours) == earlier.catalog.names(&Offers::behaviours);
    if (!swaps_hold || files.roots() != earlier.files.roots() ||
        !Survey(files.storage()).finds_unchanged(earlier.readings_)) {
        read();
        return;
    }
    scenario = earlier.scenario;
    list_queries();
    listed_movers = earlier.listed_movers;
    written_seed = earlier.written_seed;
    outfits_ = earlier.outfits_;
    readings_ = earlier.readings_;
    files.take_over(readings_);
}

void Content::check_swaps() const {
    for (const auto& [from, to] : recipe.swaps) {
        if (errors.error_count() == 0 && !unswapped_.contains(from)) {
            throw InputError({scenario.source.file},
                             "cannot swap: " + unknown_name("behaviour", from,
                                                            std::vector(unswapped_.begin(), unswapped_.end())));
        }
    }
}

void Content::drop_map() {
    scenario.map.heights.samples = std::vector<float>();
    scenario.map.obstacle_heights = std::vector<float>();
    scenario.map.painted = std::vector<TerrainKind>();
    scenario.map.obstacles = std::vector<ObstacleDefinition>();
}

const GroupDefinition& Content::group_for(const Outfit& outfit, uint32_t npc_count,
                                          std::span<const std::string> variables,
                                          const std::function<void(const GroupDefinition&)>& trial) {
    if (const auto known = outfits_.find(outfit); known != outfits_.end()) {
        trial(known->second);
        return known->second;
    }
    const size_t characters = scenario.characters.size();
    const size_t action_sets = scenario.action_sets.size();
    const size_t movers = scenario.movers.size();
    KnownNames known_names = scenario.known_names;
    try {
        const Files own = files.noting_in(readings_);
        Diagnostics diagnostics;
        MoverReader mover_reader(scenario.movers, own, diagnostics);
        GroupDefinition group = GroupReader(scenario, mover_reader, own, diagnostics).read(outfit);
        if (!scenario.map.is_absent) {
            mover_reader.match_costs(scenario.map.kinds);
        }
        if (const MoverDefinition& last = scenario.movers.back();
            scenario.movers.size() > movers && last.hooks) {
            diagnostics.error(
                last.source,
                fmt::format(R"(a mover with hooks must be listed in the scenario, as <Mover file="{}"/>)",
                            last.name));
        }
        diagnostics.conclude(log);
        check_variable_count(scenario, uint64_t{npc_count} + 1, variables);
        check_ground_size(scenario.map.heights, scenario.movers.size(), scenario.movers.back().source);
        trial(group);
        return outfits_[outfit] = std::move(group);
    } catch (...) {
        scenario.characters.resize(characters);
        scenario.action_sets.resize(action_sets);
        scenario.movers.resize(movers);
        scenario.known_names = std::move(known_names);
        throw;
    }
}

// By names that do not depend on where they are installed. Those that share a name share a fingerprint.
Fingerprints Content::fingerprints() const {
    Fingerprints fingerprints;
    for (const auto& library : catalog.libraries()) {
        if (library->offers) {
            fingerprints["the plugin " + library->offers->id] +=
                Hash(library->checksum).add_text(library->offers->version).value();
        }
    }
    for (const auto& [path, reading] : files.readings()) {
        if (!reading.is_missing) {
            fingerprints[to_name(path.filename())] += reading.checksum;
        }
    }
    return fingerprints;
}

} // namespace ebertan::core
