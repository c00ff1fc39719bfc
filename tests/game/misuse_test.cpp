#include "game/field.hpp"

#include <limits>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr float nan_value = std::numeric_limits<float>::quiet_NaN();

// Room for any answer, and sound arguments for any call.
struct Arguments {
    uint32_t count = 0;
    size_t bytes = 0;
    uint64_t hash = 0;
    float value = 0;
    ebt_npc found = 0;
    ebt_cell cell{};
    ebt_point point{5, 0, 5};
    const void* saved = nullptr;
    const ebt_event* events = nullptr;
    const ebt_pose* poses = nullptr;
    ebt_task_place place{sizeof(place)};
    ebt_task task{sizeof(task), 1, &place, sizeof(place)};
    ebt_message message{sizeof(message), EBT_TO_ALL};
    ebt_stimulus stimulus{sizeof(stimulus)};
    ebt_map_edit edit{sizeof(edit)};
    ebt_path_query query{sizeof(query)};
    ebt_npc_options newcomer{sizeof(newcomer)};
    ebt_world_info world_info{sizeof(world_info)};
    ebt_npc_info npc_info{sizeof(npc_info)};
    ebt_object_info object{sizeof(object)};
    ebt_behaviour_cost cost{sizeof(cost)};
    ebt_state_cost state_cost{sizeof(state_cost)};
    ebt_ground_info ground{sizeof(ground)};
    ebt_kind_info kind{sizeof(kind)};
    ebt_path path{sizeof(path)};

    std::vector<ebt_status> call_about_npc(ebt_world* world, ebt_npc npc) {
        return {ebt_npc_describe(world, npc, &npc_info),
                ebt_npc_variable(world, npc, "hp", &value),
                ebt_npc_sees(world, npc, npc, &count),
                ebt_npc_relation(world, npc, npc, &count),
                ebt_npc_can_step(world, npc, cell, cell, &count),
                ebt_npc_set_behaviour(world, npc, nullptr),
                ebt_npc_suspend(world, npc, 1),
                ebt_npc_move(world, npc, point, 0),
                ebt_npc_cast(world, npc, "Bolt", 0, &count),
                ebt_npc_give_task(world, npc, &task, EBT_GIVE_LAST),
                ebt_npc_cancel_tasks(world, npc),
                ebt_npc_set_variable(world, npc, "hp", 5),
                ebt_npc_remove(world, npc)};
    }

    std::vector<ebt_status> call_about_world(ebt_world* world) {
        return {ebt_world_tick(world),
                ebt_world_advance(world, 0.1, &count),
                ebt_world_events(world, &events, &count, &count),
                ebt_world_poses(world, &poses, &count, &count),
                ebt_world_describe(world, &world_info),
                ebt_world_hash(world, &hash),
                ebt_world_npcs(world, &npc_info, sizeof(npc_info), 1, &count),
                ebt_npc_find(world, "Ann", &found),
                ebt_world_behaviour_cost(world, 0, &cost),
                ebt_world_time_states(world, 1),
                ebt_world_state_cost(world, 0, 0, &state_cost),
                ebt_npc_add(world, &newcomer, &found),
                ebt_world_send(world, &message),
                ebt_world_stimulate(world, &stimulus),
                ebt_world_raise(world, "Ann", "use", 0),
                ebt_world_save(world, &saved, &bytes),
                ebt_world_record(world, nullptr),
                ebt_world_ground(world, &ground),
                ebt_world_kind(world, 0, &kind),
                ebt_world_cell_at(world, point, &cell),
                ebt_world_point_at(world, cell, &point),
                ebt_world_line_of_sight(world, point, point, &count),
                ebt_world_edit_map(world, &edit),
                ebt_world_set_terrain_cost(world, nullptr, "plain", 2),
                ebt_world_find_path(world, &query, &path),
                ebt_world_prepare_paths(world, nullptr, EBT_PATH_EXACT)};
    }
};

void check_all_are(ebt_status expected, const std::vector<ebt_status>& statuses) {
    for (size_t call = 0; call < statuses.size(); ++call) {
        CAPTURE(call);
        CHECK(statuses[call] == expected);
    }
}

} // namespace

