// The engine of examples/two_floors, on its own house and on two public levels.
#include "support/folder.hpp"
#include "two_floors/engine.hpp"
#include "two_floors/level.hpp"

#include <doctest/doctest.h>

#include <random>
#include <sstream>

namespace ebertan::test {
namespace {

// A face is "f" and its corners, each an index from 1 and perhaps more after a slash.
std::vector<Triangle> read_obj(const char* name) {
    std::istringstream file(read_file(shared_data("meshes") / name));
    std::vector<Point> points;
    std::vector<Triangle> triangles;
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        if (word == "v") {
            Point& point = points.emplace_back();
            words >> point.x >> point.y >> point.z;
        } else if (word == "f") {
            std::vector<Point> face;
            while (words >> word) {
                face.push_back(points.at(std::stoul(word) - 1));
            }
            for (size_t corner = 2; corner < face.size(); ++corner) {
                triangles.push_back({face[0], face[corner - 1], face[corner]});
            }
        }
    }
    return triangles;
}

bool is_near(Point a, Point b, float across) {
    return level_distance(a, b) < across && std::abs(a.y - b.y) < 1;
}

std::string text_of(Point point) {
    return std::to_string(point.x) + ' ' + std::to_string(point.y) + ' ' + std::to_string(point.z);
}

class Level {
public:
    explicit Level(const std::vector<Triangle>& triangles) : engine(world, triangles) {
        for (const Triangle& triangle : triangles) {
            const Point at = triangle.a;
            low_ = {std::min(low_.x, at.x), std::min(low_.y, at.y), std::min(low_.z, at.z)};
            high_ = {std::max(high_.x, at.x), std::max(high_.y, at.y), std::max(high_.z, at.z)};
        }
        world.supply("level/scenario.xml", R"(<Scenario format="1"/>)");
        world.supply("level/characters/Walker.xml",
                     R"(<NPC><Attributes hp="1"/><Speed walk="4" run="4"/><Senses sight="40"/></NPC>)");
        world.load("level/scenario.xml", engine.load_options());
    }

    Point anywhere() {
        while (true) {
            const Point tried{between(low_.x, high_.x), between(low_.y, high_.y), between(low_.z, high_.z)};
            if (const auto found = engine.navmesh().nearest(tried)) {
                return *found;
            }
        }
    }

    // One straight above or below the other, unless the level seems to have no such pair.
    std::pair<Point, Point> two_points(bool stacked) {
        for (int tries = stacked ? 200 : 0; tries > 0; --tries) {
            const Point from = anywhere();
            const auto to = engine.navmesh().nearest({from.x, between(low_.y, high_.y), from.z});
            if (to && level_distance(from, *to) < 0.1F && std::abs(from.y - to->y) > 2) {
                return {from, *to};
            }
        }
        return {anywhere(), anywhere()};
    }

    ebt_npc add_guard(Point position, uint32_t side = 1) {
        auto behaviour = defaults<ebt_behaviour_options>();
        behaviour.name = "GuardFSM";
        auto options = defaults<ebt_npc_options>();
        options.character = "Walker";
        options.behaviour = &behaviour;
        options.has_side = options.has_position = 1;
        options.side = side;
        options.position = position;
        return world.add(options);
    }

    void send(ebt_npc npc, Point goal) {
        auto place = defaults<ebt_task_place>();
        place.has_position = 1;
        place.position = goal;
        auto task = defaults<ebt_task>();
        task.places = &place;
        task.place_count = 1;
        task.place_stride = sizeof(place);
        world.give_task(npc, task);
    }

    World world;
    Engine engine;

private:
    // The standard fixes the generator's numbers, but not those of its distributions.
    float between(float least, float most) {
        return least + (most - least) * static_cast<float>(random_() % 10000) / 10000;
    }

    std::mt19937 random_{7};
    Point low_{};
    Point high_{};
};

struct Trip {
    Point from;
    Point to;
    std::vector<Point> route;
    std::string outcome;
    uint32_t ticks = 0;

    [[nodiscard]] bool has_route() const { return !route.empty() && is_near(route.back(), to, 0.1F); }

