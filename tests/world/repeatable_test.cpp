#include "support/puppet.hpp"

#include <atomic>
#include <thread>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

void brawl(Npc npc) {
    if (npc.sees_enemy() && npc.health() < 0.3F) {
        npc.flee();
    } else if (npc.sees_enemy()) {
        npc.approach(npc.nearest_enemy(), 5);
        npc.cast_best();
    } else if (npc.has_task()) {
        npc.follow_task();
    } else if (!npc.under_way()) {
        npc.go_to({static_cast<int32_t>(npc.random(0) * 150), static_cast<int32_t>(npc.random(1) * 150)});
    }
}

// Three sides on rough ground, one of them large enough for two lanes.
uint64_t hash_of_melee(const std::array<std::string, 3>& behaviours, uint64_t seed,
                       const ebt_world_options& options = defaults<ebt_world_options>()) {
    PuppetStage stage(options);
    stage.on["*"] = brawl;
    std::vector<std::string> rows(150, std::string(150, '0'));
    for (size_t z = 0; z < rows.size(); ++z) {
        for (size_t x = 0; x < rows[z].size(); ++x) {
            rows[z][x] = static_cast<char>('0' + (x * x / 7 + z * z / 5) / 9 % 10);
        }
    }
    stage.draw_map(rows);
    stage.load(R"(<Map heights="map.pgm" heightScale="3"/>
        <Spawn count="1100"><Name>Beast</Name><FSM>)" +
                   behaviours[0] + R"(</FSM><Character>Novice</Character>
          <Actions>Spells</Actions><Respawn seconds="1"/></Spawn>
        <Spawn count="100"><Name>Guard</Name><FSM every="2">)" +
                   behaviours[1] + R"(</FSM><Character>Adept</Character>
          <Actions>Spells</Actions></Spawn>
        <Spawn count="100"><Name>Rival</Name><FSM>)" +
                   behaviours[2] + R"(</FSM><Character>Adept</Character><Side>3</Side>
          <Actions>Spells</Actions><Task><Place x="75" z="75"/></Task></Spawn>)",
               seed);
    stage.run(200);
    CHECK(stage.events(EBT_EVENT_SPAWN).size() > 10);
    return stage.world.hash();
}

// Three threads, which take the jobs last first.
void on_threads(void* /*data*/, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
    std::atomic<uint32_t> taken = 0;
    const auto work = [&] {
        for (uint32_t next = taken++; next < count; next = taken++) {
            job(job_data, count - 1 - next);
        }
    };
    const std::array<std::jthread, 3> threads{std::jthread(work), std::jthread(work), std::jthread(work)};
}

ebt_world_options threaded() {
    auto options = defaults<ebt_world_options>();
    options.parallel_for = on_threads;
    return options;
}

} // namespace

// Every build must agree on this number: Debug and Release, gcc and clang. It changes with the rules alone.
TEST_CASE("a seed gives one hash in every build") {
    constexpr uint64_t pinned = 9244454162789966817U;
    const std::array<std::string, 3> puppets{"Puppet", "Puppet", "Puppet"};
    CHECK(hash_of_melee(puppets, 1) == pinned);
    CHECK(hash_of_melee(puppets, 2) != pinned);
}

TEST_CASE("the shipped behaviours give one hash on any number of threads") {
    const std::array<std::string, 3> shipped{"BeastFSM", "GuardFSM", "BasicFSM"};
    CHECK(hash_of_melee(shipped, 1) == hash_of_melee(shipped, 1, threaded()));
}

TEST_CASE_FIXTURE(PuppetStage, "the hash takes in past events, but not logs") {
    const auto hash_after = [&](const std::function<void(Npc)>& first_think) {
        on["Ann"] = [&](Npc npc) {
            if (npc.tick() == 1) {
                first_think(npc);
            }
        };
        load(puppet_xml("Ann", {1, 1}));
        run(5);
        return world.hash();
    };
    const uint64_t silent = hash_after([](Npc /*npc*/) {});
    CHECK(hash_after([](Npc npc) { npc.log("a"); }) == silent);
    CHECK(hash_after([](Npc npc) { npc.say("a"); }) != silent);
    CHECK(hash_after([](Npc npc) { npc.say("a"); }) != hash_after([](Npc npc) { npc.say("b"); }));
}
