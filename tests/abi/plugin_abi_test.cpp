// A plugin that was built against an older or a newer plugin.h than its host.
#include "abi/aged.hpp"
#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

ebt_status say_word(void* /*instance*/, const ebt_batch* batch) {
    batch->host->say(batch->host, batch->senses, batch->senses->parameters[1].as.name);
    return EBT_OK;
}

// The hash of a fight between BasicFSMs, amid patrollers that call named functions.
uint64_t hash_of_melee(Stage& stage) {
    const auto spawn = [](const std::string& name, const std::string& behaviour, const std::string& more) {
        return R"(<Spawn count="12"><Area x="0" z="0" width="20" depth="20"/><Name>)" + name + "</Name><FSM>" +
               behaviour + "</FSM>" + more + "</Spawn>";
    };
    stage.load(spawn("A", "BasicFSM", "<Character>Adept</Character><Actions>Spells</Actions>") +
               spawn("N", "BasicFSM", "<Character>Novice</Character><Actions>Spells</Actions>") +
               spawn("P", "CallingPatrolFSM", "<Character>Patroller</Character><Actions>Patrol</Actions>"));
    stage.run(300);
    CHECK(stage.events(EBT_EVENT_FAULT).empty());
    CHECK(stage.events(EBT_EVENT_HIT).size() > 10);
    return stage.world.hash();
}

struct Shadow {
    static constexpr auto name = "Shadow";
    static constexpr std::array states{"Follow"};
    enum class State { Follow };

    static State think(Npc npc, State state) {
        npc.intent().target = npc.nearest_enemy();
        return state;
    }
};

} // namespace

TEST_CASE("a plugin's shorter or longer descriptors offer the same behaviour") {
    for (const Age age : {Age::Same, Age::Older, Age::Newer}) {
        const auto parameter = [age](const char* name, const char* fallback) {
            return aged(age, ebt_parameter{.type = EBT_TYPE_NAME, .name = name, .fallback = fallback},
                        offsetof(ebt_parameter, help));
        };
        const std::array parameters{parameter("first", "no"), parameter("second", "yes")};
        const char* state = "Talk";
        const auto behaviour = aged(age,
                                    ebt_behaviour{.state_count = 1,
                                                  .name = "Talker",
                                                  .states = &state,
                                                  .parameters = &parameters[0].value,
                                                  .parameter_count = 2,
                                                  .parameter_stride = sizeof(parameters[0]),
                                                  .think = say_word},
                                    offsetof(ebt_behaviour, bytes_held));
        const ebt_behaviour* behaviours = &behaviour.value;
        const auto library =
            aged(age, ebt_library{.id = "aged", .behaviours = &behaviours, .behaviour_count = 1},
                 offsetof(ebt_library, loader_count));
        Stage stage;
        stage.world.register_library(&library.value);
        stage.load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Talker</FSM>"));
        stage.run(1);
        CHECK(stage.events(EBT_EVENT_SAY).at(0).text == "yes");
        CHECK(stage.world.costs().at(0).thinks == 1);
    }
}

TEST_CASE_FIXTURE(PuppetStage, "the host's answers fit a plugin's struct of any size") {
    bool has_asked = false;
    on["Ann"] = [&](Npc npc) {
        const ebt_host* host = npc.host();
        const auto asking = [&](auto service, auto about) {
            return [=](auto* answer) { return service(host, &npc.senses(), about, answer) == 1; };
        };
        CHECK(fills_any_size<ebt_sighting>(asking(host->inspect, npc.self())));
        CHECK(fills_any_size<ebt_fighter>(asking(host->fighter, npc.self())));
        CHECK(fills_any_size<ebt_ground>(asking(host->ground, npc.senses().cell)));
        CHECK(fills_any_size<ebt_sighting>([&](ebt_sighting* seen) {
            return host->seen(host, &npc.senses(), EBT_RELATION_ANY, seen, seen->size, 1, nullptr) == 1;
        }));
        has_asked = true;
    };
    load(puppet_xml("Ann", {1, 1}) + npc_xml("Bob", {3, 1}, "Adept"));
    run(1);
    CHECK(has_asked);
}

TEST_CASE("a plugin's shorter or longer message arrives as it was meant") {
    for (const Age age : {Age::Same, Age::Older, Age::Newer}) {
        PuppetStage stage;
        std::string heard;
        stage.on["Ann"] = [age](Npc npc) {
            const auto message =
                aged(age, ebt_message{.audience = EBT_TO_ALL, .kind = "help"}, offsetof(ebt_message, text));
            CHECK(npc.host()->send(npc.host(), &npc.senses(), &message.value) == nullptr);
        };
        stage.on["Bob"] = [&](Npc npc) {
            if (const ebt_message* message = npc.host()->message(npc.host(), &npc.senses(), 0)) {
                CHECK(message->size == sizeof(ebt_message));
                heard = std::string(message->kind) + message->text;
            }
        };
        stage.load(puppet_xml("Ann", {1, 1}) + puppet_xml("Bob", {3, 1}));
        stage.run(2);
        CHECK(heard == "help");
    }
}

TEST_CASE("the shipped plugins, built against a header whose every struct has grown, play the same game") {
    const char* folder = NEWER_PLUGINS;
    Stage newer({.size = sizeof(ebt_world_options), .plugin_folder_count = 1, .plugin_folders = &folder});
    Stage today;
    CHECK(hash_of_melee(newer) == hash_of_melee(today));
    for (size_t index = 0; index < 3; ++index) {
        CHECK(std::string(newer.world.libraries().at(index).version) == "newer");
    }
}

TEST_CASE("a behaviour of today steps through a newer host's longer records") {
    const std::array senses{aged(Age::Newer, ebt_senses{.nearest_enemy = 11}, 0),
                            aged(Age::Newer, ebt_senses{.nearest_enemy = 22}, 0)};
    std::array intents{aged(Age::Newer, ebt_intent{}, 0), aged(Age::Newer, ebt_intent{}, 0)};
    const auto host = aged(Age::Newer, ebt_host{}, 0);
    const auto batch = aged(Age::Newer,
                            ebt_batch{.count = 2,
                                      .host = &host.value,
                                      .senses = &senses[0].value,
                                      .intents = &intents[0].value,
                                      .senses_stride = sizeof(senses[0]),
                                      .intent_stride = sizeof(intents[0])},
                            0);
    const ebt_behaviour& shadow = **library_of<Shadow>("shadow", "1").behaviours;
    void* instance = nullptr;
    REQUIRE(shadow.create(shadow.data, &host.value, &instance) == EBT_OK);
    CHECK(shadow.think(instance, &batch.value) == EBT_OK);
    shadow.destroy(instance);
    CHECK(intents[0].value.target == 11);
    CHECK(intents[1].value.target == 22);
    CHECK(intents[0].is_poison_from(sizeof(ebt_intent)));
}
