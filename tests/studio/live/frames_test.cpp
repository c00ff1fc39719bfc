#include "viewer.hpp"

#include <algorithm>
#include <cstring>

namespace ebertan::test {

TEST_CASE_FIXTURE(Viewer, "frames show what a plain run of the scenario does") {
    start_duel();
    const json shown = scene();
    CHECK(shown["hero"] == world.find("Ann"));
    CHECK(shown["npcs"][1]["name"] == "Bob");
    CHECK(shown["behaviours"][0]["kind"] == "plugin");
    size_t missiles = 0;
    size_t deaths = 0;
    for (int tick = 0; tick < 600; ++tick) {
        step(1);
        run(1);
        const Picture now = picture(world.find("Ann"));
        size_t index = 0;
        for (const ebt_pose& pose : world.poses()) {
            const ebt_npc_info info = world.npc(pose.npc);
            REQUIRE(now.x[index] == pose.position.x);
            REQUIRE(now.z[index] == pose.position.z);
            REQUIRE(now.y[index] == pose.position.y);
            REQUIRE(now.heading[index] == pose.heading);
            REQUIRE(shown["behaviours"][0]["states"][now.state[index]] == info.state);
            REQUIRE(std::abs(now.health[index] - 255 * info.hp / info.max_hp) <= 1);
            REQUIRE((now.health[index] == 0) == (info.alive == 0));
            deaths += 1 - info.alive;
            ++index;
        }
        REQUIRE(now.frame["detail"]["cell"] == json{{"x", npc("Ann").cell.x}, {"z", npc("Ann").cell.z}});
        REQUIRE(now.frame["missiles"].size() == world.missiles().size());
        REQUIRE(now.frame["sceneVersion"] == shown["version"]);
        missiles += world.missiles().size();
        const auto recent = [&](const Happening& hit) { return hit.tick + 150 >= world.info().tick; };
        REQUIRE(now.frame["hits"].size() == std::ranges::count_if(events(EBT_EVENT_HIT), recent));
    }
    CHECK(missiles > 0);
    CHECK(deaths > 0);
    CHECK(session->hash() == world.hash());
}

TEST_CASE_FIXTURE(Viewer, "an NPC's detail has its task and path, and then whom it sees and how it rates") {
    start_duel();
    step(10);
    run(10);
    json ann = detail("Ann");
    CHECK(ann["task"]["next"] == json{{"x", 60}, {"z", 10}});
    CHECK(ann["task"]["secondsLeft"].get<float>() == doctest::Approx(89.7).epsilon(0.001));
    CHECK(ann["path"].back() == ann["task"]["next"]);
    CHECK(ann["movement"] == "under way");
    CHECK(ann["seen"].empty());
    CHECK(ann["ratings"][0]["allowed"] == false);
    CHECK(std::ranges::count(ann["variables"],
                             json{{"name", "hp"}, {"value", npc("Ann").hp}, {"max", npc("Ann").max_hp}}) == 1);

    REQUIRE(run_until([&] { return !events(EBT_EVENT_CAST, "Ann").empty(); }, 600));
    step(world.info().tick - 10);
    ann = detail("Ann");
    CHECK(ann["seen"] == json::array({{{"npc", world.find("Bob")}, {"relation", "enemy"}}}));
    CHECK(ann["casting"] == events(EBT_EVENT_CAST, "Ann")[0].name);
    CHECK(ann["ratings"][0]["action"] == "Fireball");
    CHECK(ann["ratings"][0]["best"] == true);
    CHECK(ann["ratings"][0]["aimed"] == true);
    CHECK(picture(987654).frame["detail"].is_null());
}

TEST_CASE_FIXTURE(Viewer, "an NPC's latest transitions are listed, and its behaviour's are counted once") {
    start_duel();
    step(3000);
    run(3000);
    seek(100);
    seek(3000);
    const json ann = detail("Ann");
    const std::vector<Happening> own = events(EBT_EVENT_STATE, "Ann");
    REQUIRE(own.size() > ann["transitions"].size());
    REQUIRE(ann["transitions"].size() == 12);
    for (size_t index = 0; index < 12; ++index) {
        const Happening& event = own[own.size() - 12 + index];
        json listed = ann["transitions"][index];
        CHECK(listed["cause"]["text"].is_string());
        listed.erase("cause");
        CHECK(listed == json{{"tick", event.tick}, {"from", event.text}, {"to", event.name}});
    }
    std::vector<uint32_t> ticks(own.size());
    std::ranges::transform(own, ticks.begin(), &Happening::tick);
    seek(100);
    CHECK(detail("Ann")["marks"] == ticks);
    const std::vector<Happening> all = events(EBT_EVENT_STATE);
    size_t total = 0;
    for (const json& edge : ann["graph"]) {
        const auto is_it = [&](const Happening& event) {
            return edge["from"] == event.text && edge["to"] == event.name;
        };
        CHECK(edge["count"] == std::ranges::count_if(all, is_it));
        total += edge["count"].get<size_t>();
    }
    CHECK(total == all.size());
}

TEST_CASE_FIXTURE(Viewer, "speech fades, and a fault stays") {
    static constexpr const char* state = "Doomed";
    static constexpr ebt_behaviour failing{
        .size = sizeof(ebt_behaviour),
        .state_count = 1,
        .name = "Failing",
        .states = &state,
        .think = [](void* /*instance*/, const ebt_batch* /*batch*/) -> ebt_status { return EBT_FAILED; }};
    static constexpr const ebt_behaviour* offered = &failing;
    static constexpr ebt_library own{
        .size = sizeof(ebt_library), .id = "own", .version = "1", .behaviours = &offered, .behaviour_count = 1};
    world.register_library(library = &own);
    folder.write("machines/Greeter.xml", R"xml(<Machine format="1" start="Greet">
        <State name="Greet"><Enter><Call>ff_Say("Good day")</Call></Enter><Transition to="Wait" when="hp > 0"/></State>
        <State name="Wait"><Enter><Call>ff_Stand</Call></Enter></State></Machine>)xml");
    start(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Greeter</FSM>") +
          npc_xml("Bob", {5, 5}, "Adept", "<FSM>Failing</FSM>"));
    step(5);
    run(5);
    CHECK(frame()["speech"] == json::array({{{"npc", world.find("Ann")}, {"tick", 1}, {"text", "Good day"}}}));
    step(200);
    CHECK(frame()["speech"].empty());
    CHECK(
        frame()["faults"] ==
        json::array({{{"npc", world.find("Bob")}, {"tick", 1}, {"text", events(EBT_EVENT_FAULT).at(0).text}}}));
    CHECK(detail("Bob")["fault"] == npc("Bob").fault);
    CHECK(picture().faulted == std::vector<uint8_t>{0, 1});
}

TEST_CASE_FIXTURE(Viewer, "costs appear once a behaviour has thought") {
    start_duel();
    CHECK(frame()["costs"][0]["thinkNs"].is_null());
    step(40);
    const json now = frame();
    CHECK(now["costs"][0]["npcs"] == 2);
    CHECK(now["costs"][0]["thinkNs"].is_number());
    CHECK(now["costs"][0]["bytesPerNpc"] == world.costs()[0].bytes / 2);
    CHECK(now["phases"].size() == world.profile().phase_count);
}

TEST_CASE_FIXTURE(Viewer, "the ground and the project are the scenario's") {
    draw_map({"009", "000"});
    start(R"(<Map heights="map.pgm" heightScale="18" cellSize="2"/>)" +
          npc_xml("Ann", {1, 1}, "Adept", "<Actions>Spells</Actions>"));
    const std::string ground = session->ground();
    REQUIRE(ground.size() == 6 * 9);
    float height = 0;
    std::memcpy(&height, &ground[2 * sizeof(float)], sizeof(float));
    CHECK(height == 18);
    CHECK(picture().x[0] == 1.5F);
    CHECK(scene()["npcs"][0]["behaviour"] == -1);
    CHECK(session->scenario() == folder.path() / "scenario.xml");

    const json project = json::parse(session->project());
    CHECK(project["actions"] == json{"FireDrop", "Fireball", "Heal", "MoonPrayer"});
    CHECK(std::ranges::count(project["variables"], "mana") == 1);
    const auto function = std::ranges::find_if(project["functions"],
                                               [](const json& one) { return one["name"] == "ff_GetVariable"; });
    REQUIRE(function != project["functions"].end());
    CHECK((*function)["kind"] == "query");
    CHECK((*function)["result"] == "number");
    CHECK((*function)["parameters"][0]["type"] == "name");
}

} // namespace ebertan::test
