#include "motion/trails.hpp"

#include <numbers>

using namespace ebertan;
using namespace ebertan::test;

namespace {

float turn_from(float from, float to) {
    return std::abs(std::remainder(to - from, 360.0F));
}

// In degrees, of the way that the body goes.
float turns_of(const std::vector<ebt_pose>& trail) {
    float turns = 0;
    std::optional<float> last;
    for (size_t tick = 1; tick < trail.size(); ++tick) {
        const Point from = trail[tick - 1].position;
        const Point to = trail[tick].position;
        if (across(from, to) > 0.02F) {
            const float heading = std::atan2(to.x - from.x, from.z - to.z) * 180 / std::numbers::pi_v<float>;
            turns += turn_from(last.value_or(heading), heading);
            last = heading;
        }
    }
    return turns;
}

// Cells a second, each second.
float hardest_acceleration(const std::vector<ebt_pose>& trail) {
    float hardest = 0;
    for (size_t tick = 2; tick < trail.size(); ++tick) {
        const Point before = trail[tick - 2].position;
        const Point now = trail[tick - 1].position;
        hardest = std::max(hardest,
                           900 * across({2 * now.x - before.x, 0, 2 * now.z - before.z}, trail[tick].position));
    }
    return hardest;
}

struct Door : Trails {
    // Sends 40 each way, and notes how near any two come and how far anyone jumps in half a tick.
    bool lets_all_through(size_t thickness, size_t gap, uint64_t seed, Pace pace) {
        const auto wall = static_cast<int32_t>(thickness);
        load_drawn(
            walled(36 + thickness, 15, 18, thickness, gap),
            spawn_xml("West", 40, R"(x="1" z="1" width="9" depth="13")") +
                spawn_xml("East", 40, "x=\"" + std::to_string(26 + wall) + R"(" z="1" width="9" depth="13")"),
            seed);
        goals.clear();
        movements.clear();
        on["*"] = [&](Npc npc) {
            npc.go_to(goals.try_emplace(npc.self(), Cell{35 + wall - npc.cell().x, npc.cell().z}).first->second,
                      pace);
            movements[npc.self()] = npc.senses().movement;
        };
        std::vector<Point> before;
        for (int frame = 0; frame < 60 * 240 && count(EBT_MOVEMENT_ARRIVED) < 80; ++frame) {
            world.advance(1.0 / 60);
            std::vector<Point> now;
            for (const ebt_pose& one : world.poses()) {
                now.push_back(one.position);
            }
            measure(before, now);
            before = now;
        }
        return count(EBT_MOVEMENT_ARRIVED) == 80;
    }

    void measure(const std::vector<Point>& before, std::vector<Point> now) {
        const float* obstacles = world.ground().obstacles;
        const size_t width = world.info().width;
        for (size_t index = 0; index < before.size(); ++index) {
            longest_jump = std::max(longest_jump, across(before[index], now[index]));
            in_walls +=
                obstacles[static_cast<size_t>(now[index].z) * width + static_cast<size_t>(now[index].x)] > 0
                    ? 1
                    : 0;
        }
        std::ranges::sort(now, {}, &Point::x);
        for (size_t index = 0; index < now.size(); ++index) {
            for (size_t other = index + 1; other < now.size() && now[other].x - now[index].x < nearest;
                 ++other) {
                nearest = std::min(nearest, across(now[index], now[other]));
            }
        }
    }

    float nearest = 1;
    float longest_jump = 0;
    uint32_t in_walls = 0;
};

} // namespace

TEST_CASE_FIXTURE(Trails, "a walk over open ground is one straight line") {
    for (const Cell goal : {Cell{42, 16}, Cell{44, 5}, Cell{30, 35}, Cell{9, 60}, Cell{11, 8}}) {
        CAPTURE(goal.x);
        const float heading = std::atan2(static_cast<float>(goal.x - 2), static_cast<float>(4 - goal.z)) * 180 /
                              std::numbers::pi_v<float>;
        load(puppet_xml("Ann", {2, 4}, "Adept", "<Heading>" + std::to_string(heading) + "</Heading>"));
        const std::vector<ebt_pose> trail = walk_to(goal);
        const Point start = trail.front().position;
        const Point end = world.point_at(goal);
        float farthest = 0;
        float turned = 0;
        for (size_t tick = 1; tick < trail.size(); ++tick) {
            const Point at = trail[tick].position;
            farthest = std::max(farthest, std::abs((at.x - start.x) * (end.z - start.z) -
                                                   (at.z - start.z) * (end.x - start.x)) /
                                              across(start, end));
            turned += turn_from(trail[tick - 1].heading, trail[tick].heading);
        }
        CHECK(across(trail.back().position, end) == 0);
        CHECK(farthest < 0.01F);
        CHECK(turned < 1);
        CHECK(turns_of(trail) < 5);
    }
}

