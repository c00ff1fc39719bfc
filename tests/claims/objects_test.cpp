// A game adds, moves and removes objects.
#include "claims/workshop.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::string refusal_of(const std::function<void()>& order) {
    try {
        order();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace

TEST_CASE_FIXTURE(Workshop, "a holder follows an object that moves, and loses one that is removed") {
    load(puppet_xml("Ann", {2, 2}) + R"(<Tag name="bench"/>)");
    int changes = 0;
    on["Ann"] = [&](Npc npc) {
        changes += npc.happened(EBT_HAPPENED_CLAIM_CHANGED) ? 1 : 0;
        take_a_bench(npc);
    };
    run(3);
    CHECK(held_by("Ann").empty());
    add_object("Sign", {1, 1}, nullptr);
    add_object("Cart", {6, 2});
    REQUIRE(arrives("Ann"));
    world.remove_object("Sign");
    world.move_object("Cart", {9.5F, 0, 7.5F});
    REQUIRE(arrives("Ann"));
    CHECK(are_one(npc("Ann").cell, {9, 7}));
    CHECK(changes == 1);
    check_slots(world);

    world.remove_object("Cart");
    CHECK(held_by("Ann").empty());
    run(1);
    CHECK(changes == 2);
    CHECK(world.objects().empty());
}

TEST_CASE_FIXTURE(Workshop, "a game gives the player a slot, which nobody else then gets") {
    load(puppet_xml("Ann", {2, 2}) + npc_xml("Player", {9, 9}, "Adept") + object_xml("Bench", {4, 4}));
    on["Ann"] = take_a_bench;
    world.claim(world.find("Player"), "Bench");
    run(3);
    CHECK(held_by("Ann").empty());
    world.release(world.find("Player"));
    run(1);
    CHECK(held_by("Ann") == "Bench");
    CHECK(contains(refusal_of([&] { world.claim(world.find("Player"), "Bench"); }), "no free slot"));
}

TEST_CASE_FIXTURE(Workshop, "an order that makes no sense says why, and changes nothing") {
    folder.write("stories/Tale.xml", R"(<Story><GameState><Name>Go</Name><Substates>
        <Substate object="Well" event="arrive">There</Substate></Substates></GameState></Story>)");
    load(
        R"(<Map heights="flat.pgm"><Obstacle x="20" z="20" width="30" depth="30" height="3"/></Map><Story>Tale</Story>)" +
        puppet_xml("Ann", {2, 2}) + object_xml("Bench", {4, 4}) + object_xml("Well", {9, 9}, ""));
    on["*"] = [](Npc /*npc*/) {};
    const std::string before = world.save();
    CHECK(contains(refusal_of([&] { add_object("Bench", {1, 1}); }), "already"));
    CHECK(contains(refusal_of([&] { add_object("New", {1, 1}, "bnech"); }), R"(did you mean "bench")"));
    CHECK(contains(refusal_of([&] { add_object("New", {1, 64}); }), "off the map"));
    CHECK(contains(refusal_of([&] { add_object("New", {1, 1}, "bench", 65); }), "too many slots"));
    CHECK(contains(refusal_of([&] { add_object("New", {1, 1}, "", 2); }), "needs tags"));
    CHECK(contains(refusal_of([&] { world.move_object("Bench", {35, 0, 35}); }), "room for 0"));
    CHECK(contains(refusal_of([&] { world.move_object("Bench", {NAN, 0, 1}); }), "off the map"));
    CHECK(contains(refusal_of([&] { world.remove_object("Bnch"); }), R"(did you mean "Bench")"));
    CHECK(contains(refusal_of([&] { world.remove_object("Well"); }), "the story names"));
    CHECK((world.save() == before));

    world.remove_object("Bench");
    world.move_object("Well", world.point_at({2, 3}));
    run(1);
    CHECK(events(EBT_EVENT_END).size() == 1);
}

TEST_CASE_FIXTURE(Workshop, "a Tiled object has tags and slots as properties") {
    folder.write("shop.tmx",
                 R"(<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
        <objectgroup name="things"><object id="1" name="Bench" type="Object" x="40" y="56"><properties>
        <property name="tags" value="bench work"/><property name="slots" type="int" value="2"/>
        </properties><point/></object><object id="2" name="Chest" type="Object" x="8" y="8"><properties>
        <property name="slots" type="int" value="100"/></properties><point/></object></objectgroup></map>)");
    load(R"(<Map tiled="shop.tmx"/>)");
    REQUIRE(world.objects().size() == 2);
    CHECK(world.objects()[1].slot_count == 0); // those are the game's own
    CHECK(std::string(world.objects()[0].tags) == "bench work");
    CHECK(world.objects()[0].slot_count == 2);
    CHECK(are_one(world.slot("Bench").cell, {2, 3}));
}

TEST_CASE_FIXTURE(Workshop, "faulty tags and slots are errors with their lines") {
    CHECK(contains(refusal("\n" + object_xml("A", {1, 1}, "slots='2'")), ":2: slots needs tags"));
    CHECK(contains(refusal("\n" + object_xml("A", {1, 1}, "tags='a, b'")), "separated by spaces"));
    CHECK(contains(refusal("\n" + object_xml("A", {1, 1}, "tags='a' slots='0'")), ":2: slots"));
    CHECK(contains(refusal("\n<Tag name='a b'/>"), "must be one word"));
    CHECK(contains(refusal("<Map width='2' depth='2'/>\n" + object_xml("A", {1, 1}, "tags='a' slots='5'")),
                   R"(:2: the object "A" has 5 slots, but there is room for 4)"));
}
