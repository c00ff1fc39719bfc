#include "persistence/fray.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE("a world that is saved and loaded goes on as one that never was, and saves to the same bytes") {
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        std::mt19937 random(seed);
        Stage straight;
        load_fray(straight, seed);
        World resumed;
        resumed.load(scenario_of(straight));
        for (int leg = 0; leg < 8; ++leg) {
            CAPTURE(seed);
            CAPTURE(leg);
            const std::string saved = resumed.save();
            resumed.load(scenario_of(straight), from_save(saved));
            REQUIRE((resumed.save() == saved));
            const auto ticks = static_cast<uint32_t>(1 + random() % 150);
            play(straight.world, ticks);
            play(resumed, ticks);
            REQUIRE(resumed.hash() == straight.world.hash());
            REQUIRE((resumed.save() == straight.world.save()));
        }
    }
}

TEST_CASE_FIXTURE(Stage,
                  "a save that is cut, damaged or newer is refused, and the running world is untouched") {
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>BeastFSM</FSM>"));
    const std::string saved = world.save();
    run(40);
    const uint64_t before = world.hash();
    const auto refusal_of = [&](const std::string& bytes) {
        return failure_of(world, scenario_of(*this), from_save(bytes));
    };
    for (size_t place = 0; place < saved.size(); place += 1 + place / 16) {
        std::string damaged = saved;
        damaged[place] = static_cast<char>(~damaged[place]);
        CHECK(contains(refusal_of(damaged), place < 8    ? "not an Ebertan save"
                                            : place < 12 ? "needs a newer Ebertan"
                                                         : "damaged"));
        CHECK(refusal_of(saved.substr(0, place)) == "the save: cannot be loaded: it is truncated");
    }
    CHECK(world.hash() == before);
}

TEST_CASE_FIXTURE(Stage, "a save that needs another map, or an NPC that the scenario lacks, is refused") {
    const std::string ann = npc_xml("Ann", {1, 1}, "Adept");
    load(ann);
    const std::string saved = world.save();
    load(R"(<Map heights="meadow.pgm"/>)" + ann);
    CHECK(contains(failure_of(world, scenario_of(*this), from_save(saved)), "it was made on another map"));
    load(npc_xml("Bob", {1, 1}, "Adept"));
    CHECK(contains(failure_of(world, scenario_of(*this), from_save(saved)), R"(it needs the NPC "Ann")"));
}

TEST_CASE_FIXTURE(Stage, "a save opens after its plugin gains a state, and with a substitute once it is gone") {
    const std::filesystem::path library = folder.write("plugins/counter" LIBRARY_SUFFIX, counter_library(1));
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Counter</FSM>"));
    run(3);
    const std::string saved = world.save();
    world.load("patrol", {.size = sizeof(ebt_load_options), .npc_count = 2});
    std::filesystem::remove(library);
    ebt_load_options options = from_save(saved);
    CHECK(contains(failure_of(world, scenario_of(*this), options), R"(unknown FSM "Counter")"));

    folder.write("plugins/counter_2" LIBRARY_SUFFIX, counter_library(2));
    world.load(scenario_of(*this), options);
    CHECK(state("Ann") == "Count");
    run(1);
    CHECK(events(EBT_EVENT_SAY).back().text == "2:4");

    const ebt_swap substitute{sizeof(substitute), "Counter", "GuardFSM"};
    options.swaps = &substitute;
    options.swap_count = 1;
    world.load(scenario_of(*this), options);
    CHECK(log.back() == "GuardFSM stands in for Counter, so 1 of its NPCs start afresh");
    const std::string again = world.save();
    world.load(scenario_of(*this), from_save(again));
    CHECK(std::string(npc("Ann").behaviour) == "GuardFSM");
}

TEST_CASE_FIXTURE(Stage, "a save to a file replaces it whole, or says why not") {
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>BeastFSM</FSM>"));
    run(20);
    const std::string path = folder.write("saves/one.save", "older").string();
    world.save_file(path);
    CHECK((read_file(path) == world.save()));
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path() / "saves"), {}) == 1);
    World other;
    other.load(scenario_of(*this), {.size = sizeof(ebt_load_options), .save_file = path.c_str()});
    CHECK(other.hash() == world.hash());
    CHECK_THROWS_AS(world.save_file((folder.path() / "nowhere/one.save").string()), Error);
}

TEST_CASE_FIXTURE(Stage,
                  "a save opens after a hero's name has passed to another, and the scenario has gained NPCs") {
    const std::string cast =
        R"(<Object name="northShrine" x="9" z="9"/><Object name="southShrine" x="9" z="19"/>
        <Story heroes="Ann">story</Story>)" +
        npc_xml("Warden", {60, 60}, "Novice") + npc_xml("Ann", {1, 1}, "Adept");
    load(cast);
    world.remove(world.find("Ann"));
    world.add({.size = sizeof(ebt_npc_options), .name = "Ann"});
    const std::string saved = world.save();
    const uint64_t hash = world.hash();
    load(npc_xml("Cy", {5, 5}, "Adept", R"(<Task target="Di"/>)") + npc_xml("Di", {6, 5}, "Adept") + cast);
    world.load(scenario_of(*this), from_save(saved));
    CHECK(world.hash() == hash);

    // So does the next save, whether the scenario keeps them or not.
    const std::string next = world.save();
    world.load(scenario_of(*this), from_save(next));
    CHECK(world.hash() == hash);
    load(cast);
    world.load(scenario_of(*this), from_save(next));
    CHECK(world.hash() == hash);
}

TEST_CASE_FIXTURE(Stage, "a script that is swapped for another behaviour need not exist") {
    const ebt_swap substitute{sizeof(substitute), "gone.lua", "GuardFSM"};
    CHECK_FALSE(refusal(npc_xml("Ann", {1, 1}, "Adept", "<Script>gone.lua</Script>")).empty());
    world.load(scenario_of(*this), {.size = sizeof(ebt_load_options), .swap_count = 1, .swaps = &substitute});
    CHECK(std::string(npc("Ann").behaviour) == "GuardFSM");
}
