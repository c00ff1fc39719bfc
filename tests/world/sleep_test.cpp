#include "support/puppet.hpp"

#include <random>

#include <doctest/doctest.h>
#include <fmt/format.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Dormitory : PuppetStage {
    Dormitory() {
        on["Sleeper"] = [&](Npc npc) {
            thinks.push_back(npc.tick());
            deed(npc);
            npc.sleep_until(until);
        };
        load(puppet_xml("Sleeper", {5, 5}, "Adept", "<Actions>Spells</Actions>") +
             npc_xml("Foe", {60, 60}, "Novice", "<Side>9</Side>"));
        sleeper = world.find("Sleeper");
        foe = world.find("Foe");
    }

    size_t thinks_in(uint32_t ticks) {
        thinks.clear();
        run(ticks);
        return thinks.size();
    }

    std::function<void(Npc)> deed = [](Npc /*npc*/) {};
    uint32_t until = UINT32_MAX;
    std::vector<uint32_t> thinks;
    ebt_npc sleeper = 0;
    ebt_npc foe = 0;
};

// They act on news, on enemies in sight, on how their walks go and on the clock, and on nothing else.
struct Sentries : PuppetStage {
    static constexpr uint32_t count = 40;

    explicit Sentries(bool sleep) {
        on["*"] = [this, sleep](Npc npc) {
            constexpr uint32_t period = 90;
            ++thinks;
            const ebt_senses& senses = npc.senses();
            const bool is_time = (npc.tick() + senses.self) % period == 0;
            if (senses.happened != 0 || is_time) {
                npc.say(fmt::format("{} {} {} {} {}", senses.happened, senses.hit_by, senses.last_enemy,
                                    senses.cast, senses.hp)
                            .c_str());
                npc.face(static_cast<float>(npc.random(0) * 360));
            }
            if (npc.sees_enemy() && npc.random(1) < 0.05) {
                npc.cast_best();
            } else if (is_time && npc.random(2) < 0.3) {
                npc.go_to({static_cast<int32_t>(npc.random(3) * 64), npc.cell().z});
            } else if (senses.movement == EBT_MOVEMENT_ARRIVED) {
                npc.stand();
            }
            if (sleep) {
                npc.sleep_until(npc.tick() + period - (npc.tick() + senses.self) % period);
            }
        };
        folder.write(
            "characters/Sentry.xml",
            R"(<NPC><Name>Sentry</Name><Attributes hp="90" hpRegain="-2" mana="200"/><Senses sight="5"/></NPC>)");
        std::string elements = R"(<Status name="stun" seconds="1" blocks="move cast"/>)";
        for (uint32_t index = 0; index < count; ++index) {
            elements += puppet_xml(
                fmt::format("S{}", index),
                {static_cast<int32_t>(index % 10 * 6), static_cast<int32_t>(index / 10 * 7)}, "Sentry",
                fmt::format(R"(<Side>{}</Side><Actions>Spells</Actions><Respawn seconds="0.1"/>)",
                            index % 9 == 0 ? 2 : 1));
        }
        load(elements);
    }

    void meddle(std::mt19937& random) {
        const auto anyone = [&] { return world.find(fmt::format("S{}", random() % count)); };
        const ebt_npc one = anyone();
        const ebt_npc other = anyone();
        const ebt_cell cell{static_cast<int32_t>(random() % 64), static_cast<int32_t>(random() % 24)};
        const auto choice = random() % 40;
        if (world.npc(one).alive == 0) {
            return;
        }
        const std::array<std::function<void()>, 9> deeds{
            [&] { world.hurt(one, other, 30); },
            [&] { world.hurt(one, 0, 200); },
            [&] { world.move(one, world.point_at(cell), 10); },
            [&] { world.give_status(one, "stun"); },
            [&] { world.cast(one, "Heal"); },
            [&] { world.send({.size = sizeof(ebt_message), .to = one, .kind = "up"}); },
            [&] {
                world.stimulate({.size = sizeof(ebt_stimulus), .kind = "noise", .cell = cell, .radius = 5});
            },
            [&] { world.suspend(one, cell.x < 10); },
            [&] {
                const Snapshot before = world.snapshot();
                world.hurt(one, other, 500);
                world.tick();
                world.restore(before);
            }};
        if (choice < deeds.size()) {
            deeds.at(choice)();
        }
    }

    size_t thinks = 0;
};

} // namespace

TEST_CASE_FIXTURE(Dormitory, "a sleeper's thinks are skipped until the tick that it names") {
    until = 20;
    run(21);
    CHECK(thinks == std::vector<uint32_t>{1, 20, 21});
}

TEST_CASE_FIXTURE(Dormitory, "news wakes a sleeper for the very next tick") {
    run(5);
    REQUIRE(thinks_in(50) == 0);
    SUBCASE("a message") {
        world.send({.size = sizeof(ebt_message), .to = sleeper, .kind = "up"});
    }
    SUBCASE("a hit") {
        world.hurt(sleeper, foe, 1);
    }
    SUBCASE("harm that nobody did") {
        world.hurt(sleeper, 0, 1);
    }
    SUBCASE("an order about its variables") {
        world.set_variable(sleeper, "mana", 1);
    }
    SUBCASE("being moved") {
        world.move(sleeper, world.point_at({9, 9}), 0);
    }
    CHECK(thinks_in(1) == 1);
    CHECK(thinks_in(50) == 0);
}

TEST_CASE_FIXTURE(Dormitory, "nobody sleeps with an enemy in sight") {
    run(5);
    world.move(foe, world.point_at({7, 5}), 0);
    run(5);
    CHECK(thinks_in(10) == 10);
    world.move(foe, world.point_at({60, 60}), 0);
    run(5);
    CHECK(thinks_in(10) == 0);
}

TEST_CASE_FIXTURE(Dormitory, "a sleeper walks on, and wakes when it arrives") {
    uint32_t movement = EBT_MOVEMENT_IDLE;
    deed = [&](Npc npc) {
        movement = npc.senses().movement;
        npc.go_to({25, 5});
    };
    CHECK(thinks_in(600) == 3);
    CHECK(movement == EBT_MOVEMENT_ARRIVED);
    CHECK(npc("Sleeper").cell.x == 25);
}

TEST_CASE_FIXTURE(Dormitory, "a sleeper turns back when the game reports that it has turned") {
    deed = [](Npc npc) {
        npc.face(90.0F);
        npc.cell().x < 8 ? npc.go_to({8, 5}) : npc.stand();
    };
    for (uint32_t tick = 0; tick < 120; ++tick) {
        run(1);
        const Snapshot before = world.snapshot();
        const ebt_point position = (*world.poses().begin()).position;
        world.report_bodies({{sizeof(ebt_body), sleeper, position, 180}});
        run(30);
        REQUIRE(npc("Sleeper").heading == 90);
        world.restore(before);
    }
}

TEST_CASE("a world goes the same way whether or not its NPCs sleep") {
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        Sentries sleepy(true);
        Sentries wakeful(false);
        std::array randoms{std::mt19937(seed), std::mt19937(seed)};
        for (uint32_t tick = 0; tick < 1500; ++tick) {
            sleepy.meddle(randoms[0]);
            wakeful.meddle(randoms[1]);
            sleepy.world.tick();
            wakeful.world.tick();
            REQUIRE_MESSAGE(sleepy.world.hash() == wakeful.world.hash(), "seed ", seed, ", tick ", tick);
        }
        CHECK((sleepy.world.save() == wakeful.world.save()));
        CHECK(sleepy.thinks < wakeful.thinks / 2);
    }
}
