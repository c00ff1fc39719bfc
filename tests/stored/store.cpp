// Plays world/ with the library that it is linked to, and stores it. Run it in this folder:
//
//     store_format FOLDER
#include <ebertan/ebertan.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using ebertan::World;

void run(World& world, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        world.tick();
    }
}

void add_raider(World& world, const char* name, ebt_cell cell, const char* parameter) {
    const ebt_behaviour_options raider{
        .size = sizeof(raider), .name = "raider.lua", .parameters = &parameter, .parameter_count = 1};
    world.add({.size = sizeof(ebt_npc_options),
               .cell = cell,
               .name = name,
               .character = "Patroller",
               .actions = "Patrol",
               .behaviour = &raider});
}

void set_obstacle(World& world, ebt_cell corner, uint32_t width, float height) {
    world.edit_map({.size = sizeof(ebt_map_edit),
                    .corner = corner,
                    .width = width,
                    .has_obstacle = 1,
                    .obstacle = height});
}

void store(const std::string& folder) {
    std::filesystem::create_directory(folder);
    World world;
    world.load("world/scenario.xml");
    run(world, 10);
    set_obstacle(world, {2, 20}, 6, 3);
    add_raider(world, "Early", {17, 12}, "cry=7");
    world.record((folder + "/world.recording").c_str());
    run(world, 20);
    add_raider(world, "Passing", {17, 14}, "reach=2");
    add_raider(world, "Late", {17, 16}, "cry=11");
    set_obstacle(world, {4, 20}, 1, 0);
    set_obstacle(world, {10, 3}, 1, 0);
    run(world, 20);
    world.remove(world.find("Passing"));
    world.remove(world.find("Machine2"));
    world.set_terrain_cost("Walker", "plain", 2);
    run(world, 20);

    std::ofstream hashes(folder + "/hashes.txt");
    world.save_file(folder + "/world.save");
    hashes << std::hex << world.hash() << '\n';
    run(world, 50);
    hashes << world.hash() << '\n';
}

} // namespace

int main(int argument_count, char** arguments) {
    try {
        if (argument_count != 2) {
            throw std::runtime_error("usage: store_format FOLDER");
        }
        store(arguments[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
