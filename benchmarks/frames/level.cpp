#include "level.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::bench {
namespace {

constexpr float wall_height = 4;

bool can_walk(World& world, ebt_cell from, ebt_cell to) {
    return world.find_path({sizeof(ebt_path_query), EBT_PATH_FAST, from, to, "Walker"}).cell_count > 0;
}

} // namespace

Level::Level(int32_t its_side, bool hilly, std::string settings)
    : side(its_side), is_hilly(hilly), settings_(std::move(settings)),
      obstacles_(static_cast<size_t>(side) * static_cast<size_t>(side)) {
    is_hilly ? build_walls(200, 100) : build_walls(30, 30);
    if (is_hilly) {
        raise_hills();
    }
    enclose(pen);
    enclose(yard);
    obstacle(yard_gate) = 0;
}

float& Level::obstacle(ebt_cell cell) {
    return obstacles_[static_cast<size_t>(cell.z) * static_cast<size_t>(side) + static_cast<size_t>(cell.x)];
}

// Random heights of up to 16 at every 48th cell, and smooth slopes between them.
void Level::raise_hills() {
    constexpr int32_t spacing = 48;
    Dice dice;
    std::vector<std::vector<float>> knots(side / spacing + 2, std::vector<float>(side / spacing + 2));
    for (std::vector<float>& row : knots) {
        std::ranges::generate(row, [&] { return static_cast<float>(dice.below(1600)) / 100; });
    }
    const auto blend = [](float first, float second, int32_t place) {
        const float part = static_cast<float>(place % spacing) / spacing;
        return first + (second - first) * part * part * (3 - 2 * part);
    };
    heights_.reserve(obstacles_.size());
    for (int32_t z = 0; z < side; ++z) {
        for (int32_t x = 0; x < side; ++x) {
            const auto along = [&](const std::vector<float>& row) {
                return blend(row[x / spacing], row[x / spacing + 1], x);
            };
            heights_.push_back(blend(along(knots[z / spacing]), along(knots[z / spacing + 1]), z));
        }
    }
}

// A fifth of the stretches have no gate.
void Level::build_walls(int32_t spacing, int32_t gate_spacing) {
    Dice dice;
    for (float& cell : obstacles_) {
        cell = is_hilly && dice.below(100) < 3 ? wall_height : 0;
    }
    for (int32_t wall = spacing; wall + 1 < side; wall += spacing) {
        for (int32_t along = 0; along < side; ++along) {
            obstacle({wall, along}) = obstacle({along, wall}) = wall_height;
        }
        for (int32_t stretch = 0; stretch + gate_spacing <= side; stretch += gate_spacing) {
            for (const bool runs_south : {true, false}) {
                if (const int32_t along = stretch + 2 + dice.below(gate_spacing - 3); dice.below(5) != 0) {
                    gates.push_back(runs_south ? ebt_cell{wall, along} : ebt_cell{along, wall});
                }
            }
        }
    }
    for (const ebt_cell gate : gates) {
        obstacle(gate) = 0;
    }
}

// With open ground all round it.
void Level::enclose(ebt_cell middle) {
    constexpr int32_t reach = 10;
    constexpr int32_t cleared = 14;
    for (int32_t z = -cleared; z <= cleared; ++z) {
        for (int32_t x = -cleared; x <= cleared; ++x) {
            obstacle({middle.x + x, middle.z + z}) =
                std::max(std::abs(x), std::abs(z)) == reach ? wall_height : 0;
        }
    }
}

void Level::load(World& world, const std::string& save) const {
    world.supply("level.xml", "<Scenario><Mover name='Walker' slopeCost='1'/>" + settings_ + "</Scenario>");
    const ebt_ground_source ground{.size = sizeof(ground),
                                   .width = static_cast<uint32_t>(side),
                                   .depth = static_cast<uint32_t>(side),
                                   .heights = is_hilly ? heights_.data() : nullptr,
                                   .obstacles = obstacles_.data()};
    auto options = defaults<ebt_load_options>();
    options.ground = &ground;
    options.save = save.empty() ? nullptr : save.data();
    options.save_size = save.size();
    world.load("level.xml", options);
}

ebt_npc Level::add_guard(World& world, ebt_cell cell) {
    auto behaviour = defaults<ebt_behaviour_options>();
    behaviour.name = "GuardFSM";
    auto guard = defaults<ebt_npc_options>();
    guard.cell = cell;
    guard.character = "Guard";
    guard.actions = "Spells";
    guard.mover = "Walker";
    guard.behaviour = &behaviour;
    ebt_npc npc = 0;
    return ebt_npc_add(world.get(), &guard, &npc) == EBT_OK ? npc : 0;
}

void Level::send(World& world, ebt_npc npc, ebt_cell goal, float within) {
    auto place = defaults<ebt_task_place>();
    place.cell = goal;
    place.within = within;
    place.wait = 1e6; // or it would go back to its post
    auto task = defaults<ebt_task>();
    task.places = &place;
    task.place_count = 1;
    task.place_stride = sizeof(place);
    throw_if_failed(ebt_npc_give_task(world.get(), npc, &task, EBT_GIVE_INSTEAD));
}

ebt_cell Dice::goal(World& world, ebt_cell from, int32_t least, int32_t most) {
    const auto side = static_cast<int32_t>(world.info().width);
    for (int tries = 0; tries < 10'000; ++tries) {
        const ebt_cell offset{below(2 * most + 1) - most, below(2 * most + 1) - most};
        const ebt_cell to{from.x + offset.x, from.z + offset.z};
        if (std::max(std::abs(offset.x), std::abs(offset.z)) >= least && std::min(to.x, to.z) >= 0 &&
            std::max(to.x, to.z) < side && can_walk(world, from, to)) {
            return to;
        }
    }
    return from; // it has been walled in
}

ebt_npc Dice::add_guard(World& world, const Level& level) {
    ebt_npc npc = 0;
    while (npc == 0) {
        const ebt_cell cell = any_cell(level);
        npc = can_walk(world, cell, {Level::yard_gate.x + 2, Level::yard_gate.z})
                  ? Level::add_guard(world, cell)
                  : 0;
    }
    return npc;
}

} // namespace ebertan::bench
