#include "workshop.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <random>

namespace ebertan::bench {
namespace {

std::string scenario_of(uint32_t benches, bool is_locked) {
    const auto side = static_cast<uint32_t>(std::sqrt(benches * 48.0));
    const uint32_t wall = side / 2;
    const uint32_t first_row = is_locked ? wall + 1 : 0;
    std::string text = fmt::format(
        R"(<Scenario><Map width="{0}" depth="{0}">{1}</Map><Spawn count="{2}"><Name>W</Name><Character>Worker</Character>
           <FSM>Worker</FSM><Area x="0" z="0" width="{0}" depth="{3}"/></Spawn>)",
        side,
        is_locked ? fmt::format(R"(<Obstacle x="0" z="{}" width="{}" depth="1" height="3"/>)", wall, side) : "",
        4 * benches, is_locked ? wall : side);
    std::mt19937 random(benches);
    for (uint32_t bench = 0; bench < benches; ++bench) {
        const auto x = random() % side;
        const auto z = first_row + (random() % (side - first_row));
        text += fmt::format(R"(<Object name="Bench{}" x="{}" z="{}" tags="bench"/>)", bench, x, z);
    }
    return text + "</Scenario>";
}

ebt_status think_all(void* instance, const ebt_batch* batch) {
    for (uint32_t index = 0; index < batch->count; ++index) {
        static_cast<Workshop*>(instance)->think(
            Npc(*batch, *EBT_AT(const ebt_senses, batch->senses, batch->senses_stride, index),
                *EBT_AT(ebt_intent, batch->intents, batch->intent_stride, index)));
    }
    return EBT_OK;
}

} // namespace

Workshop::Workshop(uint32_t benches, bool is_locked) {
    static constexpr std::array states{"Busy"};
    behaviour_.name = "Worker";
    behaviour_.states = states.data();
    behaviour_.state_count = 1;
    behaviour_.data = this;
    behaviour_.think = think_all;
    library_.id = "workshop";
    library_.behaviours = &behaviours_;
    library_.behaviour_count = 1;
    throw_if_failed(ebt_world_register(world.get(), &library_));

    const auto supply = [&](const char* path, const std::string& text) {
        throw_if_failed(ebt_world_supply(world.get(), path, text.data(), text.size()));
    };
    supply("shop/characters/Worker.xml",
           R"(<NPC><Name>Worker</Name><Attributes hp="10"/><Senses sight="0"/></NPC>)");
    supply("shop/shop.xml", scenario_of(benches, is_locked));
    world.load("shop/shop.xml");
}

double Workshop::run(uint32_t ticks) {
    std::chrono::duration<double, std::nano> spent{};
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        const auto start = std::chrono::steady_clock::now();
        world.tick();
        spent += std::chrono::steady_clock::now() - start;
    }
    return spent.count();
}

} // namespace ebertan::bench
