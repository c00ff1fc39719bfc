#include "squads/camp.hpp"

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Camp, "the first in a squad leads, and the dead come back last") {
    load(R"(<Squad name="Red"/>)" + soldiers(4, {9, 9}, R"(<Respawn seconds="1"/>)"));
    CHECK(ranks("S2") == "S0 S1 S2 S3");
    kill("S0");
    CHECK(ranks("S0") == "S1 S2 S3");
    CHECK(world.squad(world.find("S0")).rank == 3);
    run(40);
    CHECK(ranks("S0") == "S1 S2 S3 S0");
    world.remove(world.find("S2"));
    CHECK(ranks("S0") == "S1 S3 S0");
}

TEST_CASE_FIXTURE(Camp, "in a wedge, those behind the fallen move up on their own wing") {
    load(R"(<Squad name="Red" formation="wedge"/>)" + soldiers(6, {9, 9}));
    kill("S1");
    CHECK(ranks("S0") == "S0 S3 S2 S5 S4");
}

TEST_CASE_FIXTURE(Camp, "a game makes a squad, changes it, and ends it") {
    load(soldier("Ann", {1, 1}, "") + soldier("Bob", {3, 1}, ""));
    const uint64_t without = world.hash();
    const std::string saved_without = world.save();
    const ebt_npc ann = world.find("Ann");
    const ebt_npc bob = world.find("Bob");
    CHECK(world.squad(ann).name == nullptr);
    world.set_squad(ann, "Blue");
    world.set_squad(bob, "Blue");
    world.write_squad_board("Blue", "gold", number_value(3));
    CHECK(world.hash() != without);

    auto change = defaults<ebt_squad_options>();
    change.has_formation = 1;
    change.formation = EBT_FORMATION_LINE;
    change.leader = bob;
    world.change_squad("Blue", change);
    CHECK(ranks("Ann") == "Bob Ann");
    CHECK(world.squad(ann).formation == EBT_FORMATION_LINE);
    CHECK(world.squad(ann).spacing == 2);

    change.leader = ann;
    change.spacing = 0.1F;
    CHECK_THROWS_WITH(world.change_squad("Blue", change), doctest::Contains("must be from 1 to 32"));
    CHECK_THROWS_WITH(world.change_squad("Blu", change), doctest::Contains("Blue"));
    CHECK(ranks("Ann") == "Bob Ann");

    world.set_squad(ann, nullptr);
    world.set_squad(bob, nullptr);
    CHECK(world.hash() == without);
    CHECK((world.save() == saved_without));
}

TEST_CASE_FIXTURE(Camp, "a squad that is misspelt, doubled or too large is refused at its line") {
    const std::string misspelt = refusal("<Squad name=\"Red\"/>\n" + soldier("Ann", {1, 1}, "Redd"));
    CHECK(contains(misspelt, "scenario.xml:2"));
    CHECK(contains(misspelt, R"("Red")"));
    CHECK(contains(refusal(soldier("Ann", {1, 1})), R"(no <Squad name="Red"/>)"));
    CHECK(contains(refusal(R"(<Squad name="Red"/><Squad name="Red"/>)"), "already a squad"));
    CHECK(
        contains(refusal(R"(<Squad name="Red"/><Spawn count="1025"><Name>S</Name><Character>Soldier</Character>
                              <Squad>Red</Squad></Spawn>)"),
                 "too many members"));
}

TEST_CASE_FIXTURE(Camp, "a reload takes what the file has changed, and keeps what play has") {
    const auto text = [](const std::string& spacing, const std::string& squad_of_cy) {
        return R"(<Squad name="Red" spacing=")" + spacing + R"("/>)" + soldier("Ann", {1, 1}) +
               soldier("Bob", {3, 1}) + soldier("Cy", {5, 1}, squad_of_cy);
    };
    load(text("2", ""));
    on["Ann"] = [](Npc npc) {
        npc.set_formation(EBT_FORMATION_RING, npc.squad().value_or(ebt_squad{}).spacing);
    };
    run(1);
    world.set_squad(world.find("Bob"), "Blue");
    world.write_squad_board("Red", "gold", number_value(3));
    folder.write("scenario.xml",
                 R"(<Scenario seed="1"><Map heights="flat.pgm"/>)" + text("3.5", "Red") + "</Scenario>");
    REQUIRE(world.reload());
    CHECK(ranks("Ann") == "Ann Cy");
    CHECK(ranks("Bob") == "Bob");
    CHECK(world.squad(world.find("Cy")).spacing == 3.5);
    CHECK(world.squad(world.find("Cy")).formation == EBT_FORMATION_RING);
    CHECK(world.read_squad_board("Red", "gold").as.number == 3);
}
