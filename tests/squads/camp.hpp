// A stage with soldiers of side 1, an ogre of side 2 who outlasts them, and a jab that takes half a second.
#pragma once

#include "brain/engine.hpp"

namespace ebertan::test {

struct Camp : Engine {
    explicit Camp(ebt_world_options world_options = {.size = sizeof(ebt_world_options), .reloadable = 1})
        : Engine(world_options) {
        give_senses("");
        folder.write(
            "characters/Ogre.xml",
            R"(<NPC><Side>2</Side><Attributes hp="100000"/><Variable name="visibility" max="1"/></NPC>)");
        folder.write("actions/Arms.xml",
                     R"(<Actions><Action name="Jab" damage="1" seconds="0.5" range="20"/></Actions>)");
    }

    void give_senses(const std::string& attributes) {
        folder.write("characters/Soldier.xml",
                     R"(<NPC><Side>1</Side><Attributes hp="100"/><Senses )" + attributes + "/></NPC>");
    }

    static std::string soldier(const std::string& name, ebt_cell cell, const std::string& squad = "Red",
                               const std::string& more = "<FSM>Puppet</FSM>") {
        return npc_xml(name, cell, "Soldier",
                       "<Actions>Arms</Actions><Heading>90</Heading>" + more +
                           (squad.empty() ? "" : "<Squad>" + squad + "</Squad>"));
    }

    // S0, S1 and so on, from this cell westwards.
    static std::string soldiers(int32_t count, ebt_cell first, const std::string& more = "<FSM>Puppet</FSM>") {
        std::string all;
        for (int32_t index = 0; index < count; ++index) {
            all += soldier("S" + std::to_string(index), {first.x - index, first.z}, "Red", more);
        }
        return all;
    }

    // The names of the living of that one's squad, by rank.
    std::string ranks(const std::string& name) {
        const ebt_squad squad = world.squad(world.find(name));
        std::string names;
        for (uint32_t rank = 0; rank < squad.member_count; ++rank) {
            names += (rank == 0 ? "" : " ") + std::string(world.npc(squad.members[rank]).name);
        }
        return names;
    }

    void kill(const std::string& name) { world.hurt(world.find(name), 0, 1e6); }
};

} // namespace ebertan::test
