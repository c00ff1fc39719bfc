// Which place a query gives, and when.
#include "places/yard.hpp"

#include <random>
#include <utility>

namespace ebertan::test {
namespace {

std::string scattered_walls(std::mt19937& random) {
    const auto below = [&](uint32_t limit) { return static_cast<int32_t>(random() % limit); };
    std::string walls;
    for (int count = 0; count < 14; ++count) {
        const Cell corner{20 + below(10) + 13 * below(2), 20 + below(24)};
        walls += below(2) == 0 ? wall_xml(corner, 1, 1 + below(8)) : wall_xml(corner, 1 + below(2), 1);
    }
    return walls;
}

// What the query "Mixed" says, the slow and obvious way.
double best_mixed_score(Yard& yard, Cell self, Cell subject) {
    double best = -HUGE_VAL;
    for (int32_t index = 0; index < 19 * 19; ++index) {
        const Cell cell{self.x - 9 + index % 19, self.z - 9 + index / 19};
        const double cost = distance(self, cell) <= 9 ? yard.cost_of_way(self, cell) : HUGE_VAL;
        if (cost <= 11.5 && distance(cell, subject) >= 4) {
            best = std::max(best, (yard.has_line(cell, subject) ? 0 : 7) - cost -
                                      0.8 * std::abs(distance(cell, subject) - 8.0));
        }
    }
    return best;
}

std::string askers_xml(uint32_t count) {
    return "<Spawn count=\"" + std::to_string(count) +
           R"("><Name>Asker</Name><Character>Adept</Character><Area x="21" z="8" width="8" depth="15"/></Spawn>)";
}

} // namespace

TEST_CASE_FIXTURE(Yard, "the answer scores as well as the best of all candidates, each measured in full") {
    write_query("Mixed", R"(<Grid radius="9"/><Distance to="subject" min="4" ideal="8" weight="0.8"/>
                            <Hidden from="subject" weight="7"/><PathCost max="11.5" weight="-1"/>)");
    for (uint32_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const Cell self{31, 25 + static_cast<int32_t>(random() % 14)};
        const Cell subject{32, 18 + static_cast<int32_t>(random() % 28)};
        load(yard_xml(scattered_walls(random)) + R"(<Navigation paths="exact"/>)" +
             npc_xml("Ada", self, "Adept"));
        const ebt_place_answer answer = ask("Ada", "Mixed", subject);
        REQUIRE(answer.asking == EBT_ASKING_FOUND);
        CHECK(answer.score == doctest::Approx(best_mixed_score(*this, self, subject)).epsilon(1e-4));
        CHECK(answer.path_cost == doctest::Approx(cost_of_way(self, answer.cell)));
    }
}

TEST_CASE_FIXTURE(Yard, "each shipped query does as its name says") {
    const Cell self{23, 24};
    const Cell foe{12, 15};
    load(walled_yard_xml() + npc_xml("Ada", self, "Adept"));
    REQUIRE(has_line(self, foe));

    const Cell cover = ask("Ada", "Cover", foe).cell;
    CHECK_FALSE(has_line(cover, foe));
    CHECK(distance(cover, self) <= 3);

    const Cell firing = ask("Ada", "FiringPosition", foe).cell;
    CHECK(has_line(firing, foe));
    CHECK_FALSE(has_line({firing.x + 1, firing.z - 1}, foe));

    const Cell flank = ask("Ada", "Flank", foe).cell;
    const int32_t along = (flank.x - foe.x) * (self.x - foe.x) + (flank.z - foe.z) * (self.z - foe.z);
    CHECK(has_line(flank, foe));
    CHECK(static_cast<float>(along) / distance(flank, foe) / distance(self, foe) < 0.71F);

    const Cell retreat = ask("Ada", "Retreat", foe).cell;
    CHECK(distance(retreat, foe) > distance(self, foe) + 4);
    CHECK_FALSE(has_line(retreat, foe));

    const Cell search = ask("Ada", "Search", {19, 15}).cell;
    CHECK_FALSE(has_line(search, self));
    CHECK(distance(search, {19, 15}) <= 12);
}

TEST_CASE_FIXTURE(Yard, "a ring's candidates lie all round at its radius, and a grid's fill its circle") {
    write_query("Round", R"(<Ring around="subject" radius="10" spacing="2"/>)");
    write_query("Full", R"(<Grid radius="3"/>)");
    load(yard_xml("") + npc_xml("Ada", {5, 5}, "Adept"));
    ask("Ada", "Round", {30, 30});
    const std::vector<ebt_candidate> ring = candidates_in(world.place_report(world.find("Ada")));
    REQUIRE(ring.size() == 31);
    for (size_t index = 0; index < ring.size(); ++index) {
        const double angle = 2 * std::acos(-1.0) * static_cast<double>(index) / 31;
        CHECK(ring[index].cell.x == 30 + std::lround(10 * std::sin(angle)));
        CHECK(ring[index].cell.z == 30 - std::lround(10 * std::cos(angle)));
    }
    CHECK(text_of(ask("Ada", "Full", {0, 0}).cell) == "5,5");
    CHECK(world.place_report(world.find("Ada")).candidate_count == 29); // Gauss's count for a radius of 3
}

