// A world in which all that a save must hold is going on, and a game that meddles with it.
#pragma once

#include "support/stage.hpp"

#include <random>

namespace ebertan::test {

inline std::string spawn_xml(const std::string& name, int count, const std::string& behaviour,
                             const std::string& more) {
    return "<Spawn count=\"" + std::to_string(count) + "\"><Name>" + name + "</Name><FSM>" + behaviour +
           "</FSM><Actions>Spells</Actions>" + more + "</Spawn>";
}

// The budget is so small that searches, tables and flow fields are always part of the way through.
inline void load_fray(Stage& stage, uint64_t seed) {
    constexpr size_t side = 96;
    std::vector<std::string> rows(side, std::string(side, '0'));
    for (size_t z = 0; z < side; ++z) {
        for (size_t x = 0; x < side; ++x) {
            rows[z][x] = static_cast<char>('0' + (x * x / 7 + z * z / 5) / 29 % 10);
        }
    }
    stage.draw_map(rows);
    stage.folder.write("movers/Hiker.xml", R"(<Mover climb="1" slopeCost="3"/>)");
    stage.load(
        R"(<Map heights="map.pgm" heightScale="2"><Terrain name="plain"/><Terrain name="ice" above="1.9" slippery="1" hazard="5"/></Map>
                  <Navigation budget="900"/><Story heroes="Rival1; Rival2">story</Story>
                  <Object name="northShrine" x="40" z="30" radius="25"/><Object name="southShrine" x="50" z="80"/>)" +
            npc_xml("Warden", {90, 90}, "Novice") +
            spawn_xml("Beast", 30, "BeastFSM", R"(<Character>Novice</Character><Respawn seconds="1"/>)") +
            spawn_xml("Guard", 10, "GuardFSM", "<Character>Adept</Character>") +
            spawn_xml("Rival", 40, "BasicFSM", R"(<Character>Adept</Character><Mover>Hiker</Mover>
                      <Task><Place x="3" z="3"/></Task><Task ordered="no"><Place x="90" z="5" wait="1"/><Place x="5" z="90"/></Task>)"),
        seed);
}

// An order may be refused, as for one who is dead, or a cell that is taken.
inline void unless_refused(const std::function<void()>& order) {
    try {
        order();
    } catch (const Error& refusal) {
        if (refusal.status() != EBT_BAD_ARGUMENT) {
            throw;
        }
    }
}

// What it does depends on the tick, the salt and the world alone.
inline void meddle(World& world, uint32_t salt = 0) {
    std::mt19937 random(world.info().tick + salt);
    const auto below = [&](size_t bound) { return static_cast<int32_t>(random() % bound); };
    const std::vector<ebt_npc_info> npcs = world.npcs();
    const ebt_npc npc = npcs[static_cast<size_t>(below(npcs.size()))].npc;
    const ebt_cell cell{below(90), below(90)};
    const ebt_behaviour_options guard{.size = sizeof(guard), .every = 3, .name = "GuardFSM"};
    const ebt_task_place place{sizeof(place), cell};
    const std::array<std::function<void()>, 13> deeds{
        [&] {
            world.add({.size = sizeof(ebt_npc_options),
                       .cell = cell,
                       .character = "Wolf",
                       .actions = "Fangs",
                       .mover = "Rover",
                       .behaviour = &guard});
        },
        [&] { world.add({.size = sizeof(ebt_npc_options), .cell = world.npc(npc).cell}); },
        [&] { world.remove(npc); },
        [&] { world.set_behaviour(npc, &guard); },
        [&] { world.suspend(npc, below(2) == 0); },
        [&] { world.move(npc, world.point_at(cell), 45); },
        [&] { world.cast(npc, "Fireball"); },
        [&] { world.give_task(npc, {sizeof(ebt_task), 1, &place, sizeof(place)}, EBT_GIVE_FIRST); },
        [&] { world.set_variable(npc, "hp", static_cast<float>(below(2) * 300)); },
        [&] {
            world.send({.size = sizeof(ebt_message),
                        .audience = EBT_TO_ALL,
                        .delay = 2,
                        .about = npc,
                        .kind = "help",
                        .cell = cell});
        },
        [&] { world.stimulate({sizeof(ebt_stimulus), 0, "noise", cell, 20}); },
        [&] {
            world.edit_map({.size = sizeof(ebt_map_edit),
                            .corner = cell,
                            .width = 5,
                            .has_obstacle = 1,
                            .obstacle = static_cast<float>(below(2) * 3)});
        },
        [&] { world.set_terrain_cost("Hiker", "ice", static_cast<float>(1 + below(2))); }};
    if (const auto deed = static_cast<size_t>(below(4 * deeds.size())); deed < deeds.size()) {
        unless_refused(deeds[deed]);
    }
}

inline void play(World& world, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        world.tick();
        meddle(world);
    }
}

inline std::string scenario_of(const Stage& stage) {
    return (stage.folder.path() / "scenario.xml").string();
}

// The message with which a load fails, or nothing if it does not.
inline std::string failure_of(World& world, const std::string& scenario, const ebt_load_options& options) {
    return ebt_world_load(world.get(), scenario.empty() ? nullptr : scenario.c_str(), &options) == EBT_OK
               ? ""
               : ebt_error_message();
}

inline ebt_load_options from_save(const std::string& bytes) {
    return {.size = sizeof(ebt_load_options), .save = bytes.data(), .save_size = bytes.size()};
}

inline std::string counter_library(int edition) {
    return read_file(std::filesystem::path(FIXTURES) / ("counter" + std::to_string(edition) + LIBRARY_SUFFIX));
}

} // namespace ebertan::test
