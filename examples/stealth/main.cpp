// A stealth game that uses nothing shipped: its behaviour, functions, variables and actions are all its own.
// The thief follows a plan where a player would press keys. With --upright, the thief forgets to crouch.
// With --studio it runs in real time until it is ended, and a browser can watch.
#include "level.hpp"
#include "thief.hpp"
#include "watchman.hpp"

#include <ebertan/studio.hpp>

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <thread>

namespace {

constexpr float frame_seconds = 1.0F / 60;

ebertan::Studio* studio = nullptr;

// Starts a line about someone.
std::ostream& tell(const ebertan::World& world, ebt_npc npc) {
    const ebt_world_info info = world.info();
    const double seconds = static_cast<double>(info.tick) / info.tick_rate;
    return std::cout << std::fixed << std::setprecision(1) << std::setw(5) << seconds << std::setprecision(0)
                     << "  " << world.npc(npc).name;
}

void run_frame(ebertan::World& world) {
    while (studio != nullptr) {
        studio->serve();
        std::this_thread::sleep_for(std::chrono::duration<float>(frame_seconds));
        if (!studio->is_paused()) {
            break;
        }
    }
    world.advance(frame_seconds);
    for (const ebt_event& event : world.events()) {
        switch (event.type) {
        case EBT_EVENT_STATE:
            tell(world, event.npc) << ": " << event.text << " -> " << event.name << '\n';
            break;
        case EBT_EVENT_SAY:
            tell(world, event.npc) << " says, \"" << event.text << "\"\n";
            break;
        case EBT_EVENT_OUTCOME:
            tell(world, event.npc) << ": " << event.name << ' ' << event.text
                                   << "; bolts: " << world.variable(event.npc, "bolts") << '\n';
            break;
        case EBT_EVENT_HIT:
            tell(world, event.npc) << " loses " << event.value << " hp\n";
            break;
        case EBT_EVENT_FAULT:
            throw std::runtime_error(event.text);
        default:
            break;
        }
    }
}

void wait(ebertan::World& world, float seconds) {
    for (float waited = 0; waited < seconds; waited += frame_seconds) {
        run_frame(world);
    }
}

// Returns false if the thief falls on the way.
bool go(ebertan::World& world, Thief& thief, char mark) {
    const ebertan::Cell goal = cells_marked(mark).front();
    while (world.npc(thief.npc()).alive != 0) {
        if (thief.walk_towards(goal, frame_seconds)) {
            return true;
        }
        run_frame(world);
    }
    return false;
}

bool steal(ebertan::World& world, Thief& thief, bool crouches) {
    wait(world, 3);
    thief.crouch(crouches);
    tell(world, thief.npc()) << (crouches ? " creeps in\n" : " strolls in\n");
    if (!go(world, thief, 'H')) {
        return false;
    }

    tell(world, thief.npc()) << " throws a pebble\n";
    thief.throw_pebble(cells_marked('P').front());
    wait(world, 2);
    if (!go(world, thief, '$')) {
        return false;
    }

    tell(world, thief.npc()) << " takes the jewel, and stands up to admire it\n";
    thief.crouch(false);
    wait(world, 2);
    return go(world, thief, 'G');
}

} // namespace

int main(int argc, char** argv) {
    try {
        auto options = ebertan::defaults<ebt_world_options>();
        options.no_libraries = 1;
        ebertan::World world(options);
        world.register_library(watchman_library());
        load_level(world);

        const auto has_flag = [&](std::string_view flag) {
            return std::count(argv + 1, argv + argc, flag) > 0;
        };
        std::optional<ebertan::Studio> opened;
        if (has_flag("--studio")) {
            studio = &opened.emplace(world);
            std::cout << "The studio is at " << studio->address() << std::unitbuf << '\n';
        }

        Thief thief(world, cells_marked('G').front());
        const bool escaped = steal(world, thief, !has_flag("--upright"));
        tell(world, thief.npc()) << (escaped ? " escapes\n" : " falls\n");
        world.remove(thief.npc());
        do {
            wait(world, 30);
        } while (studio != nullptr);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
