#include "measuring.hpp"
#include "parts.hpp"

#include <random>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

constexpr uint32_t history_side = 256;

World with_guards(const std::string& save = "") {
    World world;
    world.supply(
        "level.xml",
        hilly_scenario(
            history_side,
            R"(<Spawn count="50"><Name>Guard</Name><FSM>GuardFSM</FSM><Character>Guard</Character><Mover>Walker</Mover></Spawn>)"));
    world.load("level.xml", {.size = sizeof(ebt_load_options),
                             .save = save.empty() ? nullptr : save.data(),
                             .save_size = save.size()});
    return world;
}

void set_obstacle(World& world, size_t cell, float height) {
    world.edit_map(
        {.size = sizeof(ebt_map_edit),
         .corner = {static_cast<int32_t>(cell % history_side), static_cast<int32_t>(cell / history_side)},
         .has_obstacle = 1,
         .obstacle = height});
}

// Both sides get their tables finished, as a save from the middle of a rebuild would load sooner.
void time_load_after(const char* what, const std::function<void(World&)>& history, float last_cost) {
    World played = with_guards();
    history(played);
    World fresh = with_guards();
    for (size_t cell = 0; cell < size_t{history_side} * history_side; ++cell) {
        if (const float height = played.ground().obstacles[cell]; height != fresh.ground().obstacles[cell]) {
            set_obstacle(fresh, cell, height);
        }
    }
    fresh.set_terrain_cost("Walker", "scree", last_cost);
    std::vector<std::string> saves;
    for (World* world : {&fresh, &played}) {
        world->prepare_paths("Walker");
        saves.push_back(world->save());
    }
    const std::vector<double> times =
        medians_in_turns(11, {[&] { with_guards(saves[0]); }, [&] { with_guards(saves[1]); }});
    fmt::print("  {:<34}{:>9.0f}{:>9.0f}{:>8.2f}{:>12}{:>9}\n", what, times[1] / 1000, times[0] / 1000,
               times[1] / times[0], saves[1].size(), saves[0].size());
}

// Of so many cells, ten to a tick.
void edit_again_and_again(World& world, size_t cell_count) {
    constexpr int edits = 100'000;
    // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must make the same edits
    std::mt19937 random(1);
    std::vector<size_t> cells(cell_count);
    for (size_t& cell : cells) {
        cell = random() % (size_t{history_side} * history_side);
    }
    for (int edit = 0; edit < edits; ++edit) {
        const size_t cell = cells[random() % cells.size()];
        set_obstacle(world, cell, world.ground().obstacles[cell] == 0 ? 4 : 0);
        if (edit % 10 == 0) {
            world.tick();
        }
    }
}

} // namespace

void time_loads_with_history() {
    fmt::print("Loading a save of 256 x 256, against the same ground with no history\n  "
               "{:<34}{:>9}{:>9}{:>8}{:>12}{:>9}\n",
               "", "ms", "without", "times", "bytes", "without");
    time_load_after("100,000 edits of 200 doors", [](World& world) { edit_again_and_again(world, 200); }, 1);
    time_load_after("100,000 edits of 5,000 cells", [](World& world) { edit_again_and_again(world, 5000); }, 1);
    time_load_after(
        "100 changes of a cost",
        [](World& world) {
            for (int change = 0; change < 100; ++change) {
                world.set_terrain_cost("Walker", "scree", change % 2 == 0 ? 5 : 2);
                for (int tick = 0; tick < 100; ++tick) {
                    world.tick();
                }
            }
        },
        2);
}

} // namespace ebertan::bench