TEST_CASE_FIXTURE(Trails, "a walk round a wall is a few lines and curves, clear of the wall") {
    load(R"(<Map width="48" depth="32"><Obstacle x="20" z="0" width="3" depth="17" height="3"/></Map>)" +
         puppet_xml("Ann", {2, 8}));
    const std::vector<ebt_pose> trail = walk_to({44, 5});
    CHECK(turns_of(trail) < 100);
    CHECK(hardest_acceleration(trail) < 9);
    for (const ebt_pose& one : trail) {
        REQUIRE(across(one.position,
                       {std::clamp(one.position.x, 20.0F, 23.0F), 0, std::min(one.position.z, 17.0F)}) > 0.2F);
    }
}

TEST_CASE_FIXTURE(
    Trails,
    "smooth motion takes the same cells at the same ticks as the grid's, which turns and starts at once") {
    const auto moves_of = [&](const std::string& motion, std::vector<ebt_pose>& trail) {
        load(R"(<Mover name="Own" motion=")" + motion + R"("/>)" +
             puppet_xml("Ann", {2, 4}, "Adept", "<Mover>Own</Mover>"));
        trail = walk_to({42, 16});
        std::vector<std::array<int64_t, 3>> moves;
        for (const Happening& move : events(EBT_EVENT_MOVE)) {
            moves.push_back({move.tick, move.cell.x, move.cell.z});
        }
        return moves;
    };
    std::vector<ebt_pose> smooth;
    std::vector<ebt_pose> grid;
    CHECK((moves_of("smooth", smooth) == moves_of("grid", grid)));
    CHECK(turns_of(grid) > 20 * 45);
    CHECK(grid[1].speed == doctest::Approx(2));
    CHECK(smooth[1].speed < 0.3F);
    CHECK(smooth[9].speed > 1.8F);
}

TEST_CASE_FIXTURE(Trails,
                  "a body starts and stops within its mover's acceleration, and its cell waits for it") {
    for (const float acceleration : {1.0F, 6.0F, 40.0F}) {
        for (const Pace pace : {Pace::Walk, Pace::Run}) {
            CAPTURE(acceleration);
            load(R"(<Mover name="Own" acceleration=")" + std::to_string(acceleration) + R"("/>)" +
                 puppet_xml("Ann", {2, 4}, "Adept", "<Mover>Own</Mover>"));
            const std::vector<ebt_pose> trail = walk_to({42, 4}, pace);
            const float speed = pace == Pace::Walk ? 2 : 3.75F;
            CHECK(hardest_acceleration(trail) < 1.1F * acceleration);
            CHECK(hardest_acceleration(trail) > 0.8F * acceleration);
            CHECK(std::ranges::max(trail, {}, &ebt_pose::speed).speed == doctest::Approx(speed).epsilon(0.01));
            CHECK(static_cast<float>(trail.size()) / 30 ==
                  doctest::Approx(40 / speed + speed / acceleration).epsilon(0.02));
            for (const Happening& move : events(EBT_EVENT_MOVE)) {
                REQUIRE(across(trail[move.tick].position, world.point_at(move.cell)) < 1.55F);
            }
        }
    }
}

TEST_CASE_FIXTURE(Trails, "an intent's speed stands in for its pace") {
    load(puppet_xml("Ann", {2, 4}));
    on["*"] = [](Npc npc) {
        npc.go_to({60, 4}, Pace::Run);
        npc.set_speed(npc.tick() < 90 ? 0.5F : 0);
    };
    run(80);
    CHECK(pose().speed == doctest::Approx(0.5));
    run(80);
    CHECK(pose().speed == doctest::Approx(3.75));
}

TEST_CASE_FIXTURE(Trails, "a pose follows the ground up and down") {
    draw_map({"0123456789876"});
    load(R"(<Map heights="map.pgm" heightScale="4.5"/>)" + puppet_xml("Ann", {0, 0}));
    for (const ebt_pose& one : walk_to({12, 0})) {
        REQUIRE(std::abs(one.position.y - (4.5F - std::abs(one.position.x - 9.5F) / 2)) < 0.25F);
    }
}

TEST_CASE_FIXTURE(Door, "80 pass through a door both ways, and no two come within half a cell") {
    CHECK(lets_all_through(1, 1, 1, Pace::Run));
    CHECK(lets_all_through(1, 2, 2, Pace::Walk));
    CHECK(lets_all_through(4, 1, 3, Pace::Run));
    CHECK(nearest >= 0.5F);
    CHECK(longest_jump < 0.25F);
    CHECK(in_walls == 0);
}
