// The saves and recordings of each format open whole.
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <fstream>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr auto scenario = STORED "/world/scenario.xml";
constexpr uint32_t last_tick = 120;

struct Stored : Stage {
    // The test runs once for each.
    void choose_format() {
        for (const std::string format : {"format1", "format2"}) {
            SUBCASE(format.c_str()) {
                is_of_this_simulation = format == "format2";
                save = read_file(STORED "/" + format + "/world.save");
                recording = STORED "/" + format + "/world.recording";
                std::ifstream(STORED "/" + format + "/hashes.txt") >> std::hex >> saved_hash >> last_hash;
            }
        }
    }

    void open(const std::string& bytes) {
        world.load(scenario,
                   {.size = sizeof(ebt_load_options), .save = bytes.data(), .save_size = bytes.size()});
    }

    [[nodiscard]] float obstacle(size_t x, size_t z) const {
        return world.ground().obstacles[z * world.info().width + x];
    }

    void check_orders() {
        CHECK(obstacle(3, 20) == 3);
        CHECK(obstacle(4, 20) == 0);
        CHECK(obstacle(10, 2) == 5);
        CHECK(obstacle(10, 3) == 0);
        const ebt_path_query query{.size = sizeof(query), .from = {0, 0}, .to = {5, 0}, .mover = "Walker"};
        CHECK(world.find_path(query).cost == doctest::Approx(10));
        std::string names;
        for (const ebt_npc_info& npc : world.npcs()) {
            names += std::string(npc.name) + ' ';
        }
        CHECK(names == "Machine1 Machine3 Raider1 Raider2 Raider3 Early Late ");
    }

    void check_the_end() {
        run(last_tick - world.info().tick);
        CHECK((world.hash() == last_hash) == is_of_this_simulation);
        CHECK_FALSE(events(EBT_EVENT_HIT).empty());
        REQUIRE_FALSE(events(EBT_EVENT_SAY, "Late").empty());
        const Happening cry = events(EBT_EVENT_SAY, "Late").back(); // it was added after tick 30
        CHECK(cry.text == "I have thought " + std::to_string(cry.tick - 30) + " times");
        CHECK(log.empty());
    }

    void check_replay() {
        CHECK(world.info().tick_limit == last_tick);
        if (is_of_this_simulation) {
            check_the_end();
            check_orders();
        } else {
            CHECK_THROWS_WITH(run(last_tick),
                              doctest::Contains(" differs from the recording: other things happened. Not "
                                                "as recorded: the simulation (version 2, then 1)"));
        }
    }

    bool is_of_this_simulation = false;
    std::string save;
    std::string recording;
    uint64_t saved_hash = 0;
    uint64_t last_hash = 0;
};

} // namespace

TEST_CASE_FIXTURE(Stored, "a stored save opens as it was, and goes on") {
    choose_format();
    open(save);
    CHECK(world.hash() == saved_hash);
    check_orders();
    check_the_end();
}

TEST_CASE_FIXTURE(Stored, "a stored save loses nothing by being saved again") {
    choose_format();
    open(save);
    const std::string again = world.save();
    open(again);
    CHECK(world.hash() == saved_hash);
    CHECK((world.save() == again));
    check_orders();
    check_the_end();
}

TEST_CASE_FIXTURE(Stored,
                  "a stored recording plays to its end, or names the tick where the simulation differs") {
    choose_format();
    world.load({.size = sizeof(ebt_load_options), .recording_file = recording.c_str()});
    check_replay();
}

TEST_CASE_FIXTURE(Stored, "a stored recording plays on from the stored save") {
    choose_format();
    world.load({.size = sizeof(ebt_load_options),
                .save = save.data(),
                .save_size = save.size(),
                .recording_file = recording.c_str()});
    CHECK(world.hash() == saved_hash);
    check_replay();
}
