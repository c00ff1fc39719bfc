// A reload does all that the files say, and touches only what changed.
#include "persistence/hoarder.hpp"
#include "persistence/workshop.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct WithHoarder {
    Hoarder hoarder;
};

struct Editing : WithHoarder, Workshop {
    Editing() { world.register_library(hoarder.library()); }

    std::string revise(const std::string& from, const std::string& to) {
        edit("scenario.xml", from, to);
        return failure_of_reload();
    }

    [[nodiscard]] std::string last_said(const std::string& npc) const {
        return events(EBT_EVENT_SAY, npc).back().text;
    }

    [[nodiscard]] std::string names() const {
        std::string all;
        for (const ebt_npc_info& npc : world.npcs()) {
            all += (all.empty() ? "" : " ") + std::string(npc.name);
        }
        return all;
    }

    [[nodiscard]] float obstacle(int32_t x, int32_t z) const {
        return world.ground().obstacles[static_cast<size_t>(z) * world.info().width + static_cast<size_t>(x)];
    }

    const std::string ann = npc_xml("Ann", {1, 1}, "Adept", "<FSM>Hoarder</FSM>");
    const std::string bob = npc_xml("Bob", {5, 1}, "Adept", "<FSM>Hoarder</FSM>");
};

} // namespace

TEST_CASE_FIXTURE(Editing,
                  "NPCs come and go with the scenario, and the rest go on in the instance that they have") {
    load(ann + bob);
    run(2);
    CHECK(revise(bob, npc_xml("Cy", {7, 1}, "Novice", "<FSM>Hoarder</FSM>")) == "");
    CHECK(names() == "Ann Cy");
    CHECK(last_said("Ann") == "3 of 5");
    CHECK(last_said("Cy") == "1 of 6");
    CHECK(events(EBT_EVENT_SPAWN).back().npc == "Cy");
    CHECK(hoarder.created == 1);

    const std::string save = world.save();
    const uint64_t hash = world.hash();
    world.load(scenario_of(*this), from_save(save));
    CHECK(world.hash() == hash);
}

TEST_CASE_FIXTURE(Editing, "a spawn's count takes effect, and one whom the game removed stays away") {
    load(spawn_xml("Wolf", 3, "Hoarder", "<Character>Novice</Character>"));
    world.remove(world.find("Wolf1"));
    add_npc(world, {0, 0}, nullptr, "", "Player");
    CHECK(revise(R"(count="3")", R"(count="5")") == "");
    CHECK(names() == "Player Wolf2 Wolf3 Wolf4 Wolf5");
    CHECK(revise(R"(count="5")", R"(count="2")") == "");
    CHECK(names() == "Player Wolf2");
}

TEST_CASE_FIXTURE(Editing, "a side, a character, parameters and a behaviour take effect") {
    load(ann);
    run(2);
    CHECK(revise("</FSM>", R"(</FSM><Side>7</Side><Parameters step="10"/>)") == "");
    CHECK(npc("Ann").side == 7);
    CHECK(last_said("Ann") == "12 of 3");
    CHECK(revise(">Adept<", ">Novice<") == "");
    CHECK(std::string(npc("Ann").character) == "Novice");
    CHECK(revise(R"(Hoarder</FSM><Side>7</Side><Parameters step="10"/>)", "GuardFSM</FSM>") == "");
    CHECK(std::string(npc("Ann").behaviour) == "GuardFSM");
    CHECK(log.empty());
}

TEST_CASE_FIXTURE(Editing, "a new position moves only one who still stands at the old") {
    load(ann + bob);
    world.move(world.find("Bob"), world.point_at({20, 20}), 0);
    edit("scenario.xml", "<X>1</X>", "<X>3</X>");
    CHECK(revise("<X>5</X>", "<X>6</X>") == "");
    CHECK(npc("Ann").cell.x == 3);
    CHECK(npc("Bob").cell.x == 20);
}

