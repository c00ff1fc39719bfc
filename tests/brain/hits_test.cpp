// Hits that the game works out.
#include "brain/engine.hpp"

#include <limits>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr auto field = R"(<Map width="40" depth="16"/>)";
constexpr auto sentry = "<FSM>GuardFSM</FSM><Actions>Blows</Actions><Heading>90</Heading><Side>5</Side>";

struct Brawl : Engine {
    Brawl() {
        folder.write(
            "characters/Watcher.xml",
            R"(<NPC><Attributes hp="100" mana="50" hpRegain="0" manaRegain="0" defense="9"/><Senses fov="90"/></NPC>)");
        folder.write(
            "actions/Blows.xml",
            R"(<Actions><Action name="Slash" resolve="game" range="1.5" seconds="0.5" mana="5"/></Actions>)");
    }
};

} // namespace

TEST_CASE_FIXTURE(Brawl, "a guard who is shot in the back turns on whoever did it") {
    open(field + npc_xml("Guard", {20, 8}, "Watcher", sentry) + npc_xml("Thief", {14, 8}, "Adept"));
    run(30);
    REQUIRE(state("Guard") == "Watch");
    world.hurt(world.find("Guard"), world.find("Thief"), 12.5F);
    CHECK(npc("Guard").hp == 87.5F);
    run(1);
    const Happening hit = events(EBT_EVENT_HIT).at(0);
    CHECK(hit.other == "Thief");
    CHECK(hit.value == 12.5F);
    CHECK(run_until([&] { return state("Guard") == "Fight"; }, 90));
}

TEST_CASE_FIXTURE(Brawl,
                  "an attack whose damage only the game knows is chosen and told, and does nothing itself") {
    open(field + npc_xml("Guard", {20, 8}, "Watcher", sentry) + npc_xml("Thief", {24, 8}, "Adept"));
    REQUIRE(run_until([&] { return !events(EBT_EVENT_OUTCOME).empty(); }, 90));
    run(10);
    const Happening outcome = events(EBT_EVENT_OUTCOME).front();
    CHECK(outcome.name + ' ' + outcome.text + " on " + outcome.other == "Slash works on Thief");
    CHECK(events(EBT_EVENT_HIT).empty());
    CHECK(events(EBT_EVENT_MISSILE).empty());
    CHECK(variable("Guard", "mana") < 50);
}

TEST_CASE_FIXTURE(
    Brawl, "every action is the game's to resolve if it says so, and else a missile flies even with no map") {
    options.game_moves = 1;
    for (const uint32_t game_hits : {1U, 0U}) {
        options.game_hits = game_hits;
        open(at_xml("Ann", "-4 0 0", "<Actions>Spells</Actions>") + at_xml("Bob", "4 3 0", "<Side>2</Side>"));
        REQUIRE(world.cast(world.find("Ann"), "FireDrop", world.find("Bob")) == EBT_CAST_OK);
        bool has_flown = false;
        run_until(
            [&] {
                has_flown = has_flown || !world.missiles().empty();
                return false;
            },
            90);
        REQUIRE(events(EBT_EVENT_OUTCOME).back().text == "works");
        CHECK(has_flown == (game_hits == 0));
        CHECK(events(EBT_EVENT_HIT, "Bob").size() == 1 - game_hits);
    }
}

TEST_CASE_FIXTURE(Brawl, "a kill that the game reports reaches the killer and the story") {
    folder.write(
        "tale.xml",
        R"(<Story><GameState><Name>Start</Name><Substates><Substate object="Bob" event="kill">Slay</Substate></Substates></GameState></Story>)");
    open(field + std::string("<Story>tale</Story>") + puppet_xml("Ann", {2, 2}) +
         npc_xml("Bob", {30, 8}, "Watcher"));
    bool has_killed = false;
    on["Ann"] = [&](Npc npc) { has_killed = has_killed || npc.happened(EBT_HAPPENED_KILL); };
    run(1);
    world.hurt(world.find("Bob"), world.find("Ann"), 500);
    CHECK(npc("Bob").alive == 0);
    world.hurt(world.find("Bob"), world.find("Ann"), 500);
    world.heal(world.find("Bob"), 50);
    run(1);
    CHECK(npc("Bob").hp == 0);
    CHECK(events(EBT_EVENT_HIT).size() == 1);
    CHECK(events(EBT_EVENT_DEATH).at(0).other == "Ann");
    CHECK(has_killed);
    CHECK(world.info().winner == world.find("Ann"));
}

