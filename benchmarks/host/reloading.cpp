#include "measuring.hpp"
#include "parts.hpp"

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

void reload(World& world, const std::string& file, const std::string& text) {
    world.supply(file, text);
    if (!world.reload()) {
        world.tick();
        throw std::runtime_error((*world.events().begin()).text);
    }
}

std::string talking_script() {
    static int edition = 0;
    return fmt::format("function think() if math.random() < 0.01 then say('{}') end end", ++edition);
}

World with_a_script_on(uint32_t side) {
    World world({.size = sizeof(ebt_world_options), .reloadable = 1});
    world.supply("scripts/talk.lua", talking_script());
    world.supply("level.xml", hilly_scenario(side, R"(
        <Spawn count="100"><Name>Guard</Name><FSM>GuardFSM</FSM><Character>Guard</Character><Mover>Walker</Mover></Spawn>
        <Spawn count="100"><Name>Talker</Name><Script>talk.lua</Script><Character>Guard</Character><Mover>Walker</Mover></Spawn>)"));
    world.load("level.xml");
    world.tick();
    return world;
}

} // namespace

void time_reloads() {
    constexpr int rounds = 101;
    if (!has_engine_of("lua:")) {
        return;
    }
    World small = with_a_script_on(64);
    World large = with_a_script_on(2048);
    const auto reloading = [](World& world) {
        return [&world] {
            reload(world, "scripts/talk.lua", talking_script());
            world.tick();
        };
    };
    const std::vector<double> times = medians_in_turns(rounds, {reloading(small), reloading(large)});
    const Memory early = memory_in_use();
    medians_in_turns(4 * rounds, {reloading(small), reloading(large)});
    fmt::print("Reloading one script, and the next tick, with 200 NPCs and tables built\n"
               "  on 64 x 64: {:.0f} us; on 2048 x 2048: {:.0f} us, or {:.2f} times as long\n"
               "  the next {} reloads change the heap by {:.0f} bytes\n",
               times[0], times[1], times[1] / times[0], 8 * rounds, memory_in_use().heap - early.heap);
}

} // namespace ebertan::bench