TEST_CASE_FIXTURE(Editing,
                  "edited tasks replace the scenario's, and leave the game's and those that are done") {
    load(npc_xml(
        "Ann", {1, 1}, "Adept",
        R"(<Task kind="done"><Place x="1" z="1"/></Task><Task kind="old"><Place x="9" z="9"/></Task>)"));
    run(3);
    const ebt_task_place place{sizeof(place), {1, 1}, 0, 0.2F};
    world.give_task(world.find("Ann"),
                    {.size = sizeof(ebt_task), .place_count = 1, .places = &place, .kind = "game's"},
                    EBT_GIVE_LAST);
    CHECK(revise(R"("old")", R"("new")") == "");
    run(10);
    std::string told;
    for (const Happening& event : events(EBT_EVENT_TASK)) {
        told += event.text == "reached" ? "" : event.name + ' ' + event.text + "; ";
    }
    CHECK(told ==
          "done started; done done; old started; old cancelled; game's started; game's done; new started; ");
}

TEST_CASE_FIXTURE(Editing, "obstacles take effect on the tables that there are, and the game's edits stay") {
    load(
        R"(<Map width="64" depth="64"><Obstacle x="10" z="0" depth="60" height="2"/></Map><Navigation prepare="true"/>)" +
        ann);
    world.edit_map({.size = sizeof(ebt_map_edit), .corner = {40, 5}, .has_obstacle = 1, .obstacle = 3});
    const float* heights = world.ground().heights;
    CHECK(revise(R"(x="10")", R"(x="12")") == "");
    CHECK((std::array{obstacle(10, 0), obstacle(12, 0), obstacle(40, 5)} == std::array{0.0F, 2.0F, 3.0F}));
    const ebt_path_query query{sizeof(query), EBT_PATH_EXACT, {11, 0}, {13, 0}};
    CHECK(world.find_path(query).cell_count == 123);
    CHECK(world.ground().heights == heights);

    const std::string save = world.save();
    world.load(scenario_of(*this), from_save(save));
    CHECK((world.save() == save));
    CHECK(obstacle(40, 5) == 3);
}

TEST_CASE_FIXTURE(Editing,
                  "a larger map, other kinds of terrain and other movers take effect, with the game's costs") {
    load(
        R"(<Map width="20" depth="20"><Terrain name="plain"/><Terrain name="mud" above="9"/></Map><Mover name="Cart" slopeCost="1"/>)" +
        ann);
    world.edit_map({.size = sizeof(ebt_map_edit), .corner = {3, 0}, .depth = 20, .kind = "mud"});
    world.set_terrain_cost("Cart", "mud", 5);
    edit("scenario.xml", R"(width="20")", R"(width="30")");
    edit("scenario.xml", R"(<Terrain name="mud")", R"(<Terrain name="sand" above="5"/><Terrain name="mud")");
    CHECK(revise(R"(slopeCost="1")", R"(slopeCost="2")") == "");
    CHECK(world.find_path({sizeof(ebt_path_query), EBT_PATH_EXACT, {0, 5}, {29, 5}, "Cart"}).cost == 33);
    CHECK(hoarder.created == 1);
}

TEST_CASE_FIXTURE(Editing, "a hero who is added joins the story, and a new seed is taken up") {
    load(
        R"(<Object name="northShrine" x="9" z="9"/><Object name="southShrine" x="9" z="19"/><Story heroes="Ann">story</Story>)" +
        npc_xml("Warden", {60, 60}, "Novice") + ann + bob);
    edit("scenario.xml", R"(seed="1")", R"(seed="5")");
    CHECK(revise(R"(heroes="Ann")", R"(heroes="Bob; Ann")") == "");
    CHECK(std::string(npc("Bob").story) == npc("Ann").story);
    CHECK(world.info().seed == 5);
}

