#pragma once

#include "support/puppet.hpp"

#include <algorithm>

#include <doctest/doctest.h>

namespace ebertan::test {

// Puppets that walk to goals among walls.
struct Walkabout : PuppetStage {
    // Crowds are short-sighted, as looking around would take most of these tests' time.
    Walkabout() {
        folder.write("characters/Extra.xml", R"(<NPC><Name>Extra</Name><Side>1</Side><Type>Villager</Type>
            <Attributes hp="10"/><Senses sight="1" looks="1"/></NPC>)");
    }

    // In `rows`, a 9 is a wall and a 5 is mud.
    void load_drawn(const std::vector<std::string>& rows, const std::string& elements, uint64_t seed = 1) {
        draw_map(rows);
        load(R"(<Map heights="map.pgm" heightScale="0.9"><Terrain name="wall" above="0.8" obstacle="3"/>
                <Terrain name="mud" above="0.4"/><Terrain name="plain"/></Map>)" +
                 elements,
             seed);
    }

    // Sends everyone to the goal that its first cell gives.
    void send(const std::function<Cell(Cell)>& goal_from) {
        goals.clear();
        on["*"] = [this, goal_from](Npc npc) {
            if (!goals.contains(npc.self())) {
                goals[npc.self()] = goal_from(npc.cell());
            }
            npc.go_to(goals[npc.self()], Pace::Run);
            movements[npc.self()] = npc.senses().movement;
        };
    }

    [[nodiscard]] size_t count(uint32_t movement) const {
        return std::count_if(movements.begin(), movements.end(),
                             [&](const auto& entry) { return entry.second == movement; });
    }

    // Runs until all have arrived, and checks at every tick that each has a cell of its own, outside the walls,
    // and has got there by one step.
    bool all_arrive(uint32_t most_ticks) {
        movements.clear();
        std::vector<ebt_npc_info> before = world.npcs();
        return run_until(
            [&] {
                const std::vector<ebt_npc_info> now = world.npcs();
                const float* obstacles = world.ground().obstacles;
                const auto width = static_cast<int32_t>(world.info().width);
                std::vector<bool> taken(size_t{world.info().depth} * world.info().width);
                bool lawful = true;
                for (size_t index = 0; index < now.size(); ++index) {
                    const Cell from = before[index].cell;
                    const Cell to = now[index].cell;
                    const int32_t place = to.z * width + to.x;
                    lawful = lawful && !taken[place] && distance(from, to) < 1.5F && obstacles[place] == 0 &&
                             obstacles[from.z * width + to.x] == 0 && obstacles[to.z * width + from.x] == 0;
                    taken[place] = true;
                }
                REQUIRE(lawful);
                before = now;
                return count(EBT_MOVEMENT_ARRIVED) == movements.size();
            },
            most_ticks);
    }

    void edit(Cell corner, uint32_t width, uint32_t depth, const char* kind) {
        world.edit_map(
            {.size = sizeof(ebt_map_edit), .corner = corner, .width = width, .depth = depth, .kind = kind});
    }

    std::map<ebt_npc, Cell> goals;
    std::map<ebt_npc, uint32_t> movements;
};

// Open ground, separated by a wall from `x` on that is `thickness` thick, with a gap of `gap` rows in its
// middle.
inline std::vector<std::string> walled(size_t width, size_t depth, size_t x, size_t thickness, size_t gap) {
    std::vector<std::string> rows(depth, std::string(width, '.'));
    for (size_t z = 0; z < depth; ++z) {
        if (z < (depth - gap) / 2 || z >= (depth - gap) / 2 + gap) {
            rows[z].replace(x, thickness, thickness, '9');
        }
    }
    return rows;
}

inline std::string spawn_xml(const std::string& name, int count, const std::string& area,
                             const std::string& more = "") {
    return "<Spawn count=\"" + std::to_string(count) + "\"><Name>" + name +
           "</Name><FSM>Puppet</FSM><Character>Extra</Character><Area " + area + "/>" + more + "</Spawn>";
}

} // namespace ebertan::test