TEST_CASE_FIXTURE(Brawl, "the dead can be dragged, and revived where they lie") {
    open(field + puppet_xml("Ann", {2, 2}, "Watcher", R"(<Respawn seconds="2"/>)"));
    const ebt_npc ann = world.find("Ann");
    CHECK_THROWS_WITH(world.revive(ann), doctest::Contains("Ann is not dead"));
    world.set_variable(ann, "mana", 7);
    world.hurt(ann, 0, 100);
    world.move(ann, {9.25F, 0, 9.25F}, 0);
    CHECK(apart(world.poses().begin()->position, {9.25F, 0, 9.25F}) == 0);
    run(30);
    world.revive(ann, 40);
    CHECK(npc("Ann").alive == 1);
    CHECK(npc("Ann").cell.x == 9);
    CHECK(variable("Ann", "mana") == 7);
    world.heal(ann, 25);
    CHECK(npc("Ann").hp == 65);
    on["Ann"] = [](Npc npc) { npc.go_to({10, 9}); };
    run(20);
    CHECK(npc("Ann").cell.x == 10);

    world.hurt(ann, 0, 100);
    run(50);
    CHECK(npc("Ann").alive == 0); // its first respawn was called off
    run(15);
    CHECK(events(EBT_EVENT_SPAWN).size() == 2);
}

TEST_CASE_FIXTURE(Brawl, "an action that is interrupted has no effect, and its caster knows") {
    open(field + puppet_xml("Ann", {2, 2}, "Adept", "<Actions>Spells</Actions>") +
         npc_xml("Bob", {5, 2}, "Watcher"));
    uint32_t interruptions = 0;
    on["Ann"] = [&](Npc npc) { interruptions += npc.happened(EBT_HAPPENED_INTERRUPTED) ? 1 : 0; };
    const ebt_npc ann = world.find("Ann");
    world.cast(ann, "FireDrop", world.find("Bob"));
    run(10);
    world.interrupt(ann);
    run(90);
    world.interrupt(ann);
    run(1);
    REQUIRE(events(EBT_EVENT_OUTCOME).size() == 1);
    CHECK(events(EBT_EVENT_OUTCOME)[0].text == "interrupted");
    CHECK(events(EBT_EVENT_HIT).empty());
    CHECK(interruptions == 1);
}

TEST_CASE_FIXTURE(Brawl, "a hit that makes no sense is refused, and changes nothing") {
    open(field + npc_xml("Ann", {2, 2}, "Watcher") + npc_xml("Bob", {5, 2}, "Watcher"));
    const ebt_npc ann = world.find("Ann");
    const ebt_npc gone = world.find("Bob");
    world.remove(gone);
    const uint64_t before = world.hash();
    CHECK_THROWS_WITH(world.hurt(gone, ann, 1), doctest::Contains("is stale"));

    CHECK_THROWS_WITH(world.hurt(ann, 0, -1), doctest::Contains("amount is -1"));
    CHECK_THROWS_WITH(world.heal(ann, std::numeric_limits<float>::quiet_NaN()),
                      doctest::Contains("must be finite"));
    CHECK(world.hash() == before);
}

TEST_CASE_FIXTURE(Brawl, "a blow at one who is removed names nobody, and one from a removed attacker lands") {
    open(field + npc_xml("Guard", {20, 8}, "Watcher", sentry) + npc_xml("Thief", {21, 8}, "Adept"));
    const ebt_npc thief = world.find("Thief");
    REQUIRE(run_until([&] { return !events(EBT_EVENT_CAST).empty(); }, 90));
    world.remove(thief);
    bool has_ended = false;
    for (int tick = 0; tick < 30; ++tick) {
        world.tick();
        for (const ebt_event& event : world.events()) {
            has_ended = has_ended || (event.type == EBT_EVENT_OUTCOME && event.other == 0);
        }
    }
    CHECK(has_ended);
    world.hurt(world.find("Guard"), thief, 10);
    CHECK(npc("Guard").hp == 90);
}
