// Every call is made to run out of memory, at allocations that a seed picks.
#include "heap.hpp"
#include "mixed_crowd.hpp"

#include <array>
#include <cstdlib>
#include <functional>
#include <random>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr uint32_t few = 60;

// The jobs run last first, behind a frame that no exception may cross.
void lend_own_thread(void* /*data*/, uint32_t count, void (*job)(void*, uint32_t), void* job_data) noexcept {
    while (count > 0) {
        job(job_data, --count);
    }
}

ebt_world_options lending() {
    auto options = defaults<ebt_world_options>();
    options.parallel_for = lend_own_thread;
    return options;
}

// EBERTAN_STARVINGS asks for a longer search.
uint64_t starving_count() {
    const char* given = std::getenv("EBERTAN_STARVINGS");
    return given == nullptr ? 30 : std::stoull(given);
}

using Prepare = std::function<void(World&)>;
using Call = std::function<ebt_status(ebt_world*)>;

struct Outcome {
    ebt_status status;
    uint64_t allocations;
};

Outcome refusing(uint64_t first, uint64_t count, const Call& call, World& world) {
    const uint64_t before = heap.allocations;
    heap.first_refused = before + first;
    heap.end_of_refused = before + first + count;
    const ebt_status status = call(world.get());
    heap.end_of_refused = 0;
    return {status, heap.allocations - before};
}

// Whatever is asked of the world, it answers or declines.
void question(World& world) {
    std::array<ebt_npc_info, 2 * size_t{few}> npcs{};
    uint32_t count = 0;
    uint64_t hash = 0;
    for (const ebt_status status :
         {ebt_world_npcs(world.get(), npcs.data(), sizeof(ebt_npc_info), npcs.size(), &count),
          ebt_world_hash(world.get(), &hash), ebt_world_tick(world.get())}) {
        CHECK((status == EBT_OK || status == EBT_WRONG_PHASE));
    }
}

uint64_t hash_after_ticks(World& world) {
    run(world, 2);
    return world.hash();
}

// One allocation fails, or all from one on. The call either says so, or does without and gives the usual
// result. The world is then loaded again, or destroyed as it is.
void starve(const Prepare& prepare, const Call& call) {
    const auto prepared = [&] {
        World world = mixed_crowd_of(few, lending());
        prepare(world);
        return world;
    };
    World fed = prepared();
    const Outcome usual = refusing(0, 0, call, fed);
    INFO("the last error: ", std::string(ebt_error_message()));
    REQUIRE(usual.status == EBT_OK);
    REQUIRE(usual.allocations > 0);
    const uint64_t usual_hash = hash_after_ticks(fed);
    fed.load(mixed_crowd, sized(few));
    const uint64_t fresh_hash = hash_after_ticks(fed);

    std::mt19937_64 random(usual.allocations);
    const uint64_t count = std::min(starving_count(), usual.allocations);
    uint64_t failures = 0;
    for (uint64_t turn = 0; turn < count; ++turn) {
        const uint64_t first = turn * usual.allocations / count + random() % (usual.allocations / count);
        const uint64_t refused = random() % 2 == 0 ? 1 : UINT32_MAX;
        CAPTURE(first);
        CAPTURE(refused);
        const int64_t live_before = heap.live_bytes;
        {
            World world = prepared();
            const Outcome outcome = refusing(first, refused, call, world);
            if (outcome.status == EBT_OK) {
                CHECK(hash_after_ticks(world) == usual_hash);
            } else {
                CHECK(outcome.status == EBT_OUT_OF_MEMORY);
                ++failures;
                question(world);
            }
            if (turn % 4 == 0) {
                world.load(mixed_crowd, sized(few));
                CHECK(hash_after_ticks(world) == fresh_hash);
            }
        }
        const int64_t leaked = heap.live_bytes - live_before;
        CHECK(leaked == 0);
    }
    CHECK(failures > count / 2);
}

void do_nothing(World& /*world*/) {}

void play_a_while(World& world) {
    run(world, 20);
}

} // namespace

TEST_CASE("making a world survives a lack of memory") {
    starve(do_nothing, [](ebt_world* /*another*/) {
        ebt_world* made = nullptr;
        const ebt_status status = ebt_world_create(nullptr, &made);
        ebt_world_destroy(made);
        return status;
    });
}

TEST_CASE("loading survives a lack of memory") {
    const ebt_load_options options = sized(few + 10);
    starve(do_nothing, [&](ebt_world* world) { return ebt_world_load(world, mixed_crowd, &options); });
}

TEST_CASE("loading the default scenario, with its maps, story and dialogue, survives a lack of memory") {
    starve(do_nothing, [](ebt_world* world) { return ebt_world_load(world, "ebertan", nullptr); });
}

TEST_CASE("ticking survives a lack of memory") {
    starve(do_nothing, [](ebt_world* world) {
        ebt_status status = EBT_OK;
        for (int tick = 0; tick < 40 && status == EBT_OK; ++tick) {
            status = ebt_world_tick(world);
        }
        return status;
    });
}

TEST_CASE("adding an NPC survives a lack of memory") {
    auto behaviour = defaults<ebt_behaviour_options>();
    behaviour.name = "monster.lua";
    auto options = defaults<ebt_npc_options>();
    options.cell = {20, 20};
    options.character = "Wolf";
    options.actions = "Fangs";
    options.behaviour = &behaviour;
    starve(do_nothing, [&](ebt_world* world) { return ebt_npc_add(world, &options, nullptr); });
}

TEST_CASE("saving survives a lack of memory") {
    starve(play_a_while, [](ebt_world* world) {
        const void* bytes = nullptr;
        size_t count = 0;
        return ebt_world_save(world, &bytes, &count);
    });
}

TEST_CASE("loading a save survives a lack of memory") {
    World saved = mixed_crowd_of(few);
    play_a_while(saved);
    const std::string save = saved.save();
    const ebt_load_options options = going_on_from(save);
    starve(do_nothing, [&](ebt_world* world) { return ebt_world_load(world, mixed_crowd, &options); });
}
