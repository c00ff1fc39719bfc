#include "assembly/stand_ins.hpp"

#include "formats/scenario/head_count.hpp"
#include "ground/terrain/grid.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

constexpr const char* stand_in_format = "a stand-in";

void stand_in_for_ground(ScenarioDefinition& scenario) {
    MapDefinition& map = scenario.map;
    if (map.is_absent) {
        return;
    }
    if (Diagnostics told_already; map.heights.samples.empty() || !check_room(scenario.groups, map.heights.width,
                                                                             map.heights.depth, told_already)) {
        map = {.heights = {.width = 1, .depth = 1, .samples = {0}, .format = stand_in_format}};
    }
    const Grid grid{map.heights.width, map.heights.depth};
    std::erase_if(map.obstacles, [&](const ObstacleDefinition& one) { return !grid.contains_all(one.area); });

    // Where the kinds lie is unknown, so none of them may keep an NPC from its place.
    if (map.painted.size() != map.heights.samples.size() ||
        *std::ranges::max_element(map.painted) >= map.kinds.size()) {
        map.painted.clear();
        map.kinds.resize(std::max<size_t>(map.kinds.size(), 1));
        map.kinds.front().obstacle = 0;
        for (MoverDefinition& mover : scenario.movers) {
            mover.costs.clear();
        }
    }
}

// A reader leaves without a name what it could not find.
template <class Named>
void drop_if_nameless(std::optional<Named>& definition) {
    if (definition && definition->name.empty()) {
        definition.reset();
    }
}

} // namespace

void put_in_stand_ins(ScenarioDefinition& scenario) {
    stand_in_for_ground(scenario);
    for (CharacterDefinition& character : scenario.characters) {
        if (std::ranges::count(character.variables, variable_names::hp, &VariableDefinition::name) == 0) {
            character.variables.push_back({variable_names::hp, 1, 1});
        }
    }
    for (GroupDefinition& group : scenario.groups) {
        drop_if_nameless(group.behaviour);
        std::erase_if(group.tasks,
                      [](const TaskDefinition& task) { return task.places.empty() && task.target.empty(); });
    }
    for (MoverDefinition& mover : scenario.movers) {
        drop_if_nameless(mover.hooks);
    }
    drop_if_nameless(scenario.story.task_script);
    for (StoryStateDefinition& state : scenario.story.states) {
        std::erase_if(state.substates, [](const SubstateDefinition& one) { return one.object.empty(); });
    }
    if (scenario.story.states.empty()) {
        scenario.story.heroes.clear();
    }
}

bool has_stand_in_ground(const ScenarioDefinition& scenario) {
    return scenario.map.heights.format == stand_in_format;
}

} // namespace ebertan::core
