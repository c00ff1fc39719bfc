// Points, heights and distances.
#include "brain/engine.hpp"

#include <ebertan/plugin.hpp>

#include <limits>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr auto meadow = R"(<Map width="32" depth="32"/>)";

Point raised(Npc /*npc*/, Point point) {
    return {point.x, point.y + 1, point.z};
}

double column_of(Npc /*npc*/, Cell cell) {
    return cell.x;
}

struct Pilgrim {
    static constexpr auto name = "Pilgrim";
    static constexpr auto help = "Goes to its shrine";
    static constexpr std::array states{"Going"};
    enum class State : uint8_t { Going };
    static constexpr std::array parameters{parameter(EBT_TYPE_POINT, "shrine", nullptr, "where it goes")};

    struct Settings {
        Settings(Setup /*setup*/, Parameters given) : shrine(given["shrine"]) {}
        ebt_value shrine;
    };

    static State think(Npc npc, State state, const Settings& settings) {
        npc.go_to_point(npc.point_of(settings.shrine));
        return state;
    }
};

struct Heights : Engine {
    Heights() {
        static const std::array functions{query<raised>("Raised", "One up", "point"),
                                          query<column_of>("Column", "Its x", "cell")};
        static const ebt_library library = with_functions(library_of<Pilgrim>("pilgrims", "1"), functions);
        world.register_library(&library);
        on["Ann"] = [this](Npc npc) { sensed = npc.senses(); };
    }

    ebt_senses sensed{};
};

} // namespace

TEST_CASE_FIXTURE(Heights, "one who is far overhead is out of sight, and a distance counts the height") {
    open(meadow + puppet_xml("Ann", {4, 4}) + npc_xml("Bob", {7, 4}, "Adept", "<Side>2</Side>"));
    world.move(world.find("Bob"), {7.5F, 40, 4.5F}, 0);
    run(5);
    CHECK(sensed.enemies == 0);
    CHECK_FALSE(world.sees(world.find("Ann"), world.find("Bob")));
    world.move(world.find("Bob"), {7.5F, 4, 4.5F}, 0);
    run(5);
    CHECK(sensed.enemy_distance == 5);
    CHECK(apart(sensed.position, {4.5F, 0, 4.5F}) == 0);
    CHECK(apart(sensed.last_enemy_position, {7.5F, 4, 4.5F}) == 0);
}

TEST_CASE_FIXTURE(Heights, "a slope shortens nobody's reach, and a tower does") {
    open(meadow + puppet_xml("Ann", {4, 4}) + npc_xml("Bob", {7, 4}, "Adept", "<Side>2</Side>"));
    const auto raise_bob = [&](float height) {
        world.edit_map({.size = sizeof(ebt_map_edit), .corner = {7, 4}, .has_height = 1, .height = height});
        run(5);
    };
    raise_bob(4);
    CHECK(sensed.enemy_distance == 3);
    CHECK(npc("Bob").position.y == 4);
    raise_bob(40);
    CHECK(sensed.enemies == 0);
}

TEST_CASE_FIXTURE(Heights, "a noise and a call reach only so far up, and bring their points along") {
    options.game_moves = 1;
    open(at_xml("Low", "-5 0 -5") + at_xml("High", "-5 9 -5") + at_xml("Caller", "-8 0 -5", ""));
    std::map<std::string, std::vector<Point>> heard;
    on["*"] = [&](Npc npc) {
        for (const ebt_stimulus& stimulus : npc.stimuli()) {
            heard[npc.position().y > 0 ? "High" : "Low"].push_back(stimulus.position);
        }
        for (const ebt_message& message : npc.messages()) {
            heard[npc.position().y > 0 ? "High" : "Low"].push_back(message.position);
        }
    };
    world.stimulate({.size = sizeof(ebt_stimulus), .radius = 6, .has_position = 1, .position = {-7, 8, -5}});
    world.send({.size = sizeof(ebt_message),
                .audience = EBT_TO_ALL,
                .from = world.find("Caller"),
                .radius = 6,
                .cell = {-2, 1}});
    run(1);
    REQUIRE(heard["High"].size() == 1);
    REQUIRE(heard["Low"].size() == 1);
    CHECK(apart(heard["High"][0], {-7, 8, -5}) == 0);
    CHECK(apart(heard["Low"][0], {-1.5F, 0, 1.5F}) == 0);
}

