#include "abilities/ring.hpp"

#include <cfloat>
#include <limits>
#include <random>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Ward : Ring {
    Ward() {
        arm(std::string(quake_xml) +
            R"(<Action name="Jab" damage="1" speed="0"/><Status name="blind" seconds="1" blocks="see"/>
            <Status name="root" blocks="move"/>)");
    }
};

} // namespace

TEST_CASE_FIXTURE(Ward, "a stunned NPC neither moves, turns nor casts for just that long, and then goes on") {
    uint32_t stunned_thinks = 0;
    on["Bob"] = [&](Npc npc) {
        stunned_thinks += npc.has_status("stun") ? 1 : 0;
        npc.go_to({16, 30}, Pace::Run);
        npc.face(static_cast<float>(npc.tick()));
        npc.cast(action(npc, "Jab"));
    };
    seat();
    run(9);
    order("Ann", "Quake", "Bob");
    run(1);
    const ebt_npc_info before = npc("Bob");
    const size_t casts = events(EBT_EVENT_CAST, "Bob").size();
    CHECK(order("Bob", "Jab", "Ann") == EBT_CAST_BLOCKED);
    run(60);
    CHECK(npc("Bob").cell.z == before.cell.z);
    CHECK(npc("Bob").heading == before.heading);
    CHECK(events(EBT_EVENT_CAST, "Bob").size() == casts);
    run(1);
    CHECK(events(EBT_EVENT_CAST, "Bob").size() == casts + 1);
    CHECK(stunned_thinks == 60);
    CHECK(all(EBT_EVENT_STATUS, &Happening::text) == "begun ended");
    CHECK(events(EBT_EVENT_STATUS).at(0).other == "Ann");
    CHECK(events(EBT_EVENT_STATUS).at(0).value == 2);
    CHECK(run_until([&] { return npc("Bob").cell.z == 30; }, 300));
}

TEST_CASE_FIXTURE(Ward, "one who cannot move is not pushed aside") {
    draw_map({"999999999", ".........", "999999999"});
    on["Ann"] = [](Npc npc) { npc.go_to({8, 1}); };
    load(R"(<Map heights="map.pgm" heightScale="9"/><Mover name="Low" climb="1"/>)" +
         fighter("Ann", {0, 1}, 1, "<FSM>Puppet</FSM><Mover>Low</Mover>") +
         fighter("Pal", {4, 1}, 1, "<FSM>Puppet</FSM><Mover>Low</Mover>"));
    world.give_status(world.find("Pal"), "root");
    run(300);
    CHECK(events(EBT_EVENT_MOVE, "Pal").empty());
    world.clear_status(world.find("Pal"), "root");
    CHECK(run_until([&] { return npc("Ann").cell.x == 8; }, 600));
}

TEST_CASE_FIXTURE(Ward, "a body that the game moves is asked to stand") {
    options.game_moves = 1;
    on["Ann"] = [](Npc npc) { npc.go_to({40, 0}); };
    open(fighter("Ann", {0, 0}, 1));
    play(30);
    world.give_status(world.find("Ann"), "root", 2);
    play(20);
    const Point held = npc("Ann").position;
    play(39);
    CHECK(apart(npc("Ann").position, held) == 0);
    play(30);
    CHECK(npc("Ann").position.x > held.x + 1);
}

TEST_CASE_FIXTURE(Ward, "a blind NPC sees nobody and aims at nobody, by our rays or the game's") {
    for (const bool is_the_games : {false, true}) {
        if (is_the_games) {
            own_sight();
        }
        std::string seen;
        on["Ann"] = [&](Npc npc) {
            const bool any =
                npc.sees_enemy() || npc.allies().size() > 0 || npc.count_seen() > 0 || npc.can_see({11, 10});
            seen += any ? 'o' : '.';
        };
        open(R"(<Map heights="flat.pgm"/>)" + fighter("Ann", {10, 10}, 1) + fighter("Bob", {16, 10}, 2) +
             fighter("Pal", {10, 12}, 1));
        run(2);
        world.give_status(world.find("Ann"), "blind");
        CHECK(order("Ann", "Jab", "Bob") == EBT_CAST_OUT_OF_REACH);
        CHECK_FALSE(world.sees(world.find("Ann"), world.find("Bob")));
        run(31);
        CHECK(seen == "oo" + std::string(30, '.') + 'o');
        CHECK(world.inspect(world.find("Ann")).enemy_count == 1);
    }
}

TEST_CASE_FIXTURE(Ward, "a status that is given again never stacks, and whichever ends later stays") {
    seat(R"(<Status name="weak" seconds="2"><Change variable="power" amount="-2"/></Status>)");
    const ebt_npc bob = world.find("Bob");
    const auto only = [&] { return *world.statuses(bob).begin(); };
    world.give_status(bob, "weak");
    run(30);
    world.give_status(bob, "weak", 0.5F, world.find("Ann"));
    CHECK(only().seconds_left == 1);
    CHECK(only().by == 0);
    world.give_status(bob, "weak", 0, world.find("Ann"));
    CHECK(only().seconds_left == 2);
    CHECK(only().by == world.find("Ann"));
    CHECK(statuses_of("Bob") == "weak");
    CHECK(variable("Bob", "power") == 3);
    world.give_status(bob, "weak", std::numeric_limits<float>::infinity());
    run(100);
    CHECK(only().seconds_left == FLT_MAX);
    world.clear_status(bob);
    run(1);
    CHECK(variable("Bob", "power") == 5);
    CHECK(all(EBT_EVENT_STATUS, &Happening::text) == "begun renewed renewed cleared");
}

