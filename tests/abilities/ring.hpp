// Equals who fight with the actions that a test gives them. Nothing comes back by itself but energy.
#pragma once

#include "brain/engine.hpp"

namespace ebertan::test {

inline constexpr auto quake_xml =
    R"(<Action name="Quake" cooldown="8" radius="3" damage="40"><Status name="stun" seconds="2" blocks="move cast"/></Action>)";

struct Ring : Engine {
    explicit Ring(ebt_world_options world_options = defaults<ebt_world_options>()) : Engine(world_options) {
        folder.write("characters/Equal.xml", R"(<NPC><Name>Equal</Name><Type>Enemy</Type>
            <Attributes hp="1000" mana="100" level="5" power="5" defense="5" hpRegain="0" manaRegain="0"/>
            <Variable name="luck" max="1" start="0.3"/></NPC>)");
    }

    void arm(const std::string& actions, const std::string& file = "Own") {
        folder.write("actions/" + file + ".xml", "<Actions>" + actions + "</Actions>");
    }

    static std::string fighter(const std::string& name, ebt_cell cell, int side,
                               const std::string& mind = "<FSM>Puppet</FSM>",
                               const std::string& actions = "Own") {
        return npc_xml(name, cell, "Equal",
                       mind + "<Actions>" + actions + "</Actions><Side>" + std::to_string(side) + "</Side>");
    }

    // Ann and her enemy Bob.
    void seat(const std::string& others = "") {
        load(fighter("Ann", {10, 10}, 1) + fighter("Bob", {16, 10}, 2) + others);
    }

    uint32_t order(const char* name, const char* action, const char* target = nullptr) {
        return world.cast(world.find(name), action, target == nullptr ? 0 : world.find(target));
    }

    std::string statuses_of(const char* name) {
        std::string names;
        for (const ebt_status_info& status : world.statuses(world.find(name))) {
            names += (names.empty() ? "" : " ") + std::string(status.name);
        }
        return names;
    }

    // One part of each event of a type.
    [[nodiscard]] std::string all(uint32_t type, std::string Happening::* part,
                                  const std::string& name = "") const {
        std::string told;
        for (const Happening& event : events(type, name)) {
            told += (told.empty() ? "" : " ") + event.*part;
        }
        return told;
    }
};

} // namespace ebertan::test
