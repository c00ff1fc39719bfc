// What passes between the world and the nodes in each frame.
#include "core.hpp"
#include "files.hpp"
#include "methods.hpp"

namespace ebertan::godot {
namespace {

// `bodies` has three items for each: its NPC, its position and its rotation.
void report_bodies(Core& core, const Array& bodies) {
    const std::vector<Variant> items = bodies.items();
    std::vector<ebt_body> report;
    for (size_t at = 0; at + 2 < items.size(); at += 3) {
        report.push_back({sizeof(ebt_body), narrowed(items[at].whole()), core.space.point(items[at + 1]),
                          core.space.heading(items[at + 2].number())});
    }
    core.world().report_bodies(report);
}

// The dead too.
Array npcs_with_bodies(Core& core) {
    Array npcs;
    for (const ebt_npc_info& info : core.world().npcs()) {
        if (info.game_moves != 0) {
            npcs.append(info.npc);
        }
    }
    return npcs;
}

// Four items for each: its NPC, its velocity, its next corner and its rotation.
Array steering(Core& core) {
    Array items;
    for (const ebt_steering& wish : core.world().steering()) {
        items.append(wish.npc, core.space.velocity(wish.velocity), core.space.position(wish.next),
                     core.space.rotation(wish.heading));
    }
    return items;
}

// `find_route` takes the NPC and the two ends, and gives the corners, or null if it cannot tell yet.
void answer_routes(Core& core, const Variant& find_route, uint32_t most) {
    std::vector<ebt_route_request> requests;
    for (const ebt_route_request& request : core.world().route_requests()) {
        if (requests.size() == most) {
            break;
        }
        requests.push_back(request);
    }
    for (const ebt_route_request& request : requests) {
        const Variant corners = find_route.call("call", request.npc, core.space.position(request.from),
                                                core.space.position(request.to));
        if (corners.is_nil()) {
            return;
        }
        std::vector<ebt_point> points;
        for (const Variant& corner : corners.items()) {
            points.push_back(core.space.point(corner));
        }
        core.world().report_route(request.request, points);
    }
}

// The masks have a bit for each type that is wanted: of any NPC, and of those that have agents.
Array events(Core& core, uint32_t of_all, uint32_t of_agents) {
    Array wanted;
    for (const ebt_event& event : core.world().events()) {
        const uint32_t bit = event.type < 32 ? 1U << event.type : 0;
        if ((of_all & bit) != 0 || ((of_agents & bit) != 0 && core.with_agents.contains(event.npc))) {
            const std::string name = event.type == EBT_EVENT_RELOAD ? with_godot_paths(event.name) : event.name;
            wanted.append(dictionary_of({{"type", event.type},
                                         {"tick", event.tick},
                                         {"npc", event.npc},
                                         {"other", event.other},
                                         {"value", event.value},
                                         {"name", name},
                                         {"text", event.text},
                                         {"animation", event.animation}}));
        }
    }
    return wanted;
}

} // namespace

void add_ticking_methods() {
    add_method("_tick", {}, [](Core& core) {
        core.world().tick();
        return true;
    });
    add_method("_advance", {"seconds"}, [](Core& core, double seconds) {
        core.world().advance(seconds);
        return true;
    });
    add_method("_call_first", {"callable"},
               [](Core& core, const Variant& callable) { core.call_first = callable; });
    add_method("_set_agents", {"npcs"}, [](Core& core, const Wholes& npcs) {
        core.with_agents.clear();
        for (const int64_t npc : npcs.span()) {
            core.with_agents.insert(narrowed(npc));
        }
    });
    add_method("_npcs_with_bodies", {}, npcs_with_bodies);
    add_method("_report_bodies", {"bodies"}, report_bodies);
    add_method("_steering", {}, steering);
    add_method("_answer_routes", {"find_route", "most"}, answer_routes);
    add_method("_events", {"of_all", "of_agents"}, events);
}

} // namespace ebertan::godot
