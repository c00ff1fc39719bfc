// Many NPCs ask for cover from one gunner in the same tick, and run there. No setting is changed.
#include "parts.hpp"

#include <ebertan/ebertan.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <set>

namespace ebertan::bench {
namespace {

constexpr auto hider = R"x(<Machine>
  <State name="Run" do="RunToBest('Cover', place(4, 64))"><Transition to="Hidden" when="state.succeeded"/></State>
  <State name="Hidden"/>
</Machine>)x";

// Walls of 4 cells stand about 11 cells apart, east of the gunner.
std::string field_for(uint32_t count, int32_t side, uint64_t seed) {
    std::string walls;
    for (int32_t index = 0; index < 9 * 11; ++index) {
        walls += fmt::format(R"(<Obstacle x="{}" z="{}" depth="4" height="3"/>)", 24 + index % 9 * 11,
                             2 + index / 9 * 11 + index * 5 % 7);
    }
    return fmt::format(R"(<Scenario seed="{}"><Map width="128" depth="128">{}</Map>
        <Spawn count="{}"><Name>Hider</Name><FSM>Hider</FSM><Character>Guard</Character>
          <Area x="22" z="{}" width="{}" depth="{}"/></Spawn></Scenario>)",
                       seed, walls, count, 64 - side / 2, side, side);
}

struct Rush {
    size_t answered = 0; // with a cell of its own, out of the gunner's sight
    uint32_t last_answer = 0;
    size_t arrived = 0;
    double most_work = 0; // of the budget
    double worst_ms = 0;
};

bool is_hidden(const World& world, ebt_cell cell) {
    const auto eye = [&](ebt_cell at) {
        ebt_point point = world.point_at(at);
        point.y += 1.7F;
        return point;
    };
    return !world.line_of_sight(eye(cell), eye({4, 64}));
}

Rush play_rush(uint32_t count, int32_t side, uint64_t seed) {
    constexpr uint32_t ticks = 300;
    World world;
    world.supply("rush/machines/Hider.xml", hider);
    world.supply("rush/field.xml", field_for(count, side, seed));
    world.load("rush/field.xml");
    Rush rush;
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        const std::clock_t start = std::clock();
        world.tick();
        rush.worst_ms =
            std::max(rush.worst_ms, 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        rush.most_work =
            std::max(rush.most_work, static_cast<double>(world.info().path_work) / (20'000 + 2 * count));
    }
    std::set<std::pair<int32_t, int32_t>> cells;
    for (const ebt_npc_info& npc : world.npcs()) {
        const ebt_place_report report = world.place_report(npc.npc);
        if (report.answer->asking == EBT_ASKING_FOUND && is_hidden(world, report.answer->cell)) {
            cells.emplace(report.answer->cell.x, report.answer->cell.z);
            rush.last_answer = std::max(rush.last_answer, report.answered_at - report.asked_at);
        }
        rush.arrived += std::string_view(npc.state) == "Hidden" && is_hidden(world, npc.cell) ? 1 : 0;
    }
    rush.answered = cells.size();
    return rush;
}

} // namespace

bool print_rush_for_cover() {
    constexpr uint64_t seeds = 10;
    fmt::print("The worst of {} seeds, at 30 ticks a second.\n\n", seeds);
    fmt::print("| NPCs | in a square of | given a hidden cell of their own | ticks to the last answer | hidden "
               "after 10 s "
               "| most of the budget in a tick | worst tick, ms |\n|---|---|---|---|---|---|---|\n");
    bool is_met = true;
    for (const auto& [count, side] : {std::pair(100U, 60), std::pair(100U, 20), std::pair(1000U, 100)}) {
        Rush worst = play_rush(count, side, 1);
        for (uint64_t seed = 2; seed <= seeds; ++seed) {
            const Rush rush = play_rush(count, side, seed);
            worst = {std::min(worst.answered, rush.answered), std::max(worst.last_answer, rush.last_answer),
                     std::min(worst.arrived, rush.arrived), std::max(worst.most_work, rush.most_work),
                     std::max(worst.worst_ms, rush.worst_ms)};
        }
        fmt::print("| {} | {} | {} | {} | {} | {:.0f}% | {:.2f} |\n", count, side, worst.answered,
                   worst.last_answer, worst.arrived, 100 * worst.most_work, worst.worst_ms);
        is_met = is_met &&
                 (count != 100 || (worst.answered == count && worst.last_answer <= 30 && worst.most_work <= 1));
    }
    return is_met;
}

} // namespace ebertan::bench
