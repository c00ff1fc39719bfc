// A world with no map, whose cells are 2 units wide. It has one floor at the height 0 and another at 4, and its
// game knows a straight way to anywhere.
#pragma once

#include "support/stage.hpp"

#include <cmath>

namespace ebertan::test {

// `point` is as XML spells it: "-3 4 5.5".
inline std::string npc_at(const std::string& name, const std::string& point, const std::string& character,
                          const std::string& more = "") {
    return "<NPC><Name>" + name + "</Name><Position point=\"" + point + "\"/><Character>" + character +
           "</Character>" + more + "</NPC>\n";
}

inline ebt_load_options with_two_floors() {
    return {.size = sizeof(ebt_load_options), .game_routes = 1, .cell_size = 2};
}

inline void load_two_floors(Stage& stage, const std::string& elements) {
    const auto path = stage.folder.write("scenario.xml", R"(<Scenario format="1">)" + elements + "</Scenario>");
    stage.world.load(path.string(), with_two_floors());
}

inline void run_with_routes(Stage& stage, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        stage.run(1);
        const Records<ebt_route_request> waiting = stage.world.route_requests();
        for (const ebt_route_request& request : std::vector(waiting.begin(), waiting.end())) {
            stage.world.report_route(request.request, {request.to});
        }
    }
}

// A quarter of a cell, in world units.
inline constexpr float near_enough = 0.5F;

// In world units.
inline float gap_between(const Stage& stage, const std::string& npc, ebt_point point) {
    const ebt_point here = stage.npc(npc).position;
    return std::hypot(here.x - point.x, here.y - point.y, here.z - point.z);
}

inline void make_noise_at(Stage& stage, ebt_point point) {
    stage.world.stimulate(
        {.size = sizeof(ebt_stimulus), .kind = "noise", .radius = 50, .has_position = 1, .position = point});
}

} // namespace ebertan::test
