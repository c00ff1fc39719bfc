// Sight and post in worlds large or dense enough for their quick paths, against asking about each pair.
#include "support/puppet.hpp"

#include <algorithm>
#include <set>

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

TEST_CASE_FIXTURE(PuppetStage, "at any density, all who are seen are counted, and the list stays short") {
    struct Counts {
        uint32_t enemies = 0;
        uint32_t allies = 0;
        uint32_t attackers = 0;
        bool sees_target = false;

        bool operator==(const Counts&) const = default;
    };
    std::vector<ebt_npc_info> everyone;
    std::map<ebt_npc, Counts> counted;
    on["*"] = [&](Npc npc) {
        npc.aim_at(npc.senses().side == 1 ? everyone.back().npc : everyone.front().npc);
        CHECK(npc.senses().enemies == npc.enemies().size());
        counted[npc.self()] = {npc.enemy_count(), npc.count_seen(EBT_RELATION_ALLY), npc.attacker_count(),
                               npc.senses().target_seen != 0};
    };
    uint32_t most_attackers = 0;
    for (const uint32_t side : {30U, 120U}) {
        load(hills(side) + spawn("Red", 200, 1) + spawn("Blue", 200, 2));
        everyone = world.npcs();
        run(2);
        for (size_t index = 0; index < everyone.size(); index += 7) {
            const ebt_npc_info& looker = everyone[index];
            const ebt_npc target = looker.side == 1 ? everyone.back().npc : everyone.front().npc;
            Counts expected{.sees_target = world.sees(looker.npc, target)};
            for (const ebt_npc_info& other : everyone) {
                if (other.npc != looker.npc && world.sees(looker.npc, other.npc)) {
                    ++(other.side == looker.side ? expected.allies : expected.enemies);
                }
            }
            expected.attackers = index == 0 || index == everyone.size() - 1 ? expected.enemies : 0;
            CHECK(counted[looker.npc] == expected);
            CHECK(world.inspect(looker.npc).enemies_in_sight == expected.enemies);
            most_attackers = std::max(most_attackers, expected.attackers);
        }
    }
    CHECK(most_attackers > 8);
}

TEST_CASE_FIXTURE(PuppetStage, "when all the enemies that it lists have died, an NPC still counts the rest") {
    std::vector<ebt_npc> listed;
    uint32_t counted = 0;
    on["Ann"] = [&](Npc npc) {
        counted = npc.enemy_count();
        listed.clear();
        for (const ebt_sighting& enemy : npc.enemies()) {
            listed.push_back(enemy.npc);
        }
    };
    load(puppet_xml("Ann", {2, 2}) + R"(<Spawn count="40"><Name>Foe</Name><Character>Novice</Character>
                                        <Area x="3" z="3" width="7" depth="7"/></Spawn>)");
    run(1);
    for (uint32_t left = 40; left > 0; left -= static_cast<uint32_t>(listed.size()), run(1)) {
        REQUIRE(counted == left);
        for (const ebt_npc enemy : listed) {
            world.remove(enemy);
        }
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

TEST_CASE_FIXTURE(PuppetStage, "post crosses the bands of a large world, and each gets all of it in order") {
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
        overwhelmed += expected.size() > 32 ? 1 : 0;
        CHECK(sensed[npc.npc] == expected);
        CHECK(heard[npc.npc] == (npc.side == 2 ? expected : std::vector<ebt_npc>()));
    }
    CHECK(overwhelmed > 100);
}

TEST_CASE_FIXTURE(PuppetStage, "in a flood, each sender is either heard by all or told that it was refused") {
    constexpr uint32_t crowd = 4200; // whose square is more than a tick delivers
    std::set<ebt_npc> heard;
    std::set<ebt_npc> told;
    on["*"] = [&](Npc npc) {
        if (npc.tick() == 1) {
            npc.send({.size = sizeof(ebt_message), .audience = EBT_TO_ALL});
        } else if (npc.happened(EBT_HAPPENED_REFUSED)) {
            told.insert(npc.self());
        }
    };
    on["Ear"] = [&](Npc npc) {
        for (const ebt_message& message : npc.messages()) {
            heard.insert(message.from);
        }
    };
    load("<Map width='100' depth='100'/>" + puppet_xml("Ear", {0, 0}) + spawn("Red", crowd, 1));
    run(1);
    world.send({.size = sizeof(ebt_message), .to = world.find("Ear")});
    run(1);
    CHECK(heard.erase(0) == 1); // a message to one is never refused
    CHECK(heard.size() == 16'000'000 / crowd + 1);
    CHECK(told.size() == crowd - heard.size());
    CHECK(std::ranges::none_of(told, [&](ebt_npc npc) { return heard.contains(npc); }));
    CHECK(events(EBT_EVENT_REFUSED).size() == told.size());
    CHECK(log == std::vector<std::string>{"tick 2: 390 messages or stimuli were refused: a tick's messages and "
                                          "stimuli reach at most 16000000 receivers in all"});
}
