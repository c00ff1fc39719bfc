#include "engine.hpp"

Engine::Engine(ebertan::World& world, std::vector<Triangle> level)
    : world_(world), level_(std::move(level)), navmesh_(level_) {}

ebt_load_options Engine::load_options() {
    auto options = ebertan::defaults<ebt_load_options>();
    options.game_moves = 1;
    options.game_routes = 1;
    options.cast_rays = [](void* engine, ebt_ray* rays, uint32_t count, uint32_t stride) {
        for (uint32_t index = 0; index < count; ++index) {
            static_cast<Engine*>(engine)->cast(*EBT_AT(ebt_ray, rays, stride, index));
        }
    };
    options.cast_rays_data = this;
    return options;
}

void Engine::tick(const ebt_steering& player) {
    move_bodies(player);
    answer_routes();
    world_.tick();
}

void Engine::move_bodies(const ebt_steering& player) {
    const float seconds = 1.0F / static_cast<float>(world_.info().tick_rate);
    std::vector<ebt_body> bodies;
    for (const ebt_steering& steering : world_.steering()) {
        const ebt_steering& wish = steering.npc == player.npc ? player : steering;
        const Point feet = navmesh_.walk(world_.npc(wish.npc).position, wish.velocity * seconds);
        bodies.push_back({sizeof(ebt_body), wish.npc, feet, wish.heading});
    }
    world_.report_bodies(bodies);
}

// A request is listed until it is answered. One that is dropped meanwhile may be answered all the same.
void Engine::answer_routes() {
    const uint32_t now = world_.info().tick;
    for (const ebt_route_request& request : world_.route_requests()) {
        if (!searches_.contains(request.request)) {
            searches_[request.request] = {now + ticks_for_a_route, navmesh_.route(request.from, request.to)};
        }
    }
    while (!searches_.empty() && searches_.begin()->second.ready_at <= now) {
        const auto oldest = searches_.extract(searches_.begin());
        world_.report_route(oldest.key(), oldest.mapped().corners);
        ++tally_.routes;
    }
}

void Engine::cast(ebt_ray& ray) {
    ray.blocked = is_hidden(level_, ray.from, ray.to) ? 1 : 0;
    ++tally_.rays;
    tally_.blocked_rays += ray.blocked;
}