TEST_CASE_FIXTURE(Heights, "a story's object is reached only on its own floor") {
    options.game_moves = 1;
    folder.write(
        "tale.xml",
        R"(<Story><GameState><Name>Start</Name><Substates><Substate object="bell">Ring</Substate></Substates></GameState></Story>)");
    open(R"(<Story>tale</Story><Object name="bell" point="-3 4 2"/>)" + at_xml("Hero", "-3 0 2", ""));
    run(2);
    CHECK(world.info().finished == 0);
    world.move(world.find("Hero"), {-3.5F, 4, 2}, 0);
    run(1);
    CHECK(world.info().winner == world.find("Hero"));
}

TEST_CASE_FIXTURE(Heights,
                  "a parameter may be a point, in any usual spelling, or a cell on the NPC's own floor") {
    options.game_moves = 1;
    const auto goal_for = [&](const std::string& shrine) {
        open(R"(<Map cellSize="2"/>)" +
             at_xml("Ann", "0 8 0", "<FSM>Pilgrim</FSM><Parameters shrine=\"" + shrine + "\"/>"));
        run(1);
        return steering_of("Ann").goal;
    };
    for (const char* spelling : {"1.5 -2 30", "1.5, -2, 30", "1.5,-2,30", "1,5 -2 30"}) {
        CHECK(apart(goal_for(spelling), {1.5F, -2, 30}) == 0);
    }
    CHECK(apart(goal_for("4 -3"), {9, 8, -5}) == 0);
    CHECK_THROWS_WITH(goal_for("1 2 3 4"),
                      doctest::Contains(R"(scenario.xml:1: shrine "1 2 3 4" is not a point)"));
    CHECK_THROWS_WITH(goal_for("1e6 0 0"), doctest::Contains("is too far out"));
}

TEST_CASE_FIXTURE(Heights, "a function gets a point for a place, and a place for a point") {
    options.game_moves = 1;
    open(at_xml("Ann", "0 8 0"));
    Point answer{};
    double column = 0;
    on["Ann"] = [&](Npc npc) {
        answer = *npc.call(npc.host()->function_id(npc.host(), "Raised"), {place_value({-4, 2})}).as.point;
        column = npc.call(npc.host()->function_id(npc.host(), "Column"), {point_value(&answer)}).as.number;
    };
    run(1);
    CHECK(apart(answer, {-3.5F, 9, 2.5F}) == 0);
    CHECK(column == -4);
}

TEST_CASE_FIXTURE(Heights, "a goal or a speed that makes no sense is refused, and the rest stands") {
    options.game_moves = 1;
    open(at_xml("Ann", "0 0 0"));
    on["Ann"] = [](Npc npc) {
        const float nan = std::numeric_limits<float>::quiet_NaN();
        npc.go_to_point({9, npc.tick() == 1 ? 0 : nan, 0});
        npc.set_speed(npc.tick() == 1 ? 1 : nan);
    };
    play(20);
    CHECK(events(EBT_EVENT_REFUSED).size() == 2);
    CHECK(apart(steering_of("Ann").velocity, {1, 0, 0}) < 1e-4F);
}

TEST_CASE_FIXTURE(Heights, "what needs a map says so") {
    CHECK(contains(refusal_to_open(at_xml("Ann", "0 0 0")), "<Scenario> needs a <Map>"));
    options.game_routes = 1;
    CHECK(contains(refusal_to_open(R"(<Map><Obstacle x="1" z="1" height="1"/></Map>)"), "this needs ground"));
    CHECK(contains(refusal_to_open(R"(<Spawn count="2"><Name>A</Name><Character>Adept</Character></Spawn>)"),
                   "a <Spawn> needs an <Area>"));
    CHECK(contains(refusal_to_open(at_xml("Ann", "20000 0 0")), "a larger cellSize reaches further"));

    world.load(options);
    const ebt_npc ann = world.add({.size = sizeof(ebt_npc_options), .cell = {-7, 3}});
    CHECK(apart(world.npc(ann).position, {-6.5F, 0, 3.5F}) == 0);
    CHECK_THROWS_WITH((void)world.ground(), doctest::Contains("this world has no map"));
    CHECK_THROWS_WITH((void)world.find_path({.size = sizeof(ebt_path_query)}),
                      doctest::Contains("this world has no map"));
    CHECK_THROWS_WITH(world.edit_map({.size = sizeof(ebt_map_edit)}),
                      doctest::Contains("this world has no map"));
    CHECK_THROWS_WITH(world.move(ann, {0, 0, -1e5F}, 0), doctest::Contains("is too far out"));

    const std::string save = world.save();
    const uint64_t hash = world.hash();
    world.load(
        {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size(), .game_routes = 1});
    CHECK(world.hash() == hash);
}