TEST_CASE_FIXTURE(Editing, "what cannot be applied is named, and the world is then as it was") {
    const std::string map = R"(<Map width="20" depth="20"><Obstacle x="9" z="9" height="2"/></Map>)";
    load(map + ann + bob);
    add_npc(world, {15, 15}, "Hoarder", "", "Di");
    run(1);
    const std::string sound = read_file(scenario_of(*this));
    const auto refusal = [&](const std::string& from, const std::string& to) {
        const Snapshot before = world.snapshot();
        run(1);
        const uint64_t hash = world.hash();
        world.restore(before);
        rewrite("scenario.xml", sound);
        edit("scenario.xml", R"(x="9")", R"(x="8")");
        edit("scenario.xml", bob, "");
        hoarder.refuses_to_restore = true;
        const std::string failure = revise(from, to);
        hoarder.refuses_to_restore = false;
        CHECK(world.hash() == hash);
        CHECK(obstacle(9, 9) == 2);
        return failure;
    };
    CHECK(contains(refusal("<Scenario", R"(<Scenario tickRate="60")"),
                   "scenario.xml:1: the tick rate cannot change"));
    CHECK(contains(refusal(R"(width="20")", R"(width="19")"), "the map cannot shrink"));
    CHECK(contains(refusal(ann, ann + npc_xml("Di", {3, 3}, "Adept")),
                   R"(the game has already added an NPC named "Di")"));
    CHECK(contains(refusal(ann, ann + npc_xml("Ed", {8, 9}, "Adept")), "Ed cannot stand at 8,9"));
    CHECK(contains(refusal("Hoarder", "Horder"), R"(unknown FSM "Horder")"));
    CHECK(contains(refusal("</FSM>", R"(</FSM><Parameters step="2"/>)"),
                   "cannot be restored: it is not in the mood"));
}

TEST_CASE_FIXTURE(
    Editing, "a new file that hides an installed one is noticed, in any letter case, and so is its going") {
    load(npc_xml("Ann", {1, 1}, "Guard"));
    const float installed = npc("Ann").max_hp;
    folder.write("characters/Other.xml", "<NPC/>");
    folder.write("notes.txt", "");
    CHECK_FALSE(world.reload());
    folder.write("characters/guard.XML", R"(<NPC><Attributes hp="77"/></NPC>)");
    CHECK(failure_of_reload() == "");
    CHECK(npc("Ann").max_hp == 77);
    CHECK_FALSE(world.reload());
    std::filesystem::remove(folder.path() / "characters/guard.XML");
    CHECK(failure_of_reload() == "");
    CHECK(npc("Ann").max_hp == installed);
}

TEST_CASE_FIXTURE(Editing, "a mod that is added is noticed") {
    load(npc_xml("Ann", {1, 1}, "Guard"));
    folder.write("plugins/tough/characters/Guard.xml", R"(<NPC><Attributes hp="77"/></NPC>)");
    CHECK(failure_of_reload() == "");
    CHECK(npc("Ann").max_hp == 77);
    CHECK_FALSE(world.reload());
}

TEST_CASE_FIXTURE(Editing, "a hero whose goal is edited turns to the new one, and keeps the scenario's tasks") {
    folder.write(
        "stories/errand.xml",
        R"(<Story><GameState><Name>One</Name><Substates><Substate object="well">go</Substate></Substates></GameState></Story>)");
    load(
        R"(<Object name="well" x="30" z="1"/><Object name="mill" x="1" z="9"/><Story heroes="Ann">errand</Story>)" +
        npc_xml("Ann", {1, 1}, "Adept",
                R"(<FSM>BasicFSM</FSM><Task kind="chore"><Place x="5" z="1"/></Task>)"));
    run(2);
    edit("stories/errand.xml", "well", "mill");
    CHECK(failure_of_reload() == "");
    run(300);
    std::string told;
    for (const Happening& event : events(EBT_EVENT_TASK)) {
        told += event.text == "started" ? event.name + "; " : "";
    }
    CHECK(told == "chore; arrive; ");
    CHECK(events(EBT_EVENT_END).size() == 1);
}

