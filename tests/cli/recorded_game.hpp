// A game with no map, which has its own behaviour, bodies, routes, sight and hits, and records itself.
#pragma once

#include "support/puppet.hpp"

#include <cmath>

namespace ebertan::test {

// A cell is 2 units. Scout walks from cell -20,-10 by way of -20,5 to 10,5, and is then teleported to 10,-10.
// The game breaks off a spell of Victim, reports a NaN for it, and has Scout kill Victim, whom it then drags
// from 0,-5 to -10,-5 and revives.
struct RecordedGame : PuppetStage {
    static constexpr uint32_t ticks = 900;
    static constexpr uint32_t tick_of_mishaps = 20;

    // With no `scenario`, the game adds the NPCs after the recording has begun.
    explicit RecordedGame(const std::string& scenario = "") {
        on["Scout"] = [](Npc npc) { npc.go_to_point({21, 0, 11}, Pace::Run); };
        ebt_load_options options{
            .size = sizeof(options), .game_moves = 1, .game_routes = 1, .game_hits = 1, .cell_size = 2};
        options.cast_rays = [](void* /*data*/, ebt_ray* /*rays*/, uint32_t /*count*/, uint32_t /*stride*/) {};
        folder.write("open.xml", "<Scenario title='Open'>" + scenario + "</Scenario>");
        world.load((folder.path() / "open.xml").string(), options);
        world.record(file.c_str());
        if (scenario.empty()) {
            add("Scout", {-39, 0, -19}, 1);
            add("Victim", {1, 0, -9}, 2);
        }
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            answer();
            meddle(tick);
            run(1);
        }
        world.record(nullptr);
    }

    const std::string file = (folder.path() / "game.rec").string();

private:
    void add(const char* name, ebt_point position, uint32_t side) {
        const ebt_behaviour_options puppet{.size = sizeof(puppet), .name = "Puppet"};
        (void)world.add({.size = sizeof(ebt_npc_options),
                         .name = name,
                         .character = "Adept",
                         .actions = "Spells",
                         .has_side = 1,
                         .side = side,
                         .behaviour = &puppet,
                         .has_position = 1,
                         .position = position});
    }

    void meddle(uint32_t tick) {
        const ebt_npc scout = world.find("Scout");
        const ebt_npc victim = world.find("Victim");
        if (tick == 0) {
            world.set_variable(victim, "mana", 70);
            (void)world.cast(victim, "MoonPrayer", 0);
        } else if (tick == tick_of_mishaps) {
            world.interrupt(victim);
            world.report_bodies({{sizeof(ebt_body), victim, {NAN, 0, 0}, 0}});
        } else if (tick == 100) {
            world.hurt(victim, scout, 1e5F);
        } else if (tick > 100 && tick <= 200) {
            world.move(victim, {1 - static_cast<float>(tick - 100) / 5, 0, -9}, 0);
        } else if (tick == 210) {
            world.revive(victim);
        } else if (tick == ticks - 2) {
            world.move(scout, {21, 0, 11}, 0); // it has stopped a little short
        } else if (tick == ticks - 1) {
            world.move(scout, {21, 0, -19}, 0);
        }
    }

    void answer() {
        std::vector<uint32_t> requests;
        for (const ebt_route_request& request : world.route_requests()) {
            requests.push_back(request.request);
        }
        for (const uint32_t request : requests) {
            world.report_route(request, {{-39, 0, 11}, {21, 0, 11}});
        }
        std::vector<ebt_body> bodies;
        for (const ebt_steering& wish : world.steering()) {
            const ebt_point at = world.npc(wish.npc).position;
            const ebt_point next{at.x + wish.velocity.x / 30, 0, at.z + wish.velocity.z / 30};
            bodies.push_back({sizeof(ebt_body), wish.npc, next, wish.heading});
        }
        world.report_bodies(bodies);
    }
};

} // namespace ebertan::test