    [[nodiscard]] float length() const {
        float sum = 0;
        for (size_t corner = 1; corner < route.size(); ++corner) {
            sum += level_distance(route[corner - 1], route[corner]);
        }
        return sum;
    }
};

// All set out at once. Every other one's goal is straight above or below it.
std::map<ebt_npc, Trip> walk_trips(Level& level, size_t count) {
    std::map<ebt_npc, Trip> trips;
    while (trips.size() < count) {
        const auto [from, to] = level.two_points(trips.size() % 2 == 0);
        const ebt_npc npc = level.add_guard(from);
        level.send(npc, to);
        trips[npc] = {from, to, level.engine.navmesh().route(from, to)};
    }
    constexpr uint32_t most_ticks = 30 * 120;
    for (size_t ended = 0; ended < count && level.world.info().tick < most_ticks;) {
        level.engine.tick();
        for (const ebt_event& event : level.world.events()) {
            const std::string_view text = event.text;
            if (event.type == EBT_EVENT_TASK && (text == "done" || text == "unreachable")) {
                trips[event.npc].outcome = text;
                trips[event.npc].ticks = event.tick;
                ++ended;
            }
        }
    }
    return trips;
}

void check_trips(const std::vector<Triangle>& triangles, size_t count) {
    Level level(triangles);
    size_t arrived = 0;
    size_t changed_floors = 0;
    for (const auto& entry : walk_trips(level, count)) {
        const Trip& trip = entry.second;
        const Point end = level.world.npc(entry.first).position;
        INFO("from ", text_of(trip.from), " to ", text_of(trip.to), ", ending at ", text_of(end));
        if (trip.has_route()) {
            CHECK(trip.outcome == "done");
            CHECK(is_near(end, trip.to, 0.5F));
            CHECK(static_cast<float>(trip.ticks) / 30 < trip.length() / 4 * 1.1F + 2);
            ++arrived;
            changed_floors += std::abs(trip.from.y - trip.to.y) > 2 ? 1 : 0;
        } else {
            // A route that ends just short of its goal counts as a whole one.
            CHECK((trip.outcome == "unreachable" || (trip.outcome == "done" && is_near(end, trip.to, 2))));
        }
    }
    MESSAGE(arrived, " of ", count, " had a route, ", changed_floors, " of them to another floor; ",
            level.engine.tally().routes, " routes were asked for");
    CHECK(arrived >= count / 8);
    CHECK(changed_floors >= count / 20);
    // One whose route falls short may ask once more, from its end. Hardly anyone else should need to.
    CHECK(level.engine.tally().routes <= 2 * count - arrived + count / 50);
}

} // namespace

TEST_CASE("everyone in the house arrives, on the right floor") {
    check_trips(triangles_of(house()), 60);
}

TEST_CASE("all who have a route over nav_test.obj arrive, on the right floor" *
          doctest::skip(!has_shared_data())) {
    check_trips(read_obj("nav_test.obj"), 400);
}

TEST_CASE("all who have a route through dungeon.obj arrive, on the right floor" *
          doctest::skip(!has_shared_data())) {
    check_trips(read_obj("dungeon.obj"), 400);
}

TEST_CASE("nobody in the house is seen through the floor") {
    Level level(triangles_of(house()));
    std::vector<ebt_npc> guards;
    while (guards.size() < 24) {
        // The stairs are east of all these, so no line between two of them passes through the stairwell.
        if (const Point point = level.anywhere(); point.x < 8.5F) {
            guards.push_back(level.add_guard(point, static_cast<uint32_t>(guards.size()) + 1));
        }
    }
    size_t sightings = 0;
    for (int tick = 0; tick < 30; ++tick) {
        level.world.tick();
    }
    for (const ebt_npc guard : guards) {
        const ebt_npc_details details = level.world.inspect(guard);
        for (const ebt_npc seen : std::vector(details.enemies, details.enemies + details.enemy_count)) {
            CHECK(std::abs(level.world.npc(seen).position.y - level.world.npc(guard).position.y) < 1);
            ++sightings;
        }
    }
    CHECK(sightings >= guards.size());
    CHECK(level.engine.tally().blocked_rays > 0);
}

} // namespace ebertan::test