TEST_CASE_FIXTURE(Editing,
                  "a new area moves those who are still in the old, and a new respawn brings the dead back") {
    load(ann + spawn_xml("Wolf", 2, "Hoarder",
                         R"(<Character>Novice</Character><Area x="10" z="10" width="2" depth="2"/>)"));
    world.move(world.find("Wolf2"), world.point_at({40, 40}), 0);
    world.set_variable(world.find("Ann"), "hp", 0);
    run(2);
    edit("scenario.xml", R"(x="10")", R"(x="24")");
    CHECK(revise("</FSM>", R"(</FSM><Respawn seconds="0.1"/>)") == "");
    CHECK(npc("Wolf1").cell.x / 2 == 12);
    CHECK(npc("Wolf2").cell.x == 40);
    CHECK(npc("Ann").hp == 0);
    run(4);
    CHECK(npc("Ann").hp > 0);
}

TEST_CASE_FIXTURE(Editing, "a count that rose between a save and its load takes effect with the next edit") {
    load(spawn_xml("Wolf", 2, "Hoarder", "<Character>Novice</Character>"));
    const std::string save = world.save();
    edit("scenario.xml", R"(count="2")", R"(count="4")");
    world.load(scenario_of(*this), from_save(save));
    CHECK(names() == "Wolf1 Wolf2");
    CHECK(revise("</Scenario>", ann + "</Scenario>") == "");
    CHECK(names() == "Wolf1 Wolf2 Wolf3 Wolf4 Ann");
}

TEST_CASE_FIXTURE(Editing, "a save tells an NPC from a spawn of the same name") {
    load(spawn_xml("Ann", 1, "GuardFSM", "<Character>Novice</Character>") + ann);
    const std::string save = world.save();
    edit("scenario.xml", "<Spawn", bob + "<Spawn");
    world.load(scenario_of(*this), from_save(save));
    CHECK(std::string(npc("Ann").behaviour) == "Hoarder");
    CHECK(std::string(npc("Ann1").behaviour) == "GuardFSM");
}

TEST_CASE_FIXTURE(
    Editing,
    "a character's selector takes effect on those whom the game added, and its file may go with them") {
    const std::filesystem::path file =
        folder.write("characters/Orc.xml", R"(<NPC><Attributes hp="9"/><Selector>Planner</Selector></NPC>)");
    load(ann);
    const ebt_behaviour_options choice{.size = sizeof(choice), .name = "Hoarder"};
    const ebt_npc orc = world.add({.size = sizeof(ebt_npc_options),
                                   .cell = {9, 9},
                                   .name = "Di",
                                   .character = "Orc",
                                   .behaviour = &choice});
    CHECK(world.inspect(orc).selector != nullptr);
    edit("characters/Orc.xml", "Planner", "Rating");
    CHECK(failure_of_reload() == "");
    CHECK(world.inspect(orc).selector == nullptr);

    const std::string with_orc = world.save();
    world.remove(orc);
    const std::string without_orc = world.save();
    std::filesystem::remove(file);
    CHECK(failure_of_reload() == "");
    world.load(scenario_of(*this), from_save(without_orc));
    CHECK(names() == "Ann");
    CHECK_THROWS_WITH(world.load(scenario_of(*this), from_save(with_orc)), doctest::Contains("Orc"));
}

TEST_CASE_FIXTURE(
    Editing, "a colour or a mover is edited on the ground that there is, and a refused edit of one is undone") {
    load(
        R"(<Map width="20" depth="20"><Terrain name="plain" colour="#102030"/></Map><Navigation prepare="true"/><Mover name="Cart"><Cost terrain="plain">2</Cost></Mover>)" +
        ann);
    const auto cost = [&] {
        return world.find_path({sizeof(ebt_path_query), EBT_PATH_EXACT, {0, 5}, {10, 5}, "Cart"}).cost;
    };
    const float* heights = world.ground().heights;
    CHECK(cost() == 20);
    edit("scenario.xml", ">2</Cost>", ">3</Cost>");
    CHECK(revise("Hoarder", "Horder") != "");
    CHECK(cost() == 20);
    edit("scenario.xml", "#102030", "#405060");
    CHECK(revise("Horder", "Hoarder") == "");
    CHECK(cost() == 30);
    CHECK(world.kinds()[0].colour == 0x405060);
    CHECK(world.ground().heights == heights);
}

