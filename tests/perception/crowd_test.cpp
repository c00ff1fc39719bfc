// Sight and post in worlds large or dense enough for their quick paths, against asking about each pair.
#include "support/puppet.hpp"

#include <algorithm>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

int32_t squared_apart(const ebt_npc_info& first, const ebt_npc_info& second) {
    const int32_t east = first.cell.x - second.cell.x;
    const int32_t south = first.cell.z - second.cell.z;
    return east * east + south * south;
}

std::string spawn(const std::string& name, uint32_t count, uint32_t side) {
    return "<Spawn count='" + std::to_string(count) + "'><Name>" + name +
           "</Name><FSM>Puppet</FSM><Character>Adept</Character><Side>" + std::to_string(side) +
           "</Side></Spawn>";
}

std::string hills(uint32_t side) {
    const std::string cells = std::to_string(side);
    return "<Map width='" + cells + "' depth='" + cells +
           "' heightScale='9'><Hills spacing='9'/><Scatter share='0.08' height='3'/></Map>";
}

std::vector<ebt_npc> enemies_seen_by(const World& world, const ebt_npc_info& looker,
                                     std::vector<ebt_npc_info> others) {
    std::erase_if(others, [&](const ebt_npc_info& other) {
        return other.side == looker.side || !world.sees(looker.npc, other.npc);
    });
    std::stable_sort(others.begin(), others.end(), [&](const ebt_npc_info& left, const ebt_npc_info& right) {
        return squared_apart(looker, left) < squared_apart(looker, right);
    });
    std::vector<ebt_npc> nearest;
    for (size_t index = 0; index < std::min<size_t>(others.size(), 8); ++index) {
        nearest.push_back(others[index].npc);
    }
    return nearest;
}

} // namespace

TEST_CASE_FIXTURE(PuppetStage, "at any density, a look lists the nearest enemies seen") {
    std::map<ebt_npc, std::vector<ebt_npc>> listed;
    on["*"] = [&](Npc npc) {
        for (const ebt_sighting& enemy : npc.enemies()) {
            listed[npc.self()].push_back(enemy.npc);
        }
    };
    for (const auto& [side, foes] : {std::pair(40U, 600U), {40U, 12U}, {70U, 600U}, {200U, 600U}}) {
        listed.clear();
        load(hills(side) + spawn("Red", 700, 1) + spawn("Blue", foes, 700));
        run(1);
        const std::vector<ebt_npc_info> everyone = world.npcs();
        for (size_t index = 0; index < everyone.size(); index += 23) {
            CHECK(listed[everyone[index].npc] == enemies_seen_by(world, everyone[index], everyone));
        }
        CHECK(listed.size() > 100);
    }
}

TEST_CASE_FIXTURE(PuppetStage, "in a large world, everyone still looks as often as asked") {
    on["*"] = [&](Npc npc) {
        if (npc.sees_enemy()) {
            CHECK(npc.senses().last_enemy_seconds < 0.09F);
        }
        if (!npc.under_way()) {
            npc.go_to({npc.cell().x, static_cast<int32_t>(npc.random(0) * 20) + std::min(npc.cell().z, 280)},
                      Pace::Run);
        }
    };
    load(hills(300) + spawn("Red", 2500, 1) + spawn("Blue", 2500, 2));
    run(30);
    CHECK(events(EBT_EVENT_MOVE).size() > 5000);
}

TEST_CASE_FIXTURE(PuppetStage,
                  "post crosses the bands of a large world, and each gets the latest 32 in order") {
    constexpr int32_t radius = 70;
    std::map<ebt_npc, std::vector<ebt_npc>> heard;
    std::map<ebt_npc, std::vector<ebt_npc>> sensed;
    std::vector<ebt_npc> criers;
    on["*"] = [&](Npc npc) {
        if (npc.tick() == 1 && npc.random(0) < 0.04) {
            criers.push_back(npc.self());
            auto message = defaults<ebt_message>();
            message.kind = "cry";
            message.audience = EBT_TO_SIDE;
            message.side = 2;
            message.radius = radius;
            npc.send(message);
            npc.stimulate({sizeof(ebt_stimulus), 0, "cry", npc.cell(), radius, 1});
        }
        for (const ebt_message& message : npc.messages()) {
            heard[npc.self()].push_back(message.from);
        }
        for (const ebt_stimulus& stimulus : npc.stimuli()) {
            sensed[npc.self()].push_back(stimulus.source);
        }
    };
    load(hills(300) + spawn("Red", 2500, 1) + spawn("Blue", 2500, 2));
    run(2);
    std::sort(criers.begin(), criers.end());
    std::vector<ebt_npc_info> sources;
    sources.reserve(criers.size());
    for (const ebt_npc crier : criers) {
        sources.push_back(world.npc(crier));
    }
    size_t overwhelmed = 0;
    for (const ebt_npc_info& npc : world.npcs()) {
        std::vector<ebt_npc> expected;
        for (const ebt_npc_info& source : sources) {
            if (source.npc != npc.npc && squared_apart(npc, source) <= radius * radius) {
                expected.push_back(source.npc);
            }
        }
        if (expected.size() > 32) {
            expected.erase(expected.begin(), expected.end() - 32);
            ++overwhelmed;
        }
        CHECK(sensed[npc.npc] == expected);
        CHECK(heard[npc.npc] == (npc.side == 2 ? expected : std::vector<ebt_npc>()));
    }
    CHECK(overwhelmed > 100);
}
