// A game as the first release's user might write it. Run it in this folder:
//
//     game play|load|replay|store PLUGIN [BEHAVIOUR...]
#include <ebertan/ebertan.hpp>

#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

namespace {

using ebertan::defaults;
using ebertan::World;

constexpr auto scenario = "world/scenario.xml";
constexpr auto save = "stored/world.save";
constexpr auto recording = "stored/world.recording";

void expect(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

std::string description_of(const World& world) {
    const ebt_world_info info = world.info();
    std::ostringstream text;
    text << info.title << ", tick " << info.tick << ", " << info.story << '\n';
    for (const ebt_npc_info& npc : world.npcs()) {
        text << npc.name << ": " << (npc.state == nullptr ? "no state" : npc.state) << " at " << npc.cell.x
             << ' ' << npc.cell.z << " facing " << npc.heading << ", hp " << npc.hp << ", mana "
             << world.variable(npc.npc, "mana") << ", resources " << world.variable(npc.npc, "resources")
             << '\n';
    }
    text << "the wall is " << world.ground().obstacles[20 * info.width + 2] << " high\n";
    return text.str();
}

void expect_as_in(const char* file, const World& world) {
    std::ostringstream stored;
    stored << std::ifstream(file).rdbuf();
    const std::string found = description_of(world);
    expect(found == stored.str(), std::string("the world is not that of ") + file + ":\n" + found);
}

// Returns those who did anything.
std::set<ebt_npc> run(World& world, uint32_t ticks) {
    std::set<ebt_npc> active;
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        world.tick();
        for (const ebt_event& event : world.events()) {
            expect(event.type != EBT_EVENT_FAULT && event.type != EBT_EVENT_REFUSED, event.text);
            if (event.type == EBT_EVENT_STATE || event.type == EBT_EVENT_MOVE) {
                active.insert(event.npc);
            }
        }
    }
    return active;
}

ebt_npc add(World& world, const char* behaviour, const char* character, const char* actions) {
    auto driver = defaults<ebt_behaviour_options>();
    driver.name = behaviour;
    auto options = defaults<ebt_npc_options>();
    options.cell = {static_cast<int32_t>(world.info().npc_count), 31};
    options.name = behaviour;
    options.character = character;
    options.actions = actions;
    options.behaviour = behaviour == nullptr ? nullptr : &driver;
    return world.add(options);
}

void give_orders(World& world) {
    auto wall = defaults<ebt_map_edit>();
    wall.corner = {0, 20};
    wall.width = 5;
    wall.has_obstacle = 1;
    wall.obstacle = 3;
    world.edit_map(wall);
    world.set_terrain_cost("Wader", "mud", 5);

    const ebt_npc player = add(world, nullptr, "Adept", "Spells");
    world.move(player, world.point_at({12, 20}), 90);
    world.set_variable(player, "hp", 900);
    expect(world.cast(player, "Heal") == EBT_CAST_OK, "the player cannot heal");

    auto noise = defaults<ebt_stimulus>();
    noise.kind = "noise";
    noise.cell = world.npc(world.find("Pilgrim")).cell;
    noise.radius = 4;
    world.stimulate(noise);

    auto message = defaults<ebt_message>();
    message.audience = EBT_TO_ALL;
    message.kind = "curfew";
    message.delay = 30;
    world.send(message);
}

void play(World& world) {
    const uint32_t npc_count = world.info().npc_count;
    std::set<ebt_npc> active = run(world, 100);
    give_orders(world);
    active.merge(run(world, 200));
    expect(active.size() >= npc_count, "someone did nothing");
    expect(world.poses().size() == npc_count + 1, "someone has no pose");
    expect(world.info().story == std::string("Home"), "the pilgrim has not reached the well");

    auto query = defaults<ebt_path_query>();
    query.from = {2, 18};
    query.to = {2, 22};
    expect(world.find_path(query).cell_count > 5, "the path does not go around the wall");
}

void store(World& world) {
    world.load(scenario);
    world.record(recording);
    play(world);
    world.record(nullptr);
    std::ofstream("stored/recorded.txt") << description_of(world);

    // Their tuning may change, so they are not in the recording.
    for (const char* shipped : {"BasicFSM", "GuardFSM", "BeastFSM", "VillagerFSM"}) {
        add(world, shipped, "Adept", "Spells");
    }
    run(world, 100);
    world.save_file(save);
    std::ofstream("stored/saved.txt") << description_of(world);
}

void load(World& world) {
    auto options = defaults<ebt_load_options>();
    options.save_file = save;
    world.load(scenario, options);
    expect_as_in("stored/saved.txt", world);
    expect(run(world, 100).size() > world.info().npc_count / 2, "the loaded world stands still");
}

void replay(World& world) {
    auto options = defaults<ebt_load_options>();
    options.recording_file = recording;
    world.load(scenario, options);
    try {
        while (world.info().finished == 0) {
            run(world, 1);
        }
    } catch (const ebertan::Error& error) {
        const std::string message = error.what();
        const std::string tick = "tick " + std::to_string(world.info().tick) + " differs from the recording";
        expect(message.find(tick) != std::string::npos &&
                   message.find("the simulation (version") != std::string::npos,
               message);
        return;
    }
    expect_as_in("stored/recorded.txt", world);
}

void carry_out(const std::vector<const char*>& arguments) {
    expect(arguments.size() >= 2, "usage: game play|load|replay|store PLUGIN [BEHAVIOUR...]");
    std::string warnings;
    auto options = defaults<ebt_world_options>();
    options.plugin_folder_count = 1;
    options.plugin_folders = &arguments[1];
    options.log_data = &warnings;
    options.log = [](void* data, uint32_t /*level*/, const char* message) {
        static_cast<std::string*>(data)->append(message).push_back('\n');
    };
    World world(options);
    const std::string job = arguments[0];
    if (job == "store") {
        store(world);
    } else if (job == "load") {
        load(world);
    } else if (job == "replay") {
        replay(world);
    } else {
        world.load(scenario);
        for (size_t index = 2; index < arguments.size(); ++index) {
            add(world, arguments[index], "Patroller", "Patrol");
        }
        play(world);
    }
    expect(warnings.empty(), warnings);
}

} // namespace

int main(int argument_count, char** arguments) {
    try {
        carry_out({arguments + 1, arguments + argument_count});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