TEST_CASE_FIXTURE(Editing, "a restore takes back the variables and the mover that came with an NPC") {
    folder.write("characters/Orc.xml", R"(<NPC><Attributes hp="9"/><Variable name="fear" max="5"/></NPC>)");
    folder.write("movers/Cart.xml", "<Mover/>");
    load(ann);
    const auto are_known = [&](bool expected) {
        const ebt_path_query query{sizeof(query), EBT_PATH_EXACT, {0, 5}, {10, 5}, "Cart"};
        ebt_path path{.size = sizeof(path)};
        float fear = 0;
        CHECK((ebt_world_find_path(world.get(), &query, &path) == EBT_OK) == expected);
        CHECK((ebt_npc_variable(world.get(), world.find("Ann"), "fear", &fear) == EBT_OK) == expected);
    };
    const Snapshot before = world.snapshot();
    for (int round = 0; round < 2; ++round) {
        are_known(false);
        world.add({.size = sizeof(ebt_npc_options), .cell = {9, 9}, .character = "Orc", .mover = "Cart"});
        are_known(true);
        world.restore(before);
    }
}

TEST_CASE("an id that a plugin is given during a refused reload keeps its meaning") {
    struct Gauge {
        const ebt_host* host = nullptr;
        ebt_variable watched = 0;
    } gauge;
    const char* const state = "On";
    const ebt_parameter watch{sizeof(watch), EBT_TYPE_NAME, "watch", "hp", ""};
    const ebt_behaviour behaviour{
        .size = sizeof(behaviour),
        .state_count = 1,
        .name = "Gauge",
        .help = "",
        .states = &state,
        .parameters = &watch,
        .parameter_count = 1,
        .parameter_stride = sizeof(watch),
        .data = &gauge,
        .create = [](void* data, const ebt_host* host, void** instance) -> ebt_status {
            static_cast<Gauge*>(*instance = data)->host = host;
            return EBT_OK;
        },
        .configure = [](void* instance, const ebt_value* values, const void**) -> ebt_status {
            auto& own = *static_cast<Gauge*>(instance);
            own.watched = own.host->variable_id(own.host, values->as.name);
            return EBT_OK;
        },
        .think = [](void*, const ebt_batch*) -> ebt_status { return EBT_OK; }};
    const ebt_behaviour* const offered = &behaviour;
    const ebt_library library{
        .size = sizeof(library), .id = "gauge", .version = "1", .behaviours = &offered, .behaviour_count = 1};
    Editing editing;
    editing.world.register_library(&library);
    editing.folder.write("characters/Orc.xml",
                         R"(<NPC><Attributes hp="9"/><Variable name="fear" max="5"/></NPC>)");
    editing.load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Gauge</FSM>"));
    CHECK(editing.revise("</Scenario>",
                         npc_xml("Bob", {3, 1}, "Adept", R"(<FSM>Gauge</FSM><Parameters watch="rage"/>)") +
                             npc_xml("Cy", {5, 1}, "Novice", "<FSM>Typo</FSM>") + "</Scenario>") != "");
    editing.edit("scenario.xml", "Novice", "Orc");
    CHECK(editing.revise("Typo", "Hoarder") == "");
    CHECK(std::string(gauge.host->variable_name(gauge.host, gauge.watched)) == "rage");
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(Editing, "an edited script is the only thing that is made again") {
    folder.write("scripts/talk.lua", script_saying("one"));
    load(ann + npc_xml("Bob", {5, 1}, "Adept", "<Script>talk.lua</Script>"));
    run(2);
    const float* heights = world.ground().heights;
    hoarder.refuses_to_save = true;
    edit("scripts/talk.lua", "one", "two");
    CHECK(failure_of_reload() == "");
    CHECK(last_said("Bob") == "two 3");
    CHECK(last_said("Ann") == "3 of 3");
    CHECK(hoarder.created == 1);
    CHECK(hoarder.configured == 1);
    CHECK(world.costs().front().thinks == 3);
    CHECK(world.ground().heights == heights);
}
#endif
