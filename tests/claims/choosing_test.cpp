// Who gets which slot.
#include "claims/workshop.hpp"

#include <random>

using namespace ebertan;
using namespace ebertan::test;

namespace {

class Chance {
public:
    explicit Chance(uint32_t seed) : random_(seed) {}
    Cell cell() { return {static_cast<int32_t>(random_() % 64), static_cast<int32_t>(random_() % 64)}; }

private:
    std::mt19937 random_;
};

// By trying them all. A wall runs down the map, where x is 40.
float least_distance_to_a_free_slot(const World& world, Cell from) {
    float least = 1000;
    for (const ebt_object_info& object : world.objects()) {
        for (uint32_t index = 0; index < object.slot_count; ++index) {
            const ebt_slot_info slot = world.slot(object.name, index);
            if (slot.holder == 0 && contains(object.tags, "bench") && (slot.cell.x < 40) == (from.x < 40)) {
                least = std::min(least, distance(from, slot.cell));
            }
        }
    }
    return least;
}

} // namespace

TEST_CASE("a claim gives the nearest free slot with the tag that can be reached, as trying them all does") {
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        Chance chance(seed);
        Workshop stage;
        std::string elements =
            R"(<Map heights="flat.pgm"><Obstacle x="40" z="0" width="1" depth="64" height="3"/></Map>
            <Spawn count="60"><Name>W</Name><Character>Adept</Character><FSM>Puppet</FSM></Spawn>)";
        for (int index = 0; index < 50; ++index) {
            elements += object_xml("O" + std::to_string(index), chance.cell(),
                                   std::array{"tags='bench'", "tags='bed'", "tags='work bench' slots='2'"}.at(
                                       static_cast<size_t>(index % 3)));
        }
        stage.load(elements, seed);
        ebt_npc asker = 0;
        stage.on["*"] = [&](Npc npc) {
            if (npc.self() == asker) {
                npc.claim("bench");
            }
        };
        for (const ebt_npc_info& npc : stage.world.npcs()) {
            asker = npc.npc;
            const float least = least_distance_to_a_free_slot(stage.world, npc.cell);
            stage.run(1);
            const ebt_claim held = stage.world.claimed(asker);
            CHECK((held.object == nullptr ? 1000 : distance(npc.cell, held.cell)) == least);
        }
        check_slots(stage.world);
    }
}

TEST_CASE("all get their turns alike, however often they think") {
    for (const std::string every : {"1", "4"}) {
        CAPTURE(every);
        Workshop stage;
        std::string elements = "<Spawn count='40'><Name>W</Name><Character>Adept</Character><FSM every='" +
                               every + "'>Puppet</FSM></Spawn>";
        for (int32_t index = 0; index < 10; ++index) {
            elements += object_xml("Bench" + std::to_string(index), {6 * index, 30});
        }
        stage.load(elements);
        std::map<ebt_npc, uint32_t> turns;
        stage.on["*"] = [&](Npc npc) {
            if (npc.claimed()) {
                ++turns[npc.self()];
                npc.release();
            }
            npc.claim("bench");
        };
        stage.run(160);
        REQUIRE(turns.size() == 40);
        const auto [fewest, most] =
            std::ranges::minmax_element(turns, {}, &decltype(turns)::value_type::second);
        CHECK(most->second - fewest->second <= 1);
    }
}

TEST_CASE("of two who first ask in one tick, the seed decides, and not who comes first") {
    Workshop stage;
    stage.on["*"] = take_a_bench;
    int wins = 0;
    for (uint64_t seed = 1; seed <= 40; ++seed) {
        stage.load(puppet_xml("Ann", {1, 1}) + puppet_xml("Bob", {9, 1}) + object_xml("Bench", {5, 1}), seed);
        stage.run(1);
        REQUIRE(stage.held_by("Ann").empty() != stage.held_by("Bob").empty());
        wins += stage.held_by("Ann").empty() ? 0 : 1;
    }
    CHECK(wins > 10);
    CHECK(wins < 30);
}

TEST_CASE_FIXTURE(Workshop, "one who was refused gets nothing later, unless it asks again") {
    load(puppet_xml("Ann", {1, 1}) + puppet_xml("Bob", {9, 1}) + object_xml("Bench", {5, 1}));
    on["Ann"] = [](Npc npc) { npc.tick() < 5 ? npc.claim("bench") : npc.release(); };
    on["Bob"] = [](Npc npc) {
        if (npc.tick() == 2) {
            npc.claim("bench");
        }
    };
    run(10);
    CHECK(world.slot("Bench").holder == 0);
    const std::vector<Happening> told = events(EBT_EVENT_CLAIM);
    REQUIRE(told.size() == 2);
    CHECK((told[0].npc == "Ann" && told[0].text == "claimed" && told[0].name == "Bench" && told[0].tick == 1));
    CHECK((told[1].text == "released" && told[1].tick == 5 && are_one(told[1].cell, {5, 1})));
}

TEST_CASE_FIXTURE(Workshop, "a claim for another tag gives up the slot, unless its object has that too") {
    load(puppet_xml("Ann", {1, 1}) + object_xml("Bench", {5, 1}, "tags='bench work'") +
         object_xml("Anvil", {2, 1}, "tags='work'") + object_xml("Bed", {9, 9}, "tags='bed'"));
    std::string seen;
    on["Ann"] = [&](Npc npc) {
        npc.claim(std::array{"bench", "work", "bed"}.at(npc.tick() - 1));
        seen += npc.claimed() ? "held " : "none ";
    };
    run(2);
    CHECK(held_by("Ann") == "Bench");
    run(1);
    CHECK(held_by("Ann") == "Bed");
    CHECK(seen == "none held none ");
    CHECK(world.slot("Bench").holder == 0);
}

TEST_CASE_FIXTURE(Workshop, "death, a fault, removal and a new behaviour each free the slot for the next") {
    load(puppet_xml("Ann", {1, 1}) + puppet_xml("Bob", {9, 1}) + object_xml("Bench", {5, 1}));
    on["Ann"] = take_a_bench;
    on["Bob"] = [](Npc /*npc*/) {};
    run(2);
    REQUIRE(held_by("Ann") == "Bench");
    on["Bob"] = take_a_bench;
    const ebt_npc ann = world.find("Ann");
    SUBCASE("death") {
        world.set_variable(ann, "hp", 0);
    }
    SUBCASE("a fault") {
        on["Ann"] = [](Npc npc) {
            npc.host()->fault(npc.host(), &npc.senses(), "tired");
            npc.claim("bench");
        };
    }
    SUBCASE("removal") {
        world.remove(ann);
    }
    SUBCASE("no behaviour") {
        world.set_behaviour(ann, nullptr);
    }
    run(2);
    CHECK(held_by("Bob") == "Bench");
    check_slots(world);
}

TEST_CASE_FIXTURE(Workshop, "a slot that only a link leads to can be reached") {
    load(R"(<Map heights="flat.pgm"><Obstacle x="8" z="0" width="1" depth="64" height="3"/>
              <Link from="7 5" to="9 5" kind="door" seconds="1"/></Map>)" +
         puppet_xml("Ann", {6, 1}) + object_xml("Beyond", {10, 1}) + object_xml("Far", {1, 60}));
    on["*"] = take_a_bench;
    CHECK(arrives("Ann"));
    CHECK(held_by("Ann") == "Beyond");
}
