#include "persistence/workshop.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Counting : Workshop {
    void start_counting() {
        rewrite(library, counter_library(1));
        load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Counter</FSM>"));
        run(3);
    }

    // What Ann says after the next reload, and how that went.
    std::string after_reload() {
        const size_t earlier = events(EBT_EVENT_RELOAD).size();
        world.reload();
        run(1);
        std::string told = events(EBT_EVENT_SAY).back().text;
        const std::vector<Happening> reloads = events(EBT_EVENT_RELOAD);
        for (size_t index = earlier; index < reloads.size(); ++index) {
            told += reloads[index].value == 1 ? " ok" : " " + reloads[index].text;
        }
        return told;
    }

    const std::string library = "plugins/counter" LIBRARY_SUFFIX;
};

} // namespace

TEST_CASE_FIXTURE(Counting,
                  "a library that is copied over the loaded one takes effect, and NPCs keep their memory") {
    start_counting();
    CHECK(after_reload() == "1:4");
    rewrite(library, counter_library(2));
    run(1);
    CHECK(after_reload() == "2:6 ok");
    CHECK(state("Ann") == "Count");
    rewrite(library, counter_library(1));
    CHECK(after_reload() == "1:7 ok");
    CHECK(events(EBT_EVENT_STATE).size() == 1);
}

TEST_CASE_FIXTURE(Counting, "a new memory layout is migrated, or else its NPCs start afresh with a warning") {
    start_counting();
    rewrite(library, counter_library(3));
    CHECK(after_reload() == "3:4 ok");
    CHECK(log.empty());
    rewrite(library, counter_library(4));
    CHECK(after_reload() == "4:1 ok");
    CHECK(contains(log.at(0), "Counter has another memory layout"));
}

TEST_CASE_FIXTURE(Counting, "a half-written or deleted library leaves the old one running, and is told once") {
    start_counting();
    rewrite(library, counter_library(2).substr(0, counter_library(2).size() / 2));
    CHECK(after_reload() == "1:4 it is truncated or damaged");
    CHECK(after_reload() == "1:5");
    std::filesystem::remove(folder.path() / library);
    CHECK(after_reload() == "1:6 it is gone");
    CHECK(after_reload() == "1:7");
    rewrite(library, counter_library(2));
    CHECK(after_reload() == "2:8 ok");
}

TEST_CASE_FIXTURE(Counting, "a reload is whole or not at all") {
    start_counting();
    const std::string adept = read_file(folder.path() / "characters/Adept.xml");
    rewrite(library, counter_library(2));
    rewrite("characters/Adept.xml", "<NPC>");
    CHECK(after_reload().starts_with("1:4 " + (folder.path() / "characters/Adept.xml:1: ").string()));
    rewrite("characters/Adept.xml", adept);
    CHECK(after_reload() == "2:5 ok ok");
}

TEST_CASE_FIXTURE(Counting, "an edited character takes effect, and keeps the variables that have changed") {
    start_counting();
    world.set_variable(world.find("Ann"), "mana", 50);
    rewrite("characters/Adept.xml",
            R"(<NPC><Attributes hp="2400" level="9" mana="900" manaRegain="0"/></NPC>)");
    CHECK_FALSE(world.reload(60)); // it has not settled
    CHECK(after_reload() == "1:4 ok");
    CHECK(variable("Ann", "level") == 9);
    CHECK(variable("Ann", "mana") == 50);
}

TEST_CASE_FIXTURE(Counting, "a library that is added can be used at once") {
    load(npc_xml("Ann", {1, 1}, "Adept"));
    rewrite(library, counter_library(1));
    CHECK(world.reload());
    const ebt_behaviour_options counter{.size = sizeof(counter), .name = "Counter"};
    world.set_behaviour(world.find("Ann"), &counter);
    CHECK(after_reload() == "1:1 ok");
}

TEST_CASE_FIXTURE(Counting,
                  "reloading what has not changed, in the middle of a fight, does not change the hash") {
    load_fray(*this, 3);
    World straight;
    straight.load(scenario_of(*this));
    const std::string spells = read_file(folder.path() / "actions/Spells.xml");
    for (int leg = 0; leg < 5; ++leg) {
        play(world, 70);
        play(straight, 70);
        rewrite("actions/Spells.xml", spells);
        REQUIRE(world.reload());
    }
    CHECK(world.hash() == straight.hash());
}

#ifdef __linux__
TEST_CASE_FIXTURE(Counting, "reload after reload leaves no library mapped, no file open and none on the disk") {
    const auto count_in = [](const std::filesystem::path& path) {
        return std::distance(std::filesystem::directory_iterator(path), {});
    };
    const auto mappings = [] {
        const std::string maps = read_file("/proc/self/maps");
        size_t count = 0;
        for (size_t at = maps.find("counter.so"); at != std::string::npos;
             at = maps.find("counter.so", at + 1)) {
            ++count;
        }
        return count;
    };
    start_counting();
    const auto before = std::pair(count_in("/proc/self/fd"), mappings());
    REQUIRE(before.second > 0);
    for (int turn = 0; turn < 100; ++turn) {
        rewrite(library, counter_library(1));
        REQUIRE(world.reload());
        run(1);
    }
    CHECK((std::pair(count_in("/proc/self/fd"), mappings()) == before));
    CHECK(count_in(folder.path() / "plugins") == 1);
}
#endif
