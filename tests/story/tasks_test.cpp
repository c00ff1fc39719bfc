#include "story/short_route.hpp"
#include "support/puppet.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Errand : PuppetStage {
    Errand() {
        on["*"] = [](Npc npc) { npc.follow_task(Pace::Run); };
    }

    ebt_task task_to(Cell cell) {
        place = {sizeof(place), cell};
        return {sizeof(ebt_task), 1, &place, sizeof(place)};
    }

    [[nodiscard]] std::string progress() const {
        std::string all;
        for (const Happening& event : events(EBT_EVENT_TASK, "Ann")) {
            all += event.text == "reached" ? "" : event.text + " " + std::to_string(event.cell.x) + ", ";
        }
        return all;
    }

    ebt_task_place place{};
};

float route_length(Cell from, const std::vector<ebt_task_place>& places, const std::vector<uint32_t>& order) {
    float length = 0;
    for (const uint32_t stop : order) {
        length += ebertan::distance(std::exchange(from, places[stop].cell), places[stop].cell);
    }
    return length;
}

} // namespace

namespace {

std::vector<uint32_t> short_route(Cell start, std::span<const ebt_task_place> places) {
    std::vector<uint32_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    for (core::RouteOrdering ordering; !ordering.is_done();) {
        ordering.advance(start, places, order, 0);
    }
    return order;
}

} // namespace

TEST_CASE("an unordered task's route is within a few percent of the shortest") {
    std::mt19937 random(5); // NOLINT(cert-msc32-c,cert-msc51-cpp): seeded, to be repeatable
    float found = 0;
    float best = 0;
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<ebt_task_place> places(6);
        for (ebt_task_place& place : places) {
            place.cell.x = static_cast<int32_t>(random() % 100);
            place.cell.z = static_cast<int32_t>(random() % 100);
        }
        std::vector<uint32_t> order = short_route({50, 50}, places);
        found += route_length({50, 50}, places, order);
        std::sort(order.begin(), order.end());
        REQUIRE(order == std::vector<uint32_t>{0, 1, 2, 3, 4, 5});
        float shortest = route_length({50, 50}, places, order);
        while (std::next_permutation(order.begin(), order.end())) {
            shortest = std::min(shortest, route_length({50, 50}, places, order));
        }
        best += shortest;
    }
    CHECK(found <= best * 1.02F);
}

TEST_CASE_FIXTURE(Errand, "a sub-goal goes in front of the task, which goes on afterwards") {
    on["Ann"] = [&](Npc npc) {
        if (npc.tick() == 5) {
            npc.push_task(task_to({2, 9}));
        }
        npc.follow_task(Pace::Run);
    };
    load(puppet_xml("Ann", {5, 5}, "Adept", R"(<Task><Place x="20" z="5"/></Task>)"));
    run(300);
    CHECK(progress() == "started 20, started 2, done 2, done 20, ");
}

TEST_CASE_FIXTURE(Errand, "a game gives, replaces and cancels tasks, and hears of it with the next tick") {
    load(puppet_xml("Ann", {5, 5}));
    const ebt_npc ann = world.find("Ann");
    world.give_task(ann, task_to({40, 5}));
    world.give_task(ann, task_to({41, 5}));
    run(5);
    world.give_task(ann, task_to({8, 5}), EBT_GIVE_INSTEAD);
    CHECK(world.events().size() == 0);
    run(60);
    world.give_task(ann, task_to({50, 5}));
    run(1);
    world.cancel_tasks(ann);
    run(1);
    CHECK(progress() == "started 40, cancelled 40, started 8, done 8, started 50, cancelled 50, ");
    CHECK(events(EBT_EVENT_TASK).at(1).tick == 6);
    CHECK_THROWS_WITH(world.give_task(ann, task_to({64, 5})),
                      "ebt_npc_give_task: the place 64,5 is off the map, which is 64 by 64");
}

TEST_CASE_FIXTURE(Errand, "a task with a target leads to that character, and is done when it is dead") {
    std::string kind;
    on["Ann"] = [&](Npc npc) {
        npc.follow_task(Pace::Run);
        kind = npc.has_task() ? npc.task()->kind : "";
    };
    load(puppet_xml("Ann", {5, 5}, "Adept", R"(<Task kind="attack" target="Bob"/>)") +
         puppet_xml("Bob", {15, 5}, "Novice", R"(<Task><Place x="15" z="15"/></Task>)"));
    run(200);
    CHECK(ebertan::distance(npc("Ann").cell, {15, 15}) < 2);
    CHECK(kind == "attack");
    world.set_variable(world.find("Bob"), "hp", 0);
    run(2);
    CHECK(progress() == "started 15, done 15, ");
}

TEST_CASE_FIXTURE(Errand, "an NPC faces the heading of the place at which it waits") {
    load(puppet_xml("Ann", {5, 5}, "Adept", R"(<Task><Place x="8" z="5" wait="2" heading="-90"/></Task>)"));
    run(12);
    CHECK(npc("Ann").heading == 90);
    run(30);
    CHECK(npc("Ann").heading == 270);
}

TEST_CASE_FIXTURE(Errand, "a behaviour that pushes a sub-goal at every think is stopped") {
    on["Ann"] = [&](Npc npc) { npc.push_task(task_to({9, 9})); };
    load(puppet_xml("Ann", {5, 5}));
    run(300);
    REQUIRE(npc("Ann").fault != nullptr);
    CHECK(contains(npc("Ann").fault, "Ann already has 256 tasks"));
}
