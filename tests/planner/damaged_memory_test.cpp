#include "planner/surefoot.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <cstring>
#include <random>

namespace ebertan::test {
namespace {

constexpr uint32_t damaged_ticks = 400;

// Surefoot, with what a damaged save might put in its memory. Most of what it indexes by comes first.
struct Addled : planner::Surefoot {
    static constexpr auto name = "Addled";

    static State think(Npc npc, State state, const Settings& settings, Memory& memory) {
        std::mt19937 random(npc.tick());
        const std::array<uint32_t, 6> words{0x8000'0000, 0x7fff'ffff, 0xffff'ffff,
                                            0x0202'0202, 5000,        static_cast<uint32_t>(random())};
        const auto damage = [&](size_t within) {
            const size_t word = random() % (within / sizeof(uint32_t));
            std::memcpy(reinterpret_cast<char*>(&memory) + word * sizeof(uint32_t),
                        &words[random() % words.size()], sizeof(uint32_t));
        };
        if (npc.tick() <= damaged_ticks) {
            damage(48);
            for (int count = 0; count < 200; ++count) {
                damage(sizeof(Memory));
            }
        }
        return Surefoot::think(npc, state, settings, memory);
    }
};

TEST_CASE("Surefoot survives any bytes in its memory, and is itself again with its next task") {
    const ebt_library library = library_of<Addled>("addled", "1");
    Stage stage;
    stage.world.register_library(&library);
    stage.load(
        R"(<Map width="40" depth="40"><Terrain name="ice" slippery="true"/></Map>)" +
        npc_xml("Wary", {20, 20}, "Adept",
                R"(<FSM>Addled</FSM><Task loop="yes"><Place x="2" z="2"/><Place x="38" z="38"/></Task>)"));
    stage.run(damaged_ticks);
    CHECK(stage.npc("Wary").fault == nullptr);

    const ebt_task_place place{sizeof(place), {20, 30}};
    stage.world.give_task(stage.npc("Wary").npc, {sizeof(ebt_task), 1, &place, sizeof(place)},
                          EBT_GIVE_INSTEAD);
    CHECK(stage.run_until([&] { return distance(stage.npc("Wary").cell, place.cell) == 0; }, 3600));
}

} // namespace
} // namespace ebertan::test