TEST_CASE_FIXTURE(Ward,
                  "a variable is its own value plus those of its statuses, and ends exactly as it began") {
    constexpr std::array amounts{0.1F, -0.7F, 0.9F, -0.23F};
    std::string declared;
    for (size_t index = 0; index < amounts.size(); ++index) {
        declared += "<Status name='s" + std::to_string(index) + "'><Change variable='luck' amount='" +
                    std::to_string(amounts.at(index)) + "'/></Status>";
    }
    seat(declared);
    const ebt_npc bob = world.find("Bob");
    std::mt19937 random(bob);
    for (int round = 0; round < 500; ++round) {
        const std::string name = "s" + std::to_string(random() % amounts.size());
        random() % 3 == 0 ? world.clear_status(bob, name.c_str())
                          : world.give_status(bob, name.c_str(), static_cast<float>(1 + random() % 9) / 30);
        run(static_cast<uint32_t>(random() % 4));
        double expected = 0.3;
        for (const ebt_status_info& status : world.statuses(bob)) {
            expected += amounts.at(static_cast<size_t>(status.name[1] - '0'));
        }
        REQUIRE(variable("Bob", "luck") == doctest::Approx(std::clamp(expected, 0.0, 1.0)));
    }
    run(9);
    CHECK(variable("Bob", "luck") == 0.3F);
}

TEST_CASE_FIXTURE(Ward, "what is spent during a status stays spent") {
    seat(R"(<Status name="dull" seconds="1"><Change variable="mana" amount="-30"/></Status>)");
    world.give_status(world.find("Bob"), "dull");
    world.set_variable(world.find("Bob"), "mana", variable("Bob", "mana") - 20);
    run(30);
    CHECK(variable("Bob", "mana") == 80);
}

TEST_CASE_FIXTURE(Ward, "death and removal leave no status behind") {
    seat(R"(<Status name="weak" blocks="cast"><Change variable="power" amount="-2"/></Status>)");
    const ebt_npc bob = world.find("Bob");
    world.give_status(bob, "weak");
    world.hurt(bob, 0, 1e6F);
    world.give_status(bob, "root");
    world.revive(bob);
    CHECK(statuses_of("Bob").empty());
    CHECK(variable("Bob", "power") == 5);
    world.give_status(bob, "weak");
    world.remove(bob);
    world.add({.size = sizeof(ebt_npc_options),
               .cell = {12, 10},
               .name = "Heir",
               .character = "Equal",
               .actions = "Own"});
    CHECK(statuses_of("Heir").empty());
    CHECK(order("Heir", "Jab", "Ann") == EBT_CAST_OK);
}

TEST_CASE_FIXTURE(Ward, "a status that an action only names means what is declared") {
    arm(R"(<Action name="Net" speed="0"><Status name="held" seconds="1"/><Status name="tired" seconds="1" on="caster"/></Action>
           <Status name="tired" blocks="cast"/>)");
    seat(R"(<Status name="held" seconds="9" blocks="move"/>)");
    order("Ann", "Net", "Bob");
    run(1);
    CHECK(world.statuses(world.find("Bob")).begin()->blocks == EBT_BLOCKS_MOVE);
    CHECK(world.statuses(world.find("Bob")).begin()->seconds_left == 1);
    CHECK(order("Ann", "Net", "Bob") == EBT_CAST_BLOCKED);
}

TEST_CASE_FIXTURE(Ward, "orders about statuses that make no sense are refused") {
    seat();
    const ebt_npc bob = world.find("Bob");
    CHECK_THROWS_WITH(world.give_status(bob, "stunn"),
                      doctest::Contains(R"(unknown status "stunn"; did you mean "stun"?)"));
    CHECK_THROWS_WITH(world.clear_status(bob, "rot"), doctest::Contains(R"(did you mean "root"?)"));
    CHECK_THROWS(world.give_status(bob, nullptr));
    CHECK_THROWS(world.give_status(bob, "stun", -1));
    CHECK_THROWS(world.give_status(bob, "stun", std::numeric_limits<float>::quiet_NaN()));
    CHECK_THROWS(world.give_status(0, "stun"));
    CHECK_THROWS_WITH(world.strike(bob, bob, "Jib"), doctest::Contains(R"(did you mean "Jab"?)"));
    CHECK_THROWS_WITH(std::ignore = world.area(bob, "Jab"), doctest::Contains("has no area"));
    CHECK(statuses_of("Bob").empty());
}
