// A game that was built against an older or a newer ebertan.h than the library that it runs with.
#include "abi/aged.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

template <class Struct, class... Arguments>
bool answers_any_size(auto function, Arguments... arguments) {
    return fills_any_size<Struct>([&](Struct* answer) { return function(arguments..., answer) == EBT_OK; });
}

void give_two_places(ebt_world* world, ebt_npc npc, Age age) {
    const std::array places{aged(age, ebt_task_place{.cell = {5, 1}}, offsetof(ebt_task_place, within)),
                            aged(age, ebt_task_place{.cell = {5, 6}}, offsetof(ebt_task_place, within))};
    const auto task =
        aged(age, ebt_task{.place_count = 2, .places = &places[0].value, .place_stride = sizeof(places[0])},
             offsetof(ebt_task, any_order));
    throw_if_failed(ebt_npc_give_task(world, npc, &task.value, EBT_GIVE_LAST));
}

// Loads a world, builds a wall in it and sends Ann on a walk, all with structs of one age. Gives its hash.
uint64_t play_as_a_game(Age age, const std::string& scenario) {
    const auto options = aged(age, ebt_world_options{}, offsetof(ebt_world_options, log));
    ebt_world* world = nullptr;
    throw_if_failed(ebt_world_create(&options.value, &world));
    const std::unique_ptr<ebt_world, void (*)(ebt_world*)> owner(world, ebt_world_destroy);

    const auto load =
        aged(age, ebt_load_options{.has_seed = 1, .seed = 77}, offsetof(ebt_load_options, npc_count));
    throw_if_failed(ebt_world_load(world, scenario.c_str(), &load.value));
    auto info = defaults<ebt_world_info>();
    throw_if_failed(ebt_world_describe(world, &info));
    CHECK(info.seed == 77);

    const auto wall = aged(age, ebt_map_edit{.corner = {3, 0}, .depth = 4, .has_obstacle = 1, .obstacle = 2},
                           offsetof(ebt_map_edit, obstacle) + sizeof(float));
    throw_if_failed(ebt_world_edit_map(world, &wall.value));
    const auto query = aged(age, ebt_path_query{.from = {1, 1}, .to = {5, 1}}, offsetof(ebt_path_query, mover));
    auto path = defaults<ebt_path>();
    throw_if_failed(ebt_world_find_path(world, &query.value, &path));
    CHECK(path.cell_count > 5);

    ebt_npc ann = 0;
    throw_if_failed(ebt_npc_find(world, "Ann", &ann));
    give_two_places(world, ann, age);
    for (int tick = 0; tick < 600; ++tick) {
        throw_if_failed(ebt_world_tick(world));
    }
    auto npc = defaults<ebt_npc_info>();
    throw_if_failed(ebt_npc_describe(world, ann, &npc));
    CHECK(npc.cell.z == 6);

    uint64_t hash = 0;
    throw_if_failed(ebt_world_hash(world, &hash));
    return hash;
}

} // namespace

TEST_CASE_FIXTURE(Stage, "a game's shorter or longer structs make the same world") {
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>BasicFSM</FSM>"));
    const std::string scenario = world.info().scenario;
    const uint64_t hash = play_as_a_game(Age::Same, scenario);
    CHECK(play_as_a_game(Age::Older, scenario) == hash);
    CHECK(play_as_a_game(Age::Newer, scenario) == hash);
}

TEST_CASE_FIXTURE(Stage, "an answer fits a game's struct of any size") {
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>BasicFSM</FSM>") + R"(<Object name="well" x="3" z="4"/>)");
    ebt_world* raw = world.get();
    const ebt_path_query query{.size = sizeof(query), .from = {1, 1}, .to = {9, 9}};
    const Map map((folder.path() / "flat.pgm").string());
    CHECK(answers_any_size<ebt_world_info>(ebt_world_describe, raw));
    CHECK(answers_any_size<ebt_npc_info>(ebt_npc_describe, raw, world.find("Ann")));
    CHECK(answers_any_size<ebt_npc_details>(ebt_npc_inspect, raw, world.find("Ann")));
    CHECK(answers_any_size<ebt_object_info>(ebt_world_object, raw, 0U));
    CHECK(answers_any_size<ebt_behaviour_cost>(ebt_world_behaviour_cost, raw, 0U));
    CHECK(answers_any_size<ebt_state_cost>(ebt_world_state_cost, raw, 0U, 0U));
    CHECK(answers_any_size<ebt_ground_info>(ebt_world_ground, raw));
    CHECK(answers_any_size<ebt_kind_info>(ebt_world_kind, raw, 0U));
    CHECK(answers_any_size<ebt_path>(ebt_world_find_path, raw, &query));
    CHECK(answers_any_size<ebt_library_info>(ebt_world_library, raw, 0U));
    CHECK(answers_any_size<ebt_offer_info>(ebt_world_offer, raw, 0U, 0U));
    CHECK(answers_any_size<ebt_map_info>(ebt_map_describe, map.get()));
}

TEST_CASE_FIXTURE(Stage, "a list of answers follows the game's stride") {
    load(npc_xml("Ann", {1, 1}, "Adept") + npc_xml("Bob", {7, 8}, "Adept"));
    for (const size_t stride : {offsetof(ebt_npc_info, alive), sizeof(Roomy<ebt_npc_info>)}) {
        std::array npcs{Roomy<ebt_npc_info>(0), Roomy<ebt_npc_info>(0)};
        uint32_t count = 0;
        throw_if_failed(ebt_world_npcs(world.get(), &npcs[0].value, static_cast<uint32_t>(stride), 2, &count));
        const auto* bob = EBT_AT(const ebt_npc_info, npcs.data(), stride, 1);
        CHECK(bob->size == std::min(stride, sizeof(ebt_npc_info)));
        CHECK(bob->cell.z == 8);
        CHECK(*EBT_AT(const unsigned char, bob, bob->size, 1) == poison);
    }
}
