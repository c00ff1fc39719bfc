#include "support/puppet.hpp"

#include <cstddef>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Stage, "a bad place is refused with its file, line and cause") {
    const std::string ann = npc_xml("Ann", {1, 1}, "Adept");
    CHECK(contains(refusal(ann + npc_xml("Bob", {64, 3}, "Adept")),
                   "scenario.xml:2: the position 64,3 is off the map, which is 64 by 64"));
    CHECK(contains(refusal(ann + npc_xml("Bob", {1, 1}, "Adept")),
                   "scenario.xml:2: the cell 1,1 is already taken by Ann (line 1)"));
    CHECK(contains(refusal(ann + npc_xml("Bob", {2, 1}, "Adept", R"(<Task><Place x="1" z="99"/></Task>)")),
                   "scenario.xml:2: the place 1,99 is off the map"));
    const std::string spawn =
        R"(<Spawn count="4"><Name>N</Name><Character>Adept</Character><Area z="0" width="2" depth="2" )";
    CHECK(contains(refusal(ann + spawn + R"(x="0"/></Spawn>)"),
                   "scenario.xml:2: there are only 3 free cells for the 4 NPCs"));
    CHECK(contains(refusal(ann + spawn + R"(x="63"/></Spawn>)"),
                   "scenario.xml:2: the area of 2 by 2 at 63,0 reaches off the map"));
}

TEST_CASE_FIXTURE(Stage, "a spawn leaves room for an NPC that comes later in the file") {
    load(
        R"(<Spawn count="3"><Name>N</Name><Character>Adept</Character><Area x="0" z="0" width="2" depth="2"/></Spawn>)" +
        npc_xml("Ann", {1, 1}, "Adept"));
    CHECK(std::string(world.npcs().at(2).name) == "N3");
    for (const char* name : {"N1", "N2", "N3"}) {
        CHECK(npc(name).cell.x + npc(name).cell.z < 2);
    }
}

TEST_CASE_FIXTURE(Stage, "a load that fails leaves the world as it was") {
    load(npc_xml("Ann", {9, 9}, "Adept", "<FSM>BeastFSM</FSM>"));
    run(50);
    const uint64_t before = world.hash();
    CHECK_FALSE(refusal(npc_xml("Bob", {1, 1}, "Adept", "<FSM>Nothing</FSM>")).empty());
    CHECK(ebt_world_load(world.get(), "ebertam", nullptr) == EBT_BAD_INPUT);
    CHECK(std::string(ebt_error_message()) == R"(unknown scenario "ebertam"; did you mean "ebertan"?)");
    CHECK(world.hash() == before);
}

TEST_CASE_FIXTURE(Stage, "a caller's mistake is an error with a message") {
    auto info = defaults<ebt_npc_info>();
    CHECK(ebt_world_tick(nullptr) == EBT_BAD_ARGUMENT);
    CHECK(std::string(ebt_error_message()) == "ebt_world_tick: world is null");
    CHECK(ebt_world_tick(world.get()) == EBT_WRONG_PHASE);

    load(npc_xml("Ann", {1, 1}, "Adept"));
    const ebt_npc ann = world.find("Ann");
    for (const ebt_npc handle : {ebt_npc{0}, ann + 1, ann + (1U << 25U)}) {
        CHECK(ebt_npc_describe(world.get(), handle, &info) == EBT_BAD_ARGUMENT);
        CHECK(contains(ebt_error_message(), "stale"));
    }
    info.size = 0;
    CHECK(ebt_npc_describe(world.get(), ann, &info) == EBT_BAD_ARGUMENT);
    CHECK(ebt_world_hash(world.get(), nullptr) == EBT_BAD_ARGUMENT);
    CHECK_THROWS_WITH(std::ignore = world.variable(ann, "manna"),
                      R"(ebt_npc_variable: unknown variable "manna"; did you mean "mana"?)");

    const auto nameless = defaults<ebt_library>();
    CHECK(ebt_world_register(world.get(), &nameless) == EBT_BAD_ARGUMENT);
    CHECK(contains(ebt_error_message(), "has no id"));
}

TEST_CASE_FIXTURE(PuppetStage, "a world cannot be called from inside its own tick") {
    ebt_status status = EBT_OK;
    on["Ann"] = [&](Npc /*npc*/) { status = ebt_world_tick(world.get()); };
    load(puppet_xml("Ann", {1, 1}));
    run(1);
    CHECK(status == EBT_WRONG_PHASE);
    CHECK(world.info().tick == 1);
}

TEST_CASE_FIXTURE(Stage, "an older, shorter struct is not written past its end") {
    load(npc_xml("Ann", {3, 4}, "Adept"));
    ebt_npc_info info{};
    info.size = offsetof(ebt_npc_info, hp);
    info.hp = -1;
    REQUIRE(ebt_npc_describe(world.get(), world.find("Ann"), &info) == EBT_OK);
    CHECK(info.cell.z == 4);
    CHECK(info.hp == -1);
}

TEST_CASE_FIXTURE(PuppetStage, "each behaviour's cost counts its own NPCs and thinks") {
    load(
        puppet_xml("Ann", {1, 1}) +
        R"(<Spawn count="300"><Name>N</Name><Character>Adept</Character><FSM every="2">BeastFSM</FSM></Spawn>)");
    run(10);
    const auto costs = world.costs();
    REQUIRE(costs.size() == 2);
    CHECK(std::string(costs[0].library) == "puppets");
    CHECK(costs[0].thinks == 10);
    CHECK(std::string(costs[1].name) == "BeastFSM");
    CHECK(costs[1].npc_count == 300);
    CHECK(costs[1].thinks == 1500);
    CHECK(costs[1].nanoseconds > 0);
}

TEST_CASE_FIXTURE(PuppetStage, "a swap gives one behaviour's NPCs another") {
    load(puppet_xml("Ann", {1, 1}));
    const std::string path = (folder.path() / "scenario.xml").string();
    ebt_swap swap{sizeof(ebt_swap), "Puppet", "BeastFSM"};
    auto options = defaults<ebt_load_options>();
    options.swaps = &swap;
    options.swap_count = 1;
    options.swap_stride = sizeof(swap);
    world.load(path, options);
    CHECK(std::string(npc("Ann").behaviour) == "BeastFSM");

    swap.from = "Pupet";
    CHECK(ebt_world_load(world.get(), path.c_str(), &options) == EBT_BAD_INPUT);
    CHECK(contains(ebt_error_message(), R"(unknown behaviour "Pupet"; did you mean "Puppet"?)"));
}
