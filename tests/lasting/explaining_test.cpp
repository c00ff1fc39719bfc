// A behaviour that finds its place in its memory: how it explains itself, and outlives its states.
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <array>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// It counts its thinks, and goes to its second state and to a far cell in the first of them.
struct Teller {
    static ebt_status think(void* /*instance*/, const ebt_batch* batch) {
        uint32_t& thinks = *EBT_AT(uint32_t, batch->memory, batch->memory_stride, batch->senses->slot);
        if (++thinks == 1) {
            batch->intents->state = 1;
            batch->intents->move = EBT_MOVE_TO;
            batch->intents->goal = {40, 5};
        }
        return EBT_OK;
    }

    static ebt_status explain(void* instance, ebt_explanation* told) {
        const Teller& self = *static_cast<const Teller*>(instance);
        const std::string thinks = std::to_string(*static_cast<const uint32_t*>(told->memory));
        const ebt_active outer{sizeof(outer), 0, self.states.at(told->state), "state", "teller.xml", 4};
        const ebt_active inner{sizeof(inner), 5, thinks.c_str()};
        const ebt_cause cause{sizeof(cause), 7, "hp < 5", nullptr, 9};
        told->active(told, &outer);
        told->active(told, nullptr);
        told->active(told, &inner);
        told->cause(told, &cause);
        told->saw(told, "hp", "3");
        told->variable(told, "thinks", thinks.c_str());
        return self.status;
    }

    std::array<const char*, 2> states{"First", "Second"};
    ebt_status status = EBT_OK;
    ebt_field field{.size = sizeof(ebt_field), .type = EBT_FIELD_UNSIGNED, .name = "raw", .item_size = 4};
    ebt_behaviour behaviour{.size = sizeof(ebt_behaviour),
                            .state_count = 2,
                            .name = "Teller",
                            .states = states.data(),
                            .memory_size = sizeof(uint32_t),
                            .data = this,
                            .think = think,
                            .fields = &field,
                            .field_count = 1,
                            .field_stride = sizeof(ebt_field),
                            .explain = explain};
    const ebt_behaviour* listed = &behaviour;
    ebt_library library{
        .size = sizeof(ebt_library), .id = "tellers", .behaviours = &listed, .behaviour_count = 1};
};

struct TellerStage : Teller, Stage {
    void open() {
        world.register_library(&library);
        load(npc_xml("Ada", {5, 5}, "Adept", "<FSM>Teller</FSM>") + npc_xml("Bo", {9, 9}, "Adept"));
        run(3);
    }

    [[nodiscard]] std::string shown() {
        const ebt_npc_details details = world.inspect(world.find("Ada"));
        REQUIRE(details.field_count == 1);
        return std::string(details.fields->name) + '=' + details.fields->text;
    }
};

} // namespace

TEST_CASE_FIXTURE(TellerStage, "a game gets what a behaviour tells of an NPC, and nothing changes") {
    open();
    const std::string before = world.save();
    const ebt_activity activity = world.activity(world.find("Ada"));
    CHECK(shown() == "thinks=3");

    REQUIRE(activity.active_count == 2);
    CHECK(std::string(activity.active->name) == "Second");
    CHECK(std::string(activity.active->file) == "teller.xml");
    CHECK(activity.active->line == 4);
    const ebt_active& inner = *EBT_AT(const ebt_active, activity.active, activity.active_stride, 1);
    CHECK(std::string(inner.name) == "3");
    CHECK(std::string(inner.kind) == "");
    CHECK(inner.depth == 1);
    REQUIRE(activity.cause != nullptr);
    CHECK(activity.cause->tick == 7);
    CHECK(std::string(activity.cause->text) == "hp < 5");
    CHECK(activity.cause->file == nullptr);
    REQUIRE(activity.seen_count == 1);
    CHECK(std::string(activity.seen->text) == "3");
    CHECK(world.save() == before);
}

TEST_CASE_FIXTURE(TellerStage, "a behaviour that does not explain itself has its one state") {
    behaviour.explain = nullptr;
    open();
    const ebt_activity activity = world.activity(world.find("Ada"));
    REQUIRE(activity.active_count == 1);
    CHECK(std::string(activity.active->name) == "Second");
    CHECK(std::string(activity.active->kind) == "state");
    CHECK(activity.cause == nullptr);
    CHECK(shown() == "raw=3");
}

TEST_CASE_FIXTURE(TellerStage, "one that no behaviour runs has no activity") {
    open();
    CHECK(world.activity(world.find("Bo")).active_count == 0);
    world.hurt(world.find("Ada"), 0, 1e5F);
    run(1);
    CHECK(world.activity(world.find("Ada")).active_count == 0);
    auto activity = defaults<ebt_activity>();
    CHECK(ebt_npc_activity(world.get(), 0, &activity) == EBT_BAD_ARGUMENT);
    CHECK(ebt_npc_activity(world.get(), world.find("Bo"), nullptr) == EBT_BAD_ARGUMENT);
}

TEST_CASE_FIXTURE(TellerStage, "an explanation that fails is an error, and the fields are shown after all") {
    status = EBT_FAILED;
    open();
    auto activity = defaults<ebt_activity>();
    CHECK(ebt_npc_activity(world.get(), world.find("Ada"), &activity) == EBT_FAILED);
    CHECK(shown() == "raw=3");
}

TEST_CASE_FIXTURE(TellerStage,
                  "an NPC whose state is gone keeps its memory and intent, if its behaviour says so") {
    open();
    const std::string save = world.save();
    for (const bool outlives : {false, true}) {
        TellerStage later;
        later.states[1] = "Renamed";
        later.behaviour.flags = outlives ? uint32_t{EBT_BEHAVIOUR_OUTLIVES_STATES} : 0;
        later.world.register_library(&later.library);
        later.world.load((folder.path() / "scenario.xml").string(),
                         {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
        CHECK(later.shown() == (outlives ? "thinks=3" : "thinks=0"));
        CHECK(later.state("Ada") == "First");
        CHECK(later.world.inspect(later.world.find("Ada")).intent->goal.x == (outlives ? 40 : 0));
        REQUIRE(later.log.size() == 1);
        CHECK(contains(later.log.front(), R"(Teller no longer has the state "Second")"));
        CHECK(contains(later.log.front(), "afresh") != outlives);
    }
}
