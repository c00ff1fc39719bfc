#include "formats/scenario/scenario_reader.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "formats/scenario/generated_ground.hpp"
#include "formats/scenario/ground_reader.hpp"
#include "formats/scenario/group_reader.hpp"
#include "formats/scenario/head_count.hpp"
#include "formats/scenario/repeated_ground.hpp"
#include "formats/scenario/settings_reader.hpp"
#include "formats/scenario/squad_reader.hpp"
#include "formats/scenario/story_reader.hpp"
#include "formats/scenario/tag_reader.hpp"
#include "formats/scenario/task_reader.hpp"
#include "formats/scenario/tiled_ground.hpp"
#include "formats/scenario/world_size.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <set>

namespace ebertan::core {
namespace {

// The scenario's own, and then those of its Tiled map.
std::vector<XmlElement> elements_named(std::initializer_list<std::string_view> names, const XmlElement& root,
                                       const TiledMap* tiled) {
    std::vector<XmlElement> elements = root.children(names);
    if (tiled != nullptr) {
        std::ranges::copy(tiled->elements->root().children(names), std::back_inserter(elements));
    }
    return elements;
}

Crowd read_groups(const XmlElement& root, const TiledMap* tiled, uint32_t npc_count, GroupReader& reader,
                  ScenarioDefinition& scenario, Diagnostics& diagnostics) {
    const std::vector<XmlElement> elements = elements_named({"NPC", "Spawn"}, root, tiled);
    scenario.groups.reserve(elements.size());
    for (const XmlElement& element : elements) {
        scenario.groups.push_back(reader.read(element));
    }
    uint32_t count = 0;
    const bool is_sound =
        diagnostics.attempt([&] { count = count_population(root, elements, npc_count, scenario.groups); });
    return {scenario.groups, is_sound ? std::optional(count) : std::nullopt, scenario.movers.size()};
}

// Gives the <Map>, if there is one with any ground.
std::optional<XmlElement> read_map(const XmlElement& root, const Crowd& crowd, const Groundwork& given,
                                   const TiledMap* tiled, const Files& files, MapDefinition& map,
                                   Diagnostics& diagnostics) {
    const auto element =
        given.ground == nullptr && !given.needs_no_map ? root.required_child("Map") : root.child("Map");
    if (given.ground == nullptr && given.needs_no_map && (!element || has_no_ground(*element))) {
        map = read_absent_map(root.child_or_empty("Map"));
        map.cell_size = given.cell_size > 0 ? given.cell_size : map.cell_size;
        return std::nullopt;
    }
    if (element) {
        map = read_ground(*element, crowd, given.ground, tiled, files, diagnostics);
    } else if (given.ground != nullptr) {
        given.ground->lay_under(map);
    }
    return element;
}

// Crowding decides much of what a tick costs. So a map grows to keep the room that each NPC had, up to that of
// the shipped crowd.
void grow(ScenarioDefinition& scenario, uint32_t npc_count, bool may_repeat_ground) {
    constexpr uint64_t enough_cells_each = 40;
    const uint32_t added = add_copies(scenario.groups, npc_count);
    if (added == 0) {
        return;
    }
    if (scenario.map.is_absent) {
        throw InputError(scenario.source,
                         "a scenario without a map can only be made larger if it has a <Spawn> with a share");
    }
    if (may_repeat_ground) {
        const uint64_t as_roomy = scenario.map.heights.samples.size() * npc_count / (npc_count - added);
        repeat_ground(scenario.map, std::min(as_roomy, enough_cells_each * npc_count), scenario.movers.size());
    }
    check_world_size(scenario);
}

} // namespace

void warn_of_misspelt_variables(const ScenarioDefinition& scenario, Diagnostics& diagnostics) {
    std::set<std::string> declared;
    for (const CharacterDefinition& character : scenario.characters) {
        for (const VariableDefinition& variable : character.variables) {
            declared.insert(variable.name);
        }
    }
    if (declared.size() > limits::variables.most) {
        return; // it has been refused
    }
    const std::vector<std::string> names(declared.begin(), declared.end());
    std::map<std::string_view, bool> is_suspect;
    const auto check = [&](const Source& source, std::span<const VariableChange> changes) {
        for (const VariableChange& change : changes) {
            const auto [verdict, is_new] = is_suspect.try_emplace(change.variable);
            if (is_new && is_suspect.size() <= limits::variables.most) {
                verdict->second = !declared.contains(change.variable) && nearest_name(change.variable, names);
            }
            if (verdict->second) {
                diagnostics.warning(source, unknown_name("variable", change.variable, names));
            }
        }
    };
    const auto check_status = [&](const StatusDefinition& status) { check(status.source, status.changes); };
    std::ranges::for_each(scenario.statuses, check_status);
    for (const ActionSetDefinition& set : scenario.action_sets) {
        set.for_each_status(check_status);
        for (const ActionDefinition& action : set.actions) {
            for (const auto* changes :
                 {&action.costs, &action.on_caster, &action.on_target, &action.on_backfire}) {
                check(action.source, *changes);
            }
        }
    }
}

ScenarioDefinition read_scenario(const std::filesystem::path& path, const Files& files, uint32_t npc_count,
                                 Diagnostics& diagnostics, const Groundwork& given, const Swaps& swaps) {
    if (is_tiled_map(path)) {
        return read_lone_tiled_map(path, files, diagnostics);
    }
    ScenarioDefinition scenario;
    scenario.source.file = to_utf8(path);
    scenario.title = to_name(path.stem());
    diagnostics.attempt([&] {
        XmlFile file(path, descriptions::scenario_file(), files, {}, diagnostics);
        const XmlElement root = file.root();
        scenario.source = root.source();
        read_settings(root, scenario);
        const std::unique_ptr<TiledMap> tiled = read_tiled_map_of(root, files, diagnostics);
        scenario.objects = read_objects(elements_named({"Object"}, root, tiled.get()));
        read_tags(root, scenario);
        scenario.story = read_story(root, files, diagnostics);
        MoverReader movers(scenario.movers, files, diagnostics);
        for (const XmlElement& mover : root.children({"Mover"})) {
            movers.read(mover);
        }
        GroupReader groups(scenario, movers, files, diagnostics);
        for (const auto& [from, to] : swaps) {
            if (from != to) {
                groups.do_without_script(from);
            }
        }
        const Crowd crowd = read_groups(root, tiled.get(), npc_count, groups, scenario, diagnostics);
        read_squads(root, scenario, diagnostics);
        const std::optional<XmlElement> map =
            read_map(root, crowd, given, tiled.get(), files, scenario.map, diagnostics);
        if (map || given.ground != nullptr) {
            movers.match_costs(scenario.map.kinds);
        }
        check_world_size(scenario);
        fit_objects_to_map(scenario);
        for (const XmlElement& scatter :
             map ? map->children("Scatter", limits::scatters) : std::vector<XmlElement>()) {
            scatter_obstacles(scatter, scenario);
        }
        if (crowd.count) {
            grow(scenario, *crowd.count, given.ground == nullptr && map && !map->attribute("cellsPerNPC"));
        }
        file.report_unread();
        if (tiled) {
            tiled->elements->report_unread();
        }
    });
    check_names(scenario.groups, diagnostics);
    warn_of_misspelt_variables(scenario, diagnostics);
    return scenario;
}

} // namespace ebertan::core
