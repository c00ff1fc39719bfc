// NPCs who all run one chart.
#pragma once

#include "statecharts/chart.hpp"
#include "support/stage.hpp"

namespace ebertan::test::charts {

struct Troupe : Stage {
    void cast(const Chart& chart, size_t count) {
        folder.write("machines/Chart.xml", chart.xml());
        folder.write("characters/Actor.xml", "<NPC><Attributes hp='10'/><Variable name='mood' max='9'/></NPC>");
        load_file(folder.write(
            "play.xml",
            "<Scenario format='1' tickRate='" + std::to_string(tick_rate) +
                "'><Map width='16' depth='16'/><Spawn count='" + std::to_string(count) +
                "'><Name>Actor</Name><Character>Actor</Character><FSM>Chart</FSM></Spawn></Scenario>"));
    }

    void tell(ebt_npc npc, const std::string& kind) {
        world.send({.size = sizeof(ebt_message), .audience = EBT_TO_ONE, .to = npc, .kind = kind.c_str()});
    }

    // The name and the depth of each active state, in the file's order.
    std::vector<std::pair<std::string, uint32_t>> active_in(ebt_npc npc) {
        const ebt_activity activity = world.activity(npc);
        std::vector<std::pair<std::string, uint32_t>> states;
        states.reserve(activity.active_count);
        for (uint32_t index = 0; index < activity.active_count; ++index) {
            const ebt_active& active =
                *EBT_AT(const ebt_active, activity.active, activity.active_stride, index);
            states.emplace_back(active.name, active.depth);
        }
        return states;
    }
};

} // namespace ebertan::test::charts
