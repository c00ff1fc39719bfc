#include "squads/camp.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

using Shape = std::vector<std::array<float, 2>>; // by rank: cells behind the leader, and to its right

Shape shape_named(const std::string& formation) {
    const std::map<std::string, Shape> shapes{{"column", {{0, 0}, {2, 0}, {4, 0}, {6, 0}, {8, 0}}},
                                              {"line", {{0, 0}, {0, 2}, {0, -2}, {0, 4}, {0, -4}}},
                                              {"wedge", {{0, 0}, {2, 2}, {2, -2}, {4, 4}, {4, -4}}},
                                              {"ring", {{0, 0}, {0, 2}, {0, -2}, {2, 0}, {-2, 0}}}};
    return shapes.at(formation);
}

struct Parade : Camp {
    static std::string squad_in(const std::string& formation, ebt_cell leader) {
        return R"(<Squad name="Red" formation=")" + formation + R"("/>)" + soldiers(5, leader);
    }

    void march(ebt_cell goal, Pace pace = Pace::Walk) {
        on["*"] = [=](Npc npc) {
            npc.squad().value_or(ebt_squad{}).rank == 0 ? npc.go_to(goal, pace) : npc.keep_formation();
        };
    }

    // Where the game would draw them, by rank.
    std::vector<Point> drawn() {
        const ebt_squad squad = world.squad(world.find("S4"));
        const std::vector<ebt_npc> members(squad.members, squad.members + squad.member_count);
        const Records<ebt_pose> poses = world.poses();
        std::vector<Point> points;
        points.reserve(members.size());
        for (const ebt_npc member : members) {
            points.push_back(std::ranges::find(poses, member, &ebt_pose::npc)->position);
        }
        return points;
    }

    // The cells by which the one who is most out of place is so, if the squad heads that way.
    float error(const Shape& shape, float east = 1, float south = 0) {
        const float size = std::hypot(east, south);
        const std::vector<Point> points = drawn();
        float worst = 0;
        for (size_t rank = 1; rank < points.size(); ++rank) {
            const float x = points[rank].x - points[0].x;
            const float z = points[rank].z - points[0].z;
            worst = std::max(worst, std::hypot((x * east + z * south) / size + shape[rank][0],
                                               (z * east - x * south) / size - shape[rank][1]));
        }
        return worst;
    }

    float worst_error(uint32_t ticks, const Shape& shape, float east = 1, float south = 0) {
        float worst = 0;
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            play(1);
            worst = std::max(worst, error(shape, east, south));
        }
        return worst;
    }

    bool leader_passes(float x) {
        return play_until([&] { return drawn().front().x >= x; }, 1500);
    }
    bool forms() {
        play(2);
        return play_until([&] { return world.squad(world.find("S4")).formed != 0; }, 1500);
    }
};

} // namespace

TEST_CASE_FIXTURE(Parade, "each formation keeps its shape on the move, at a walk and a run, and at the end") {
    for (const std::string formation : {"column", "line", "wedge", "ring"}) {
        for (const Pace pace : {Pace::Walk, Pace::Run}) {
            for (const int32_t drift : {0, 17, 48}) {
                CAPTURE(formation);
                CAPTURE(pace);
                CAPTURE(drift);
                const auto south = static_cast<float>(drift);
                load(squad_in(formation, {8, 8}));
                march({56, 8 + drift}, pace);
                REQUIRE(leader_passes(28));
                const float on_the_move = worst_error(200, shape_named(formation), 48, south);
                CHECK(on_the_move < 1);
                REQUIRE(forms());
                play(15);
                CHECK(npc("S0").cell.x == 56);
                CHECK(error(shape_named(formation), 48, south) < 1);
            }
        }
    }
}

TEST_CASE_FIXTURE(Parade, "a squad closes up in a door or a passage, and forms again beyond") {
    for (const std::string formation : {"line", "wedge", "ring"}) {
        for (const size_t thickness : {1U, 8U}) {
            CAPTURE(formation);
            CAPTURE(thickness);
            std::vector<std::string> rows(31, std::string(70, '.'));
            for (size_t row = 0; row < rows.size(); ++row) {
                rows[row].replace(25, thickness, thickness, row == 15 ? '.' : '9');
            }
            draw_map(rows);
            folder.write("movers/Boots.xml", R"(<Mover climb="1" drop="1"/>)");
            load(R"(<Map heights="map.pgm" heightScale="9"/><Squad name="Red" formation=")" + formation +
                 R"("/>)" + soldiers(5, {8, 15}, "<FSM>Puppet</FSM><Mover>Boots</Mover>"));
            march({66, 15});
            REQUIRE(leader_passes(20));
            CHECK(error(shape_named(formation)) < 1);

            float longest = 0;
            REQUIRE(play_until(
                [&] {
                    const std::vector<Point> points = drawn();
                    longest = std::max(longest, points[0].x - std::ranges::min(points, {}, &Point::x).x);
                    return points[0].x >= 52;
                },
                1500));
            CHECK(longest < 10);
            CHECK(world.info().tick < 44 * 15 * 1.3); // the leader alone would take 15 for each cell
            CHECK(worst_error(100, shape_named(formation)) < 1);
        }
    }
}

TEST_CASE_FIXTURE(Parade, "ranks close when a member falls, and the march goes on when the leader does") {
    load(squad_in("wedge", {6, 30}));
    march({60, 30});
    REQUIRE(leader_passes(16));
    kill("S1");
    REQUIRE(leader_passes(26));
    CHECK(worst_error(30, shape_named("wedge")) < 1);
    kill("S0");
    REQUIRE(leader_passes(44));
    const Point leader = drawn().front();
    CHECK(drawn().size() == 3);
    CHECK(worst_error(60, shape_named("wedge"), 60.5F - leader.x, 30.5F - leader.z) < 1);
    REQUIRE(forms());
    CHECK(npc("S3").cell.x == 60);
}

