#include "lake.hpp"
#include "land_cover.hpp"
#include "landscape.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <set>
#include <span>

namespace ebertan::test {
namespace {

ebt_load_options with_seed(uint64_t seed) {
    auto options = defaults<ebt_load_options>();
    options.has_seed = 1;
    options.seed = seed;
    return options;
}

// Watches for those who mean to get somewhere, and stay where they are.
class Headway {
public:
    // Call after each tick.
    void follow(const World& world) {
        const ebt_world_info info = world.info();
        for (const ebt_event& event : world.events()) {
            const bool attacks = event.type == EBT_EVENT_CAST && event.other != 0 && event.other != event.npc;
            if (event.type == EBT_EVENT_HIT || attacks) {
                marks_[event.npc].last_busy = marks_[event.other].last_busy = info.tick;
            } else if (event.type == EBT_EVENT_STATE && is_at_ease(world.npc(event.npc))) {
                marks_[event.npc].since = info.tick;
            }
        }
        if (info.tick % info.tick_rate == 0) {
            for (const ebt_npc_info& npc : world.npcs()) {
                look_at(npc, info);
            }
        }
    }

    std::string stuck; // a line for each case

private:
    struct Mark {
        ebt_cell cell{};
        uint32_t since = 0;     // the tick from which it has been near that cell
        uint32_t last_busy = 0; // when it last fought, rested or looked around
    };

    // A hero always has somewhere to go.
    static bool is_at_ease(const ebt_npc_info& npc) {
        static const std::set<std::string_view> still{"Watch",  "Rest",  "Lurk", "Home", "Work",
                                                      "Gather", "Sleep", "Talk", "Hide"};
        return npc.alive == 0 || (npc.story == nullptr && still.contains(npc.state));
    }

    void look_at(const ebt_npc_info& npc, const ebt_world_info& info) {
        Mark& mark = marks_[npc.npc];
        if (const std::string_view state = npc.state; state == "Weakness" || state == "Search") {
            mark.last_busy = info.tick;
        }
        const uint32_t seconds_there = (info.tick - mark.since) / info.tick_rate;
        const uint32_t seconds_idle = (info.tick - mark.last_busy) / info.tick_rate;
        const bool has_left = std::hypot(npc.cell.x - mark.cell.x, npc.cell.z - mark.cell.z) > 4;
        const bool is_free = has_left || is_at_ease(npc);
        const bool is_stuck = !is_free && (std::min(seconds_there, seconds_idle) > 20 || seconds_there > 90);
        if (is_stuck) {
            stuck += std::string(npc.name) + " in " + npc.state + " at " + std::to_string(npc.cell.x) + "," +
                     std::to_string(npc.cell.z) + " since tick " + std::to_string(mark.since) + "\n";
        }
        if (is_free || is_stuck) {
            mark.cell = npc.cell;
            mark.since = info.tick;
        }
    }

