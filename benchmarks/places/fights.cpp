// Two squads of the shipped soldiers meet in a yard. They differ only in whether they take cover.
#include "parts.hpp"

#include <ebertan/ebertan.hpp>

#include <fmt/format.h>

#include <array>
#include <random>
#include <stdexcept>

namespace ebertan::bench {
namespace {

constexpr int32_t yard_width = 56;
constexpr int32_t yard_depth = 36;
constexpr uint32_t ticks_allowed = 180 * 30;

// Each wall has a twin, half a turn round the middle of the yard.
std::string walls_of_yard(uint32_t yard) {
    std::mt19937 random(yard);
    const auto below = [&](int32_t limit) {
        return static_cast<int32_t>(random() % static_cast<uint32_t>(limit));
    };
    std::string walls;
    for (int32_t plot = 0; plot < 3 * 4; ++plot) {
        const int32_t length = 2 + below(4);
        const int32_t width = below(3) == 0 ? length : 1;
        const int32_t depth = width == 1 ? length : 1;
        const int32_t x = 7 + plot % 3 * 7 + below(7 - width);
        const int32_t z = plot / 3 * 9 + below(9 - depth);
        for (const ebt_cell corner :
             {ebt_cell{x, z}, ebt_cell{yard_width - x - width, yard_depth - z - depth}}) {
            walls += fmt::format(R"(<Obstacle x="{}" z="{}" width="{}" depth="{}" height="3"/>)", corner.x,
                                 corner.z, width, depth);
        }
    }
    return walls;
}

std::string squad_xml(bool is_west, bool takes_cover) {
    return fmt::format(R"(<Squad name="{0}" formation="wedge" spacing="2" tokens="2"/>
        <Spawn count="4"><Name>{0}</Name><Squad>{0}</Squad><Side>{1}</Side><FSM>Soldier</FSM>
          <Character>Soldier</Character><Actions>Rifle</Actions><Heading>{2}</Heading>
          <Parameters round="{3}" cover="{4}"/><Area x="{5}" z="16" width="4" depth="4"/></Spawn>)",
                       is_west ? "West" : "East", is_west ? 1 : 2, is_west ? 90 : 270,
                       is_west ? "52 18; 3 18" : "3 17; 52 17", takes_cover, is_west ? 1 : yard_width - 5);
}

struct Tally {
    uint32_t won = 0;
    uint32_t lost = 0;
    uint32_t ticks = 0;
};

// The first squad is in the west, and acts first, for odd seeds. Two seeds share a yard.
void fight(World& world, uint32_t seed, std::array<bool, 2> take_cover, Tally& tally) {
    const size_t west = seed % 2 == 1 ? 0 : 1;
    world.supply("fights/yard.xml",
                 fmt::format(R"(<Scenario seed="{}"><Map width="{}" depth="{}">{}</Map>{}{}</Scenario>)", seed,
                             yard_width, yard_depth, walls_of_yard((seed + 1) / 2),
                             squad_xml(true, take_cover[west]), squad_xml(false, take_cover[1 - west])));
    world.load("fights/yard.xml");
    std::array<uint32_t, 2> living{4, 4};
    for (uint32_t tick = 0; tick < ticks_allowed && living[0] > 0 && living[1] > 0; ++tick, ++tally.ticks) {
        world.tick();
        for (const ebt_event& event : world.events()) {
            if (event.type == EBT_EVENT_FAULT) {
                throw std::runtime_error(event.text);
            }
            if (event.type == EBT_EVENT_DEATH) {
                --living[world.npc(event.npc).side == 1 ? west : 1 - west];
            }
        }
    }
    tally.won += living[0] > 0 && living[1] == 0 ? 1 : 0;
    tally.lost += living[0] == 0 && living[1] > 0 ? 1 : 0;
}

} // namespace

bool print_fights() {
    constexpr uint32_t seeds = 200;
    fmt::print(
        "\n{} seeds of four against four. A squad wins by killing all of the other within 3 minutes.\n\n",
        seeds);
    fmt::print(
        "| first, second | first wins | second wins | neither | seconds a fight |\n|---|---|---|---|---|\n");
    World world;
    const auto print_row = [&](const char* name, std::array<bool, 2> take_cover) {
        Tally tally;
        for (uint32_t seed = 1; seed <= seeds; ++seed) {
            fight(world, seed, take_cover, tally);
        }
        const auto share = [&](uint32_t count) { return 100.0 * count / seeds; };
        fmt::print("| {} | {:.1f}% | {:.1f}% | {:.1f}% | {:.0f} |\n", name, share(tally.won), share(tally.lost),
                   share(seeds - tally.won - tally.lost), tally.ticks / 30.0 / seeds);
        return share(tally.won);
    };
    const double with_cover = print_row("cover, none", {true, false});
    print_row("none, none", {false, false});
    print_row("cover, cover", {true, true});
    return with_cover >= 70;
}

} // namespace ebertan::bench