TEST_CASE_FIXTURE(Yard, "tagged objects are candidates, and one that cannot be reached is not given") {
    write_query("Post", R"(<Objects tag="post" radius="30"/><Distance to="self" weight="-1"/>)");
    load(yard_xml(wall_xml({0, 3}, 4, 1) + wall_xml({3, 0}, 1, 3)) +
         R"(<Object name="Shut" x="1" z="1" tags="post"/><Object name="Bed" x="6" z="6" tags="bed"/>
            <Object name="Open" x="15" z="5" tags="bed post"/><Object name="Far" x="60" z="60" tags="post"/>)" +
         npc_xml("Ada", {5, 5}, "Adept"));
    CHECK(text_of(ask("Ada", "Post", {0, 0}).cell) == "15,5");
    const std::vector<ebt_candidate> weighed = candidates_in(world.place_report(world.find("Ada")));
    REQUIRE(weighed.size() == 2);
    CHECK(weighed[0].verdict == EBT_CANDIDATE_UNREACHABLE);
    CHECK(weighed[1].verdict == EBT_CANDIDATE_BEST);
    CHECK(weighed[1].score == -10);
}

TEST_CASE_FIXTURE(Yard, "height, allies and the way that an enemy faces are measured") {
    write_query("High", R"(<Grid radius="4"/><Height above="self" weight="1"/>)");
    write_query("Alone", R"(<Grid radius="4"/><Distance to="allies" weight="1"/>)");
    write_query("Behind", R"(<Ring around="subject" radius="3"/><Angle from="subject" weight="1"/>)");
    std::vector<std::string> rows(24, std::string(24, '.'));
    rows[9][12] = '1';
    draw_map(rows);
    load(R"(<Map heights="map.pgm" heightScale="4.5"/>)" + npc_xml("Ada", {10, 10}, "Adept") +
         npc_xml("Bo", {10, 8}, "Adept") + npc_xml("Foe", {16, 16}, "Adept", "<Side>2</Side>"));
    world.move(world.find("Foe"), middle_of({16, 16}), 270);
    on["*"] = [](Npc npc) { npc.stand(); };
    const ebt_behaviour_options puppet{.size = sizeof(puppet), .name = "Puppet"};
    world.set_behaviour(world.find("Ada"), &puppet);
    run(30);
    CHECK(text_of(ask("Ada", "High", {0, 0}).cell) == "12,9");
    CHECK(answer_to("Ada").score == doctest::Approx(0.5));
    CHECK(text_of(ask("Ada", "Alone", {0, 0}).cell) == "10,14");
    const Cell behind = ask("Ada", "Behind", {16, 16}).cell;
    CHECK(behind.x == 19);
    CHECK(std::abs(behind.z - 16) <= 1);
}

TEST_CASE_FIXTURE(Yard, "a tool learns which criterion dropped each candidate, when none passes") {
    load(yard_xml("") + npc_xml("Ada", {30, 30}, "Adept"));
    CHECK(answer_to("Ada").asking == EBT_ASKING_NONE);
    CHECK(ask("Ada", "Cover", {35, 30}).asking == EBT_ASKING_NOWHERE);
    const ebt_place_report report = world.place_report(world.find("Ada"));
    CHECK(std::string(report.name) == "Cover");
    for (const ebt_candidate& candidate : candidates_in(report)) {
        REQUIRE(candidate.verdict == EBT_CANDIDATE_FILTERED);
        CHECK(report.query->criteria[candidate.criterion].measure ==
              (distance(candidate.cell, {35, 30}) < 3 ? EBT_MEASURE_DISTANCE : EBT_MEASURE_HIDDEN));
    }
    CHECK(report.candidate_count == 441);
}

TEST_CASE_FIXTURE(Yard, "those who ask at once get a cell each, within the budget, in the order of asking") {
    load(walled_yard_xml() + R"(<Navigation budget="3000"/>)" + askers_xml(30));
    const std::vector<ebt_npc_info> askers = world.npcs();
    for (const ebt_npc_info& asker : askers) {
        world.ask_place(asker.npc, "Cover", middle_of({10, 15}));
    }
    const auto all_have = [&] {
        CHECK(world.info().path_work <= 1500 + 100);
        return std::ranges::all_of(askers, [&](const ebt_npc_info& asker) {
            return world.place_report(asker.npc).answer->asking == EBT_ASKING_FOUND;
        });
    };
    REQUIRE(run_until(all_have, 50));
    CHECK(world.info().tick > 3);
    std::vector<Cell> given;
    given.reserve(askers.size());
    uint32_t last_answer = 0;
    for (const ebt_npc_info& asker : askers) {
        const ebt_place_report report = world.place_report(asker.npc);
        CHECK(report.answered_at >= std::exchange(last_answer, report.answered_at));
        CHECK(
            std::ranges::all_of(given, [&](Cell other) { return distance(other, report.answer->cell) >= 1; }));
        given.push_back(report.answer->cell);
    }
}