TEST_CASE_FIXTURE(Field, "every call refuses a null world, an empty one, a busy one and a stale handle") {
    Arguments sound;
    const ebt_npc gone = add("Gone", {4, 4}, "Puppet");
    world.remove(gone);
    const ebt_npc ann = add("Ann", {4, 4}, "Puppet");
    const auto check_everything = [&](ebt_world* which, ebt_status expected) {
        check_all_are(expected, sound.call_about_world(which));
        check_all_are(expected, sound.call_about_npc(which, ann));
    };
    check_everything(nullptr, EBT_BAD_ARGUMENT);
    check_everything(World().get(), EBT_WRONG_PHASE);
    on["Ann"] = [&](Npc /*npc*/) { check_everything(world.get(), EBT_WRONG_PHASE); };
    run(1);
    on.clear();

    const std::string before = world.save();
    check_all_are(EBT_BAD_ARGUMENT, sound.call_about_npc(world.get(), gone));
    check_all_are(EBT_BAD_ARGUMENT, sound.call_about_npc(world.get(), 0));
    CHECK(world.save() == before);
    check_everything(world.get(), EBT_OK);
}

TEST_CASE_FIXTURE(Field, "a null, a NaN or a value out of range is an error that leaves the world as it was") {
    const ebt_npc ann = add("Ann", {4, 4}, "Puppet");
    ebt_world* const own = world.get();
    const std::string before = world.save();
    Arguments bad;
    bad.task.seconds = bad.message.radius = bad.stimulus.value = bad.newcomer.heading = bad.edit.height =
        nan_value;
    bad.edit.has_height = 1;
    const ebt_ground_source no_ground{sizeof(no_ground), 1, 0};
    const ebt_load_options on_no_ground{.size = sizeof(on_no_ground), .ground = &no_ground};
    check_all_are(EBT_BAD_ARGUMENT, {ebt_world_advance(own, nan_value, nullptr),
                                     ebt_world_advance(own, -1, nullptr),
                                     ebt_world_load(own, nullptr, nullptr),
                                     ebt_world_load(own, nullptr, &on_no_ground),
                                     ebt_world_supply(own, nullptr, "", 0),
                                     ebt_world_poses(own, nullptr, &bad.count, &bad.count),
                                     ebt_world_object(own, 0, &bad.object),
                                     ebt_world_save(own, nullptr, nullptr),
                                     ebt_world_save_file(own, nullptr),
                                     ebt_world_cell_at(own, {nan_value, 0, 0}, &bad.cell),
                                     ebt_world_cell_at(own, {64, 0, 0}, &bad.cell),
                                     ebt_world_point_at(own, {-1, 0}, &bad.point),
                                     ebt_world_line_of_sight(own, {1, nan_value, 1}, {1, 0, 1}, &bad.count),
                                     ebt_world_edit_map(own, &bad.edit),
                                     ebt_world_set_terrain_cost(own, nullptr, "plain", nan_value),
                                     ebt_world_send(own, &bad.message),
                                     ebt_world_send(own, nullptr),
                                     ebt_world_stimulate(own, &bad.stimulus),
                                     ebt_world_raise(own, "Ann", "lick", 0),
                                     ebt_missile_hit(own, 1, ann),
                                     ebt_npc_add(own, nullptr, nullptr),
                                     ebt_npc_add(own, &bad.newcomer, nullptr),
                                     ebt_npc_move(own, ann, {1, 0, 1}, nan_value),
                                     ebt_npc_move(own, ann, {1, 0, -1}, 0),
                                     ebt_npc_cast(own, ann, nullptr, 0, nullptr),
                                     ebt_npc_cast(own, ann, "Blot", 0, nullptr),
                                     ebt_npc_give_task(own, ann, &bad.task, EBT_GIVE_INSTEAD),
                                     ebt_npc_give_task(own, ann, nullptr, EBT_GIVE_LAST),
                                     ebt_npc_set_variable(own, ann, "hp", nan_value),
                                     ebt_npc_set_variable(own, ann, "ammo", 1)});
    CHECK_THROWS_WITH(add("Ann", {5, 5}, nullptr), R"(ebt_npc_add: there is already an NPC named "Ann")");
    CHECK_THROWS_WITH(add("Bob", {4, 4}, "Puppet"), "ebt_npc_add: the cell 4,4 is taken by Ann");
    CHECK_THROWS_WITH(add("Bob", {10, 20}, "Puppet"), "ebt_npc_add: it cannot stand at 10,20");
    for (int attempt = 0; attempt < 2; ++attempt) {
        CHECK_THROWS_WITH(add("Bob", {5, 5}, "GaurdFSM"),
                          R"(unknown behaviour "GaurdFSM"; did you mean "GuardFSM"?)");
        CHECK_THROWS_AS(world.add({.size = sizeof(ebt_npc_options), .character = "Nobody"}), Error);
    }
    CHECK(world.save() == before);
}
