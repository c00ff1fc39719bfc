// Claims through saves, snapshots, reloads and recordings.
#include "claims/workshop.hpp"

#include <random>

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::string busy_shop(Workshop& stage) {
    stage.folder.write("trees/Work.xml", R"(<root BTCPP_format="4"><BehaviorTree ID="Work"><RandomChoice>
        <OccupyFor tag="bench" seconds="0.3"/><OccupyFor tag="bed" seconds="0.1"/></RandomChoice></BehaviorTree></root>)");
    return R"(<Map width="12" depth="12"/><Spawn count="14"><Name>W</Name><Character>Adept</Character>
              <Tree every="2">Work</Tree><Respawn seconds="0.3"/></Spawn>)" +
           object_xml("O0", {2, 2}, "tags='bench' slots='3'") + object_xml("O1", {9, 3}, "tags='bench bed'") +
           object_xml("O2", {5, 9}, "") + object_xml("O3", {6, 9}, "tags='bed' slots='2'");
}

// Gives the orders that the seed and the tick decide, some of which are refused, and ticks.
void meddle(World& world, uint32_t seed) {
    std::mt19937 random((seed * 1000) + world.info().tick);
    const auto below = [&](uint32_t limit) { return static_cast<uint32_t>(random() % limit); };
    const std::string name = "O" + std::to_string(below(7));
    const Cell cell{static_cast<int32_t>(below(12)), static_cast<int32_t>(below(12))};
    const ebt_npc npc = world.npcs()[below(14)].npc;
    const ebt_object_options object{.size = sizeof(object),
                                    .slot_count = below(3),
                                    .name = name.c_str(),
                                    .tags = "bed bench",
                                    .cell = cell};
    switch (below(16)) {
    case 0:
    case 1:
        ebt_object_add(world.get(), &object);
        break;
    case 2:
        ebt_object_move(world.get(), name.c_str(), world.point_at(cell));
        break;
    case 3:
        ebt_object_remove(world.get(), name.c_str());
        break;
    case 4:
        world.hurt(npc, 0, 1e6);
        break;
    case 5:
        ebt_npc_claim(world.get(), npc, name.c_str());
        break;
    default:
        break;
    }
    world.tick();
}

void load_save(Workshop& stage, const std::string& save) {
    auto options = defaults<ebt_load_options>();
    options.save = save.data();
    options.save_size = save.size();
    stage.world.load((stage.folder.path() / "scenario.xml").string(), options);
}

} // namespace

TEST_CASE_FIXTURE(Workshop,
                  "saves and snapshots go on as the straight run does, while a game meddles with objects") {
    constexpr uint32_t ticks = 300;
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        CAPTURE(seed);
        load(busy_shop(*this), seed);
        std::vector<uint64_t> hashes;
        hashes.reserve(ticks);
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            meddle(world, seed);
            check_slots(world);
            hashes.push_back(world.hash());
        }
        const std::string last_save = world.save();

        load(busy_shop(*this), seed);
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            if (tick % 7 == 0) {
                load_save(*this, world.save());
            } else if (tick % 5 == 0) {
                const Snapshot snapshot = world.snapshot();
                for (uint32_t other = 1; other < 9; ++other) {
                    meddle(world, seed + other);
                }
                world.restore(snapshot);
            }
            meddle(world, seed);
            REQUIRE(world.hash() == hashes[tick]);
        }
        CHECK((world.save() == last_save));
    }
}

TEST_CASE_FIXTURE(Workshop, "a recording holds the game's orders, and the claims of its own behaviours") {
    load(busy_shop(*this) + puppet_xml("Ann", {0, 0}));
    on["Ann"] = [](Npc npc) { npc.tick() % 20 == 0 ? npc.release() : take_a_bench(npc); };
    const std::string path = (folder.path() / "shop.rec").string();
    world.record(path.c_str());
    for (uint32_t tick = 0; tick < 200; ++tick) {
        meddle(world, 1);
    }
    world.record(nullptr);

    World alone;
    auto options = defaults<ebt_load_options>();
    options.recording_file = path.c_str();
    throw_if_failed(ebt_world_load(alone.get(), nullptr, &options));
    while (alone.info().finished == 0) {
        alone.tick();
    }
    CHECK(alone.hash() == world.hash());
}

TEST_CASE_FIXTURE(Workshop,
                  "a reload keeps claims and the game's objects, and tells those whose objects have changed") {
    const std::string npcs = puppet_xml("Ann", {1, 1}) + puppet_xml("Bob", {11, 1}) +
                             puppet_xml("Cid", {21, 1}) + puppet_xml("Dot", {31, 1});
    load(npcs + object_xml("Kept", {1, 3}) + object_xml("Moved", {11, 3}) + object_xml("Gone", {21, 3}) +
         object_xml("Burnt", {60, 60}));
    add_object("Cart", {31, 3});
    world.remove_object("Burnt");
    on["*"] = take_a_bench;
    run(5);
    folder.write("scenario.xml", "<Scenario><Map heights='flat.pgm'/>" + npcs +
                                     object_xml("New", {9, 9}, "tags='bed'") + object_xml("Moved", {12, 5}) +
                                     object_xml("Kept", {1, 3}) + object_xml("Burnt", {60, 60}) +
                                     "</Scenario>");
    REQUIRE(world.reload());
    std::string told;
    on["*"] = [&](Npc npc) { told += npc.happened(EBT_HAPPENED_CLAIM_CHANGED) ? 'y' : 'n'; };
    run(1);
    CHECK(told == "nyyn");
    CHECK(held_by("Ann") + held_by("Bob") + held_by("Cid") + held_by("Dot") == "KeptMovedCart");
    CHECK(are_one(world.slot("Moved").cell, {12, 5}));
    CHECK(world.objects().size() == 4);
    check_slots(world);
}

TEST_CASE_FIXTURE(Workshop, "slots keep their places in a save, though the game has built over them") {
    load(object_xml("Bench", {20, 20}, "tags='bench' slots='2'"));
    raise_wall({0, 0}, 40, 40);
    load_save(*this, world.save());
    CHECK(are_one(world.slot("Bench").cell, {20, 20}));
}

TEST_CASE_FIXTURE(Workshop, "a world without tags saves nothing of them") {
    load(object_xml("Well", {1, 1}, ""));
    CHECK_FALSE(contains(world.save(), "objects"));
    add_object("Sign", {2, 2}, nullptr);
    load_save(*this, world.save());
    CHECK(world.objects().size() == 2);
}