TEST_CASE_FIXTURE(Yard, "an answer keeps as far from a place that is held as its query says") {
    write_query("Roomy", R"(<Grid around="subject" radius="5"/><Distance weight="-1"/>)", R"( apart="3")");
    load(yard_xml("") + askers_xml(2));
    CHECK(text_of(ask("Asker1", "Roomy", {50, 50}).cell) == "50,50");
    CHECK(distance(ask("Asker2", "Roomy", {50, 50}).cell, {50, 50}) == 3);
}

TEST_CASE_FIXTURE(Yard, "a long question holds up no short one") {
    write_query("Vast", R"(<Grid radius="30"/><Shelter from="subject"/>)");
    write_query("Small", R"(<Grid radius="2"/>)");
    load(yard_xml("") + R"(<Navigation budget="2000"/>)" + askers_xml(2));
    world.ask_place(world.find("Asker1"), "Vast", middle_of({1, 1}));
    CHECK(ask("Asker2", "Small", {1, 1}).asking == EBT_ASKING_FOUND);
    CHECK(world.info().tick <= 3);
    CHECK(await_answer("Asker1").asking == EBT_ASKING_NOWHERE);
    CHECK(world.info().tick > 10);
}

TEST_CASE_FIXTURE(Yard, "one who asks at every think is answered all the same") {
    load(walled_yard_xml() + R"(<Navigation budget="100"/>)" + puppet_xml("Ada", {23, 24}));
    bool was_answered = false;
    on["Ada"] = [&](Npc npc) {
        was_answered = was_answered || npc.place_answer().asking == EBT_ASKING_FOUND;
        npc.ask_place("Cover", middle_of({12, 15}));
        CHECK(npc.place_answer().asking == EBT_ASKING_WAITING);
    };
    CHECK(run_until([&] { return was_answered; }, 40));
    CHECK(world.info().tick > 3);
}

TEST_CASE_FIXTURE(Yard,
                  "a place is held while its NPC makes for it, and not by the idle, the dead or the gone") {
    write_query("There", R"(<Grid around="subject" radius="0"/>)");
    load(yard_xml("") + puppet_xml("Ada", {1, 1}) + npc_xml("Bo", {5, 5}, "Adept"));
    const Cell there{60, 60};
    const auto is_free = [&] { return ask("Bo", "There", there).asking == EBT_ASKING_FOUND; };
    REQUIRE(ask("Ada", "There", there).asking == EBT_ASKING_FOUND);
    CHECK_FALSE(is_free());
    CHECK(world.place_report(world.find("Bo")).candidates->verdict == EBT_CANDIDATE_TAKEN);

    SUBCASE("it goes there") {
        on["Ada"] = [&](Npc npc) { npc.go_to(there); };
        run(90);
        CHECK_FALSE(is_free());
    }
    SUBCASE("it stays") {
        run(90);
        CHECK(is_free());
    }
    SUBCASE("it dies") {
        world.hurt(world.find("Ada"), 0, 1e6F);
        CHECK(answer_to("Ada").asking == EBT_ASKING_NONE);
        CHECK(is_free());
    }
    SUBCASE("it is removed") {
        world.remove(world.find("Ada"));
        CHECK(is_free());
    }
}

TEST_CASE_FIXTURE(Yard, "a behaviour's sight, path costs and obstacles agree with the host API's") {
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        std::mt19937 random(seed);
        load(yard_xml(scattered_walls(random)) + R"(<Navigation paths="exact"/>)" + puppet_xml("Ada", {1, 1}));
        const auto anywhere = [&] {
            return Cell{16 + static_cast<int32_t>(random() % 32), 16 + static_cast<int32_t>(random() % 32)};
        };
        for (int round = 0; round < 40; ++round) {
            const Cell from = anywhere();
            const Cell to = anywhere();
            std::tuple<bool, float, float> told;
            on["Ada"] = [&](Npc npc) {
                told = {npc.line_of_sight(middle_of(from), middle_of(to)),
                        npc.path_cost(middle_of(from), middle_of(to)), npc.obstacle_height(to)};
            };
            run(1);
            CHECK(std::get<0>(told) == has_line(from, to));
            CHECK(std::min<double>(std::get<1>(told), 1e6) ==
                  doctest::Approx(std::min(cost_of_way(from, to), 1e6)));
            CHECK(std::get<2>(told) == world.ground().obstacles[to.z * 64 + to.x]);
        }
    }
}

TEST_CASE_FIXTURE(Yard, "a way by a link counts, in a query and in a path's cost") {
    write_query("There", R"(<Grid around="subject" radius="0"/><PathCost/>)");
    load(yard_xml(wall_xml({20, 0}, 1, 64) + R"(<Link from="19 5" to="21 5" kind="ladder" seconds="2"/>)") +
         puppet_xml("Ada", {15, 5}));
    const float expected = 4 + 2 * world.inspect(world.find("Ada")).run_speed + 3;
    float told = 0;
    on["Ada"] = [&](Npc npc) { told = npc.path_cost(npc.position(), middle_of({24, 5})); };
    CHECK(ask("Ada", "There", {24, 5}).path_cost == expected);
    CHECK(told == expected);
}

} // namespace ebertan::test
