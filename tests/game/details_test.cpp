// What a debug overlay reads.
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::map<std::string, ebt_rating> ratings_of(World& world, ebt_npc npc) {
    const ebt_npc_details details = world.inspect(npc);
    std::map<std::string, ebt_rating> ratings;
    for (uint32_t index = 0; index < details.rating_count; ++index) {
        const ebt_rating& rating = *EBT_AT(const ebt_rating, details.ratings, details.rating_stride, index);
        ratings[rating.action] = rating;
    }
    return ratings;
}

struct Overlay : Stage {
    void face_off(ebt_cell bobs) {
        load(npc_xml("Ann", {10, 10}, "Adept", "<Actions>Spells</Actions>") + npc_xml("Bob", bobs, "Novice"));
        run(5);
        ann = world.find("Ann");
    }

    ebt_npc ann = 0;
};

} // namespace

TEST_CASE_FIXTURE(Overlay, "inspecting everyone at every tick changes nothing") {
    const auto play = [&](bool inspecting) {
        load_file(sample("duel.xml"));
        for (int tick = 0; tick < 400; ++tick) {
            world.tick();
            for (const ebt_npc_info& info : inspecting ? world.npcs() : std::vector<ebt_npc_info>()) {
                (void)world.inspect(info.npc);
                (void)world.missiles();
            }
        }
        return std::pair(world.hash(), world.save());
    };
    const auto untouched = play(false);
    CHECK((play(true) == untouched));
}

TEST_CASE_FIXTURE(Overlay, "ratings say which action is best, and why the others are not") {
    face_off({15, 10});
    auto ratings = ratings_of(world, ann);
    CHECK(ratings["Fireball"].verdict == EBT_VERDICT_BEST);
    CHECK(ratings["FireDrop"].verdict == EBT_VERDICT_OUTRATED);
    CHECK(ratings["Fireball"].rating < ratings["FireDrop"].rating);
    CHECK(ratings["Heal"].verdict == EBT_VERDICT_OVERHEALS);
    CHECK(ratings["MoonPrayer"].verdict == EBT_VERDICT_NO_GAIN);
    CHECK(ratings["Fireball"].aimed == 1);
    CHECK(ratings["Heal"].aimed == 0);
    REQUIRE(world.inspect(ann).enemy_count == 1);
    CHECK(world.inspect(ann).enemies[0] == world.find("Bob"));

    world.set_variable(ann, "mana", 0);
    ratings = ratings_of(world, ann);
    CHECK(ratings["Fireball"].verdict == EBT_VERDICT_IMPOSSIBLE);
    CHECK(ratings["Fireball"].cast == EBT_CAST_CANNOT_PAY);
    CHECK(ratings["MoonPrayer"].verdict == EBT_VERDICT_BEST);

    face_off({60, 60});
    CHECK(ratings_of(world, ann)["Fireball"].cast == EBT_CAST_NO_TARGET);
}

TEST_CASE_FIXTURE(Overlay, "a missile is shown moving evenly along its line") {
    face_off({18, 13});
    REQUIRE(world.cast(ann, "FireDrop") == EBT_CAST_OK);
    CHECK(std::string(world.inspect(ann).casting) == "FireDrop");
    REQUIRE(run_until([&] { return world.missiles().size() == 1; }, 100));
    world.advance(1.0 / 30);
    std::vector<float> xs;
    for (; world.missiles().size() == 1; world.advance(1.0 / 120)) {
        const ebt_missile missile = *world.missiles().begin();
        CHECK(missile.caster == ann);
        CHECK(missile.position.z - 10.5F == doctest::Approx((missile.position.x - 10.5F) * 3 / 8));
        CHECK(std::abs(missile.heading - 110.56F) < 0.2F);
        xs.push_back(missile.position.x);
    }
    REQUIRE(xs.size() > 10);
    CHECK(xs[1] > xs[0]);
    for (size_t index = 2; index < xs.size(); ++index) {
        CHECK(xs[index] - xs[index - 1] == doctest::Approx(xs[1] - xs[0]).epsilon(0.001));
    }
}

TEST_CASE_FIXTURE(Overlay, "a path runs from the next cell to the goal, in a crowd that shares it too") {
    std::vector<std::string> rows(200, std::string(200, '0'));
    for (size_t row = 0; row < 190; ++row) {
        rows[row][100] = '9';
    }
    draw_map(rows);
    load(R"(<Map heights="map.pgm" heightScale="9"/><Mover name="Legs" climb="1" drop="1"/>
        <Spawn count="300"><Name>Pilgrim</Name><FSM>BasicFSM</FSM><Area x="0" z="0" width="60" depth="60"/>
        <Character>Adept</Character><Mover>Legs</Mover><Task><Place x="190" z="10"/></Task></Spawn>)");
    run(120);
    uint32_t under_way = 0;
    for (const ebt_npc_info& info : world.npcs()) {
        const ebt_npc_details details = world.inspect(info.npc);
        REQUIRE(details.task != nullptr);
        CHECK(details.task_place.x == 190);
        Cell cell = info.cell;
        for (uint32_t step = 0; step < details.path_count; ++step) {
            REQUIRE(world.can_step(info.npc, cell, details.path[step]));
            cell = details.path[step];
        }
        under_way += details.path_count > 0 ? 1 : 0;
        CHECK((details.path_count == 0 || distance(cell, {190, 10}) < 3));
    }
    CHECK(under_way > 200);
}
