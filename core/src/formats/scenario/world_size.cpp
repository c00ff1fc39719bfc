#include "formats/scenario/world_size.hpp"

#include "foundation/limits.hpp"

#include <algorithm>
#include <unordered_set>

namespace ebertan::core {

void check_ground_size(const HeightMap& ground, size_t movers, const Source& source) {
    const uint64_t cells = static_cast<uint64_t>(ground.width) * static_cast<uint64_t>(ground.depth);
    limits::cells.check(cells, source);
    limits::mover_cells.check(cells * movers, source);
}

void check_world_size(const ScenarioDefinition& scenario) {
    check_ground_size(scenario.map.heights, scenario.movers.size(), scenario.map.source);
    uint64_t covered = 0;
    for (const ObstacleDefinition& obstacle : scenario.map.obstacles) {
        covered += static_cast<uint64_t>(obstacle.area.width) * static_cast<uint64_t>(obstacle.area.depth);
        limits::obstacle_cells.check(covered, obstacle.source);
    }
    uint64_t npcs = 0;
    uint64_t tasks = 0;
    for (const GroupDefinition& group : scenario.groups) {
        npcs += group.count;
        tasks += uint64_t{group.count} * group.tasks.size();
        limits::npc_tasks.check(tasks, group.source);
    }
    check_variable_count(scenario, npcs);
}

void check_variable_count(const ScenarioDefinition& scenario, uint64_t npcs,
                          std::span<const std::string> known) {
    std::unordered_set<std::string_view> names(known.begin(), known.end());
    const auto add = [&](const std::string& name, const Source& source) {
        if (names.insert(name).second) {
            limits::variables.check(names.size(), source);
            limits::npc_variables.check(npcs * names.size(), source);
        }
    };
    for (const CharacterDefinition& character : scenario.characters) {
        for (const VariableDefinition& variable : character.variables) {
            add(variable.name, character.source);
        }
    }
    std::unordered_set<std::string_view> statuses;
    const auto add_status = [&](const StatusDefinition& status) {
        statuses.insert(status.name);
        limits::statuses.check(statuses.size(), status.source);
        for (const VariableChange& change : status.changes) {
            add(change.variable, status.source);
        }
    };
    std::ranges::for_each(scenario.statuses, add_status);
    for (const ActionSetDefinition& set : scenario.action_sets) {
        set.for_each_status(add_status);
        for (const ActionDefinition& action : set.actions) {
            for (const auto* changes :
                 {&action.costs, &action.on_caster, &action.on_target, &action.on_backfire}) {
                for (const VariableChange& change : *changes) {
                    add(change.variable, action.source);
                }
            }
        }
    }
}

} // namespace ebertan::core