    std::map<ebt_npc, Mark> marks_;
};

#ifdef EBERTAN_HAS_LUA
constexpr bool has_lua = true;
#else
constexpr bool has_lua = false;
#endif

std::set<std::string> kinds_crossed(const Stage& stage, const std::string& name) {
    const std::vector<ebt_kind_info> kinds = stage.world.kinds();
    const uint8_t* cells = stage.world.ground().kinds;
    const size_t width = stage.world.info().width;
    std::set<std::string> crossed;
    for (const Happening& step : stage.events(EBT_EVENT_MOVE, name)) {
        crossed.insert(kinds[cells[step.cell.z * width + step.cell.x]].name);
    }
    return crossed;
}

// The z at which an NPC first got as far east as `x`, or -1.
int32_t crossing_of(const Stage& stage, const std::string& name, int32_t x) {
    const std::vector<Happening> steps = stage.events(EBT_EVENT_MOVE, name);
    const auto step = std::ranges::find(steps, x, [](const Happening& move) { return move.cell.x; });
    return step == steps.end() ? -1 : step->cell.z;
}

TEST_CASE("the three shipped movers reach one goal by three routes") {
    Stage trip;
    trip.world.load("movers");
    trip.run(trip.world.info().tick_limit);
    for (const std::string traveller : {"Heron", "Newt", "Badger"}) {
        CHECK(std::abs(trip.npc(traveller).cell.x - 118) + std::abs(trip.npc(traveller).cell.z - 40) <= 4);
    }
    CHECK(kinds_crossed(trip, "Heron") == std::set<std::string>{"plain", "water"});
    CHECK(kinds_crossed(trip, "Newt").contains("water"));
    CHECK(kinds_crossed(trip, "Badger") == std::set<std::string>{"plain", "forest"});
    CHECK(crossing_of(trip, "Newt", 64) + 10 < crossing_of(trip, "Heron", 64));
    CHECK(crossing_of(trip, "Heron", 64) + 15 < crossing_of(trip, "Badger", 64));
    CHECK(trip.log.empty());
}

TEST_CASE("every place can be walked to, and the book only through the gorge" * doctest::skip(!has_lua)) {
    World world;
    world.load("ebertan");
    auto query = defaults<ebt_path_query>();
    query.mover = "Walker";
    query.from = world.npc(world.find("Nathaniel")).cell;
    const auto cut_off = [&] {
        std::set<std::string> names;
        for (const ebt_object_info& object : world.objects()) {
            query.to = object.cell;
            if (world.find_path(query).cell_count == 0) {
                names.insert(object.name);
            }
        }
        return names;
    };
    CHECK(cut_off().empty());

    auto wall = defaults<ebt_map_edit>();
    wall.corner = {156, 60};
    wall.depth = 12;
    wall.kind = "mountain";
    world.edit_map(wall);
    CHECK(cut_off() == std::set<std::string>{"holyBook"});
}

TEST_CASE("the map maker reproduces the shipped maps") {
    const Map map(EBERTAN_SHIPPED_CONFIG "/maps/ebertan.png");
    const ebt_map_info info = map.info();
    REQUIRE(info.width == landscape::width);
    REQUIRE(info.depth == landscape::depth);
    CHECK(info.full_scale == 65535);

    const std::vector<uint16_t> made = landscape::samples();
    CHECK(std::equal(made.begin(), made.end(), info.samples));

    const Map shore(EBERTAN_SHIPPED_CONFIG "/maps/lake.png");
    const std::span shipped(shore.info().samples, size_t{shore.info().width} * shore.info().depth);
    CHECK(std::ranges::equal(lake::samples(), shipped));
}

TEST_CASE("the map maker reproduces the shipped terrain" * doctest::skip(!has_lua)) {
    World world;
    world.load("ebertan");
    const std::vector<ebt_kind_info> kinds = world.kinds();
    std::vector<uint8_t> shipped;
    for (const uint8_t kind : std::span(world.ground().kinds, size_t{landscape::width} * landscape::depth)) {
        const auto colour = static_cast<uint32_t>(kinds[kind].colour);
        for (const uint32_t channel : {colour >> 16U, colour >> 8U, colour, 0xFFU}) {
            shipped.push_back(static_cast<uint8_t>(channel));
        }
    }
    CHECK(shipped == landscape::terrain_paint());
}

// EBERTAN_RACES=200 makes it thorough.
TEST_CASE("every race has a winner, with no fault and nobody stuck" * doctest::skip(!has_lua)) {
    const char* asked = std::getenv("EBERTAN_RACES");
    const uint64_t seeds = asked == nullptr ? 6 : std::stoull(asked);
    std::map<std::string, uint64_t> wins;
    uint32_t longest = 0;
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
        INFO("seed ", seed);
        Stage race;
        race.world.load("ebertan", with_seed(seed));
        Headway headway;
        const auto is_over = [&] {
            headway.follow(race.world);
            return race.world.info().winner != 0;
        };
        REQUIRE(race.run_until(is_over, race.world.info().tick_limit));
        const std::string winner = race.world.npc(race.world.info().winner).name;
        ++wins[winner];
        longest = std::max(longest, race.world.info().tick);

        CHECK_MESSAGE(headway.stuck.empty(), headway.stuck);
        CHECK(race.events(EBT_EVENT_SUBSTATE, winner).size() == 7);
        CHECK(race.npc("Morvath").alive == 0);
        CHECK(race.events(EBT_EVENT_FAULT).empty());
        CHECK(race.events(EBT_EVENT_REFUSED).empty());
        CHECK(race.log.empty());
    }
    CHECK(wins.size() >= (seeds < 20 ? 2 : 4));
    for (const auto& racer : wins) {
        MESSAGE(racer.first, " wins ", racer.second);
    }
    MESSAGE("the longest race takes ", longest, " ticks");
}

TEST_CASE("a racer who is walled in counts as stuck" * doctest::skip(!has_lua)) {
    World world;
    world.load("ebertan");
    const ebt_cell start = world.npc(world.find("Nathaniel")).cell;
    for (const ebt_cell side : {ebt_cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        auto wall = defaults<ebt_map_edit>();
        wall.corner = {start.x + side.x, start.z + side.z};
        wall.kind = "stone";
        world.edit_map(wall);
    }
    Headway headway;
    while (world.info().tick < 25 * world.info().tick_rate) {
        world.tick();
        headway.follow(world);
    }
    CHECK(headway.stuck.starts_with("Nathaniel in "));
}

} // namespace
} // namespace ebertan::test