TEST_CASE_FIXTURE(Parade, "a formation changes on the move, and those who seldom think keep it as well") {
    load(R"(<Squad name="Red"/>)" + soldiers(5, {8, 30}, R"(<FSM every="45">Puppet</FSM>)"));
    march({60, 30});
    REQUIRE(leader_passes(20));
    CHECK(worst_error(60, shape_named("column")) < 1);
    auto change = defaults<ebt_squad_options>();
    change.has_formation = 1;
    change.formation = EBT_FORMATION_LINE;
    world.change_squad("Red", change);
    REQUIRE(leader_passes(42));
    CHECK(worst_error(100, shape_named("line")) < 1);
}

TEST_CASE_FIXTURE(Parade, "a squad keeps formation behind a player") {
    load(R"(<Squad name="Red" formation="wedge"/>)" + soldier("Hero", {9, 30}, "Red", "") +
         soldier("S1", {8, 30}) + soldier("S2", {7, 30}) + soldier("S3", {6, 30}) + soldier("S4", {5, 30}));
    march({});
    float worst = 0;
    for (int tick = 0; tick < 500; ++tick) {
        world.move(world.find("Hero"), {9.5F + static_cast<float>(tick) / 12, 0, 30.5F}, 90);
        run(1);
        worst = tick > 200 ? std::max(worst, error(shape_named("wedge"))) : 0;
    }
    CHECK(worst < 1);
    REQUIRE(forms());
    play(15);
    CHECK(error(shape_named("wedge")) < 1);
}

TEST_CASE_FIXTURE(Parade, "a formation holds with the game's bodies and routes, with a map or without") {
    for (const int owned : {0, 1, 2, 3}) {
        CAPTURE(owned);
        options.game_moves = owned < 3 ? 1 : 0;
        options.game_routes = owned >= 2 ? 1 : 0;
        open((owned == 0 ? R"(<Map heights="flat.pgm"/>)" : "") + squad_in("wedge", {8, 8}));
        march({56, 25});
        REQUIRE(leader_passes(26));
        const float on_the_move = worst_error(200, shape_named("wedge"), 48, 17);
        CHECK(on_the_move < 1);
        REQUIRE(forms());
        CHECK(error(shape_named("wedge"), 48, 17) < 1);
    }
}

TEST_CASE_FIXTURE(Parade, "a squad follows its leader upstairs") {
    options.game_moves = 1;
    options.game_routes = 1;
    open(squad_in("column", {8, 0}));
    on["*"] = [](Npc npc) {
        npc.squad().value_or(ebt_squad{}).rank == 0 ? npc.go_to_point({45, upstairs, 0}) : npc.keep_formation();
    };
    REQUIRE(forms());
    CHECK(error(shape_named("column")) < 1);
    for (const Point point : drawn()) {
        CHECK(point.y == doctest::Approx(upstairs).epsilon(0.05));
    }
}

TEST_CASE_FIXTURE(Parade, "a squad gets through a door that only the game knows of") {
    options.game_moves = 1;
    options.game_routes = 1;
    is_open = [](Point point) { return std::abs(point.x - 25) > 0.5F || std::abs(point.z - 15.5F) < 0.8F; };
    find_way = [](Point from, Point to) {
        const float side = from.x < 25 ? 1 : -1;
        to.x = std::abs(to.x - 25) > 0.6F || std::abs(to.z - 15.5F) < 0.7F ? to.x : 25 - (0.6F * side);
        const bool is_in_the_door = std::abs(from.x - 25) < 1.1F && std::abs(from.z - 15.5F) < 0.7F;
        if (is_in_the_door && std::abs(to.x - 25) > 1) {
            return std::vector<Point>{from, {to.x < 25 ? 24.0F : 26.0F, 0, 15.5F}, to};
        }
        return (to.x < 25) == (from.x < 25)
                   ? std::vector{from, to}
                   : std::vector<Point>{from, {25 - side, 0, 15.5F}, {25 + side, 0, 15.5F}, to};
    };
    open(squad_in("line", {8, 15}));
    march({60, 15});
    REQUIRE(leader_passes(48));
    CHECK(worst_error(100, shape_named("line")) < 1);
}

TEST_CASE_FIXTURE(Parade, "from any huddle, among trees and whichever way it goes, a squad arrives and forms") {
    const std::array<std::string, 4> formations{"column", "line", "wedge", "ring"};
    for (uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        load(
            R"(<Map heights="flat.pgm"><Scatter share="0.06" height="3"/></Map><Squad name="Red" formation=")" +
                formations[seed % 4] + R"(" spacing=")" + std::to_string(1 + (seed % 3)) + R"("/>
                 <Spawn count="7"><Name>S</Name><Character>Soldier</Character><Squad>Red</Squad><FSM>Puppet</FSM>
                 <Area x="29" z="29" width="6" depth="6"/></Spawn>)",
            seed);
        const Cell goal{static_cast<int32_t>(8 + (seed * 13 % 48)), seed % 2 == 0 ? 8 : 55};
        on["*"] = [=](Npc npc) {
            npc.squad().value_or(ebt_squad{}).rank == 0 ? npc.go_to(npc.nearest_reachable(goal))
                                                        : npc.keep_formation();
        };
        REQUIRE(forms());
        CHECK(world.info().tick < 35 * 15 / 0.4); // the longest trip, at the least that a leader slows to
        CHECK(distance(npc("S1").cell, goal) < 2);
        for (const ebt_npc_info& member : world.npcs()) {
            CHECK(apart(member.position, world.squad(member.npc).place) <= 3);
        }
    }
}
