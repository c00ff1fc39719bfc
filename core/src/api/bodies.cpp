// The game's bodies, routes and hits.
#include "api/handle.hpp"

#include "foundation/limits.hpp"

using namespace ebertan::core;

namespace {

template <class Record>
void require_records(const Record* records, uint32_t count, uint32_t stride, const char* name) {
    require_items(records, count, name);
    if (count > 0 && stride < sizeof(Record)) {
        throw Misuse("stride is " + std::to_string(stride) + "; set it to the struct's sizeof");
    }
}

} // namespace

ebt_status ebt_npc_set_game_moves(ebt_world* world, ebt_npc npc, uint32_t game_moves) {
    return at_boundary(__func__, [&] { submit(world, input::SetGameMoves{npc, game_moves != 0}); });
}

ebt_status ebt_world_steering(ebt_world* world, const ebt_steering** items, uint32_t* count, uint32_t* stride) {
    return at_boundary(__func__, [&] {
        const Steering& steering = loaded(world).state.steering;
        steering.show(world->steering);
        required(items, "items") = world->steering.data();
        required(count, "count") = static_cast<uint32_t>(world->steering.size());
        required(stride, "stride") = sizeof(ebt_steering);
    });
}

ebt_status ebt_world_report_bodies(ebt_world* world, const ebt_body* bodies, uint32_t count, uint32_t stride) {
    return at_boundary(__func__, [&] {
        require_records(bodies, count, stride, "bodies");
        submit(world, input::Bodies{bodies, count, stride});
    });
}

ebt_status ebt_world_route_requests(ebt_world* world, const ebt_route_request** requests, uint32_t* count,
                                    uint32_t* stride) {
    return at_boundary(__func__, [&] {
        State& state = loaded(world).state;
        const GivenRoutes& routes = state.steering.routes();
        world->route_requests.clear();
        for (const GivenRoutes::Request& request : routes.requests()) {
            if (routes.waits(request)) {
                world->route_requests.push_back(
                    {sizeof(ebt_route_request), request.id, state.scene.roster[request.npc].handle,
                     request.from, state.steering[request.npc].routed_to,
                     state.walkers.paths(request.npc).graph().mover().name.c_str()});
            }
        }
        for (const auto& [request, probe] : state.places.probes()) {
            world->route_requests.push_back({sizeof(ebt_route_request), request,
                                             state.scene.roster[probe.npc].handle, probe.from, probe.to,
                                             state.walkers.paths(probe.npc).graph().mover().name.c_str()});
        }
        if (!state.places.probes().empty()) {
            std::ranges::sort(world->route_requests, {}, &ebt_route_request::request);
        }
        required(requests, "requests") = world->route_requests.data();
        required(count, "count") = static_cast<uint32_t>(world->route_requests.size());
        required(stride, "stride") = sizeof(ebt_route_request);
    });
}

ebt_status ebt_world_report_routes(ebt_world* world, const ebt_route* routes, uint32_t count, uint32_t stride) {
    return at_boundary(__func__, [&] {
        require_records(routes, count, stride, "routes");
        input::Routes given;
        std::string fault;
        given.by_request.reserve(count);
        for (uint32_t index = 0; index < count; ++index) {
            const ebt_route& route = *EBT_AT(const ebt_route, routes, stride, index);
            std::vector<Point>& points =
                given.by_request.emplace_back(route.request, std::vector<Point>()).second;
            if (route.point_count > limits::way_points.most) {
                fault = limits::way_points.cause();
            } else if (route.points == nullptr && route.point_count > 0) {
                fault = "a route's points are null";
            } else {
                points.assign(route.points, route.points + route.point_count);
            }
        }
        submit(world, std::move(given));
        if (!fault.empty()) {
            throw Misuse(fault + "; this route counts as not found, and the other routes are accepted");
        }
    });
}

ebt_status ebt_npc_hurt(ebt_world* world, ebt_npc victim, ebt_npc attacker, float amount) {
    return at_boundary(__func__, [&] { submit(world, input::Hurt{victim, attacker, amount}); });
}

ebt_status ebt_npc_heal(ebt_world* world, ebt_npc npc, float amount) {
    return at_boundary(__func__, [&] { submit(world, input::Heal{npc, amount}); });
}

ebt_status ebt_npc_revive(ebt_world* world, ebt_npc npc, float hp) {
    return at_boundary(__func__, [&] { submit(world, input::Revive{npc, hp}); });
}

ebt_status ebt_npc_interrupt(ebt_world* world, ebt_npc npc) {
    return at_boundary(__func__, [&] { submit(world, input::Interrupt{npc}); });
}
