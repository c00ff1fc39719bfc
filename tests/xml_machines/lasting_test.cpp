#include "crowd/pool.hpp"
#include "xml_machines/machine_stage.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct EditedMachine : MachineStage {
    EditedMachine() : MachineStage({.size = sizeof(ebt_world_options), .reloadable = 1}) {
        play(talking_state("A", transition("B")) + talking_state("B"), 1);
    }

    // Reloads, and runs a tick. Returns why the reload failed, or nothing.
    std::string edit(const std::string& states) {
        const auto before = std::filesystem::last_write_time(folder.path() / "machines" / "Test.xml");
        std::filesystem::last_write_time(write(states), before + std::chrono::seconds(1));
        world.reload();
        run(1);
        return events(EBT_EVENT_RELOAD).at(0).text;
    }
};

} // namespace

TEST_CASE_FIXTURE(EditedMachine, "a reload keeps an NPC in the state of the same name, without entering it") {
    CHECK(edit(talking_state("New", transition("A")) + talking_state("A", transition("B")) +
               talking_state("B", transition("New", "time_in_state > 0.04")))
              .empty());
    run(1);
    CHECK(speech() == "+A -A +B B -B +New");
}

TEST_CASE_FIXTURE(EditedMachine, "an NPC whose state is gone starts afresh") {
    CHECK(edit(talking_state("A", transition("C")) + talking_state("C")).empty());
    CHECK(speech() == "+A -A +B +A -A +C");
    CHECK(contains(warnings(), R"(no longer has the state "B")"));
}

TEST_CASE_FIXTURE(EditedMachine, "an edit with an error leaves the old machine running") {
    CHECK(contains(edit(talking_state("A", transition("C"))), R"(Test.xml:2: unknown state "C")"));
    CHECK(speech() == "+A -A +B B");
}

TEST_CASE_FIXTURE(MachineStage, "a save keeps the time in a state, and the thinks until the next check") {
    write(talking_state("A", transition("B", "time_in_state > 0.3")) + talking_state("B", transition("A")));
    load(ada(R"(<FSM>Test</FSM><Parameters checkEvery="4"/>)"));
    for (int stop = 0; stop < 8; ++stop) {
        const std::string bytes = world.save();
        Stage resumed;
        resumed.world.load((folder.path() / "scenario.xml").string(),
                           {.size = sizeof(ebt_load_options), .save = bytes.data(), .save_size = bytes.size()});
        resumed.run(19);
        run(19);
        CHECK_FALSE(resumed.events(EBT_EVENT_STATE).empty());
        CHECK(resumed.world.hash() == world.hash());
    }
}

TEST_CASE("a crowd of machines acts alike on any number of threads") {
    const auto hash_with = [](const ebt_world_options& options) {
        Stage stage(options);
        stage.draw_map(std::vector<std::string>(160, std::string(160, '.')));
        stage.load(R"(<Map heights="map.pgm"/>)" + patrollers("<FSM>Patrol</FSM>", 1200));
        stage.run(40);
        return stage.world.hash();
    };
    Pool pool(3);
    CHECK(hash_with(pool.options()) == hash_with(defaults<ebt_world_options>()));
}
