#include "support/puppet.hpp"

#include <set>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Lookout : PuppetStage {
    // Whom Ann lists in the first tick, with "+" if she sees more.
    std::string listed_among(const std::string& others, Cell ann = {30, 30}) {
        std::string names;
        on["Ann"] = [&](Npc npc) {
            const Sightings seen = npc.seen();
            for (const ebt_sighting& other : seen) {
                names += std::string(npc.host()->npc_name(npc.host(), other.npc)) + " ";
            }
            names += seen.more() ? "+" : "";
        };
        load(puppet_xml("Ann", ann) + others);
        run(1);
        return names;
    }
};

} // namespace

TEST_CASE_FIXTURE(Lookout, "senses list enemies first, then nearest first, within the sight range") {
    CHECK(listed_among(npc_xml("Friend", {31, 30}, "Adept") + npc_xml("Far", {44, 30}, "Novice") +
                       npc_xml("Near", {30, 25}, "Novice") + npc_xml("Beyond", {30, 45}, "Novice")) ==
          "Near Far Friend ");
}

TEST_CASE_FIXTURE(Lookout, "senses list eight, and say when there were more") {
    const auto row_of = [](int32_t count) {
        std::string row;
        for (int32_t index = 1; index <= count; ++index) {
            row += npc_xml("E" + std::to_string(index), {30 + index, 30}, "Novice");
        }
        return row;
    };
    CHECK(listed_among(row_of(8)) == "E1 E2 E3 E4 E5 E6 E7 E8 ");
    CHECK(listed_among(row_of(9)) == "E1 E2 E3 E4 E5 E6 E7 E8 +");
    CHECK(listed_among(row_of(8) + npc_xml("Friend", {29, 30}, "Adept")) == "E1 E2 E3 E4 E5 E6 E7 E8 +");
}

TEST_CASE_FIXTURE(Lookout, "a crowd behind a wall does not keep a farther enemy from being seen") {
    draw_map(std::vector<std::string>(9, ".............9......"));
    CHECK(listed_among(R"(<Map heights="map.pgm" heightScale="9"/>
        <Spawn count="45"><Name>Hidden</Name><Character>Novice</Character><Area x="14" z="0" width="5" depth="9"/></Spawn>)" +
                           npc_xml("Open", {0, 4}, "Novice"),
                       {12, 4}) == "Open ");
}

TEST_CASE_FIXTURE(Lookout, "sides that are declared allied or neutral are no enemies") {
    const std::string others =
        npc_xml("Two", {31, 30}, "Novice") + npc_xml("Three", {35, 30}, "Novice", "<Side>3</Side>");
    CHECK(listed_among(others) == "Two Three ");
    CHECK(listed_among(others + R"(<Allied sides="2 1"/>)") == "Three Two ");
    CHECK(listed_among(others + R"(<Neutral sides="1 2"/>)") == "Three Two ");
}

TEST_CASE_FIXTURE(PuppetStage, "a behaviour reads another's public variables, and not its private ones") {
    folder.write("characters/Spy.xml",
                 R"(<NPC><Name>Spy</Name><Side>2</Side><Type>Guard</Type><Attributes hp="10"/>
        <Variable name="ammo" max="12" start="7"/><Variable name="secret" max="5" public="no"/></NPC>)");
    std::vector<float> read;
    on["Ann"] = [&](Npc npc) {
        for (const char* name : {"ammo", "secret"}) {
            read.push_back(npc.variable_of(npc.nearest_enemy(), npc.host()->variable_id(npc.host(), name)));
        }
    };
    load(puppet_xml("Ann", {1, 1}) + npc_xml("Spy", {3, 1}, "Spy"));
    run(1);
    CHECK(read == std::vector<float>{7, 0});
}

TEST_CASE_FIXTURE(PuppetStage, "NPCs with one think interval are spread evenly over the ticks") {
    std::map<uint32_t, int> thinks;
    std::map<ebt_npc, std::vector<uint32_t>> ticks;
    on["*"] = [&](Npc npc) {
        ++thinks[npc.tick()];
        ticks[npc.self()].push_back(npc.tick());
    };
    load(R"(<Spawn count="20"><Name>N</Name><Character>Adept</Character><FSM every="5">Puppet</FSM></Spawn>)");
    run(10);
    CHECK(thinks.size() == 10);
    for (const auto& [tick, count] : thinks) {
        CHECK(count == 4);
    }
    for (const auto& [npc, own] : ticks) {
        CHECK(own.at(1) - own.at(0) == 5);
    }
}

TEST_CASE_FIXTURE(PuppetStage, "random numbers differ by NPC, tick and draw, and by nothing else") {
    std::set<double> numbers;
    on["*"] = [&](Npc npc) {
        for (const uint32_t draw : {0, 1, 0}) {
            numbers.insert(npc.random(draw));
        }
    };
    load(puppet_xml("Ann", {1, 1}) + puppet_xml("Bob", {2, 1}));
    run(100);
    CHECK(numbers.size() == 2 * 100 * 2);
    CHECK(*numbers.begin() >= 0);
    CHECK(*numbers.begin() < 0.05);
    CHECK(*numbers.rbegin() > 0.95);
    CHECK(*numbers.rbegin() < 1);
}
