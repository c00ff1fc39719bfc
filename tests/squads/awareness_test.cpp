#include "squads/camp.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Vigil : Camp {
    // Ann looks east from 10,10.
    void begin(const std::string& senses, int32_t distance, uint32_t rate = 30, const std::string& more = "") {
        give_senses(R"(sight="20" )" + senses);
        tick_rate = rate;
        scenario = folder
                       .write("scenario.xml",
                              R"(<Scenario tickRate=")" + std::to_string(rate) + R"(">)" + map +
                                  soldier("Ann", {10, 10}, "") +
                                  npc_xml("Ogre", {10 + distance, 10}, "Ogre", "<Actions>Arms</Actions>") +
                                  more + "</Scenario>")
                       .string();
        world.load(scenario, options);
        sees = false;
        on["Ann"] = [this](Npc npc) {
            sees = npc.sees_enemy();
            seen_count = npc.enemy_count();
            suspicion = npc.awareness().value_or(ebt_awareness{});
            heard += npc.happened(EBT_HAPPENED_STIMULUS) ? 1 : 0;
        };
    }

    double seconds_until(const std::function<bool()>& done) {
        const uint32_t first = world.info().tick;
        REQUIRE(run_until(done, 20 * tick_rate));
        return static_cast<double>(world.info().tick - first) / tick_rate;
    }
    double seconds_to_see() {
        return seconds_until([&] { return sees; });
    }

    ebt_awareness meter() { return world.awareness(world.find("Ann"), world.find("Ogre")); }
    void put_ogre(float x) { world.move(world.find("Ogre"), {x + 0.5F, 0, 10.5F}, 0); }

    bool hears(ebt_cell cell, float radius) {
        auto noise = defaults<ebt_stimulus>();
        noise.kind = "noise";
        noise.cell = cell;
        noise.radius = radius;
        heard = 0;
        world.stimulate(noise);
        run(2);
        return heard == 1;
    }

    std::string map = R"(<Map heights="flat.pgm"/>)";
    uint32_t tick_rate = 30;
    bool sees = false;
    uint32_t seen_count = 0;
    int heard = 0;
    ebt_awareness suspicion{};
};

} // namespace

TEST_CASE_FIXTURE(Vigil, "the time to notice goes by nearness and visibility") {
    for (const int32_t distance : {2, 5, 10}) {
        for (const float visibility : {1.0F, 0.5F}) {
            begin(R"(notice="4")", distance);
            world.set_variable(world.find("Ogre"), "visibility", visibility);
            CHECK(std::abs(seconds_to_see() - (4.0 * distance / 20 / visibility)) < 0.07);
        }
    }
}

TEST_CASE_FIXTURE(Vigil, "noticing and fading take as long at any tick rate, however often it looks") {
    for (const uint32_t rate : {10U, 30U, 144U}) {
        for (const std::string looks : {"0.5", "10", "100"}) {
            CAPTURE(rate);
            CAPTURE(looks);
            begin(R"(notice="4" fade="3" looks=")" + looks + '"', 40, rate);
            run(rate + 3);
            put_ogre(20);
            CHECK(std::abs(seconds_to_see() - 2.05) <= 0.06);
            put_ogre(50);
            CHECK(std::abs(seconds_until([&] { return meter().npc == 0; }) - 3.05) <= 0.06);
        }
    }
}

TEST_CASE_FIXTURE(Vigil, "until it is noticed an enemy is only suspected, where it was glimpsed") {
    begin(R"(notice="4" fade="10")", 10);
    run(31);
    CHECK_FALSE(sees);
    CHECK(world.inspect(world.find("Ann")).enemies_in_sight == 0);
    CHECK(suspicion.level == doctest::Approx(0.5));
    CHECK(meter().level == suspicion.level);
    CHECK(meter().noticed == 0);
    put_ogre(50);
    run(60);
    CHECK(suspicion.level == doctest::Approx(0.35).epsilon(0.05));
    CHECK(suspicion.cell.x == 20);

    put_ogre(20);
    CHECK(seconds_to_see() < 1.6);
    CHECK(meter().noticed == 1);
    CHECK(suspicion.npc == 0);

    put_ogre(50);
    run(150);
    CHECK_FALSE(sees);
    CHECK(suspicion.noticed == 1);
    put_ogre(29);
    CHECK(seconds_to_see() <= 0.1);
}

TEST_CASE_FIXTURE(Vigil, "a hit makes it aware at once, even from out of sight") {
    begin(R"(notice="60")", 10);
    world.cast(world.find("Ogre"), "Jab", world.find("Ann"));
    seconds_to_see();
    REQUIRE(events(EBT_EVENT_HIT).size() == 1);
    CHECK(world.info().tick == events(EBT_EVENT_HIT).front().tick + 1);

    begin(R"(notice="60" fov="90")", -5);
    world.hurt(world.find("Ann"), world.find("Ogre"), 1);
    CHECK(meter().level == 1);
    run(1);
    CHECK_FALSE(sees);
    CHECK(suspicion.cell.x == 5);
}

TEST_CASE_FIXTURE(Vigil, "a death ends awareness, on either side") {
    for (const char* victim : {"Ann", "Ogre"}) {
        begin(R"(notice="1")", 10);
        seconds_to_see();
        kill(victim);
        run(1);
        world.revive(world.find(victim));
        CHECK(meter().npc == 0);
        CHECK(seconds_to_see() >= 0.5);
    }
}

TEST_CASE_FIXTURE(Vigil, "once its list is full of enemies that it has noticed, it counts the rest") {
    begin(R"(notice="2" listed="1")", 5, 30, npc_xml("Troll", {28, 10}, "Ogre"));
    run(10);
    CHECK(seen_count == 0);
    seconds_to_see();
    CHECK(seen_count == 2);
    kill("Ogre");
    for (int tick = 0; tick < 10; ++tick) {
        run(1);
        CHECK(seen_count == 1);
    }
}

TEST_CASE_FIXTURE(Vigil, "one who notices at once is fully aware of those that it sees") {
    begin("", 10);
    run(1);
    CHECK(meter().level == 1);
    CHECK(world.awareness(world.find("Ann")).npc == world.find("Ogre"));
    CHECK(suspicion.npc == 0);
}

TEST_CASE_FIXTURE(Vigil, "a wall muffles a noise, for a character that says so") {
    map = R"(<Map heights="flat.pgm"><Obstacle x="12" z="0" width="1" depth="30" height="5"/></Map>)";
    begin("", 40);
    CHECK(hears({18, 10}, 10));
    begin(R"(throughWalls="0.5")", 40);
    CHECK_FALSE(hears({18, 10}, 10));
    CHECK(hears({15, 10}, 10));
    CHECK(hears({18, 10}, 16));
    CHECK(hears({2, 10}, 10));
}

TEST_CASE_FIXTURE(Vigil, "noticing and muffling go by the game's own rays, without a map") {
    map = "";
    options.game_moves = 1;
    own_sight();
    begin(R"(notice="4" throughWalls="0.25")", 10);
    CHECK(std::abs(seconds_to_see() - 2) < 0.07);
    for (const float height : {0.0F, upstairs}) {
        auto noise = defaults<ebt_stimulus>();
        noise.kind = "noise";
        noise.radius = 10;
        noise.has_position = 1;
        noise.position = {14, height, 10};
        world.stimulate(noise);
        run(2);
        CHECK(heard == 1);
    }
}
