#include "thief.hpp"

#include <cmath>

namespace {

constexpr float creeping_speed = 2; // cells a second
constexpr float running_speed = 4;
constexpr float crouching_visibility = 0.2F;
constexpr float pebble_earshot = 10; // cells
constexpr float degrees_a_radian = 57.29578F;

ebt_npc add_thief(ebertan::World& world, ebertan::Cell start) {
    auto options = ebertan::defaults<ebt_npc_options>();
    options.name = "The thief";
    options.character = "Thief";
    options.cell = start;
    return world.add(options);
}

} // namespace

Thief::Thief(ebertan::World& world, ebertan::Cell start)
    : world_(world), position_(world.point_at(start)), npc_(add_thief(world, start)) {}

void Thief::crouch(bool crouches) {
    crouches_ = crouches;
    world_.set_variable(npc_, "visibility", crouches ? crouching_visibility : 1);
}

void Thief::throw_pebble(ebertan::Cell at) {
    auto noise = ebertan::defaults<ebt_stimulus>();
    noise.kind = "noise";
    noise.cell = at;
    noise.radius = pebble_earshot;
    world_.stimulate(noise);
}

bool Thief::walk_towards(ebertan::Cell goal, float seconds) {
    auto query = ebertan::defaults<ebt_path_query>();
    query.from = world_.cell_at(position_);
    query.to = goal;
    const ebt_path path = world_.find_path(query);
    if (path.cell_count < 2) {
        return path.cell_count == 1;
    }

    const ebt_point next = world_.point_at(path.cells[1]);
    const float east = next.x - position_.x;
    const float south = next.z - position_.z;
    const float share = seconds * (crouches_ ? creeping_speed : running_speed) / std::hypot(east, south);
    position_.x += east * share;
    position_.z += south * share;
    world_.move(npc_, position_, std::atan2(east, -south) * degrees_a_radian);
    return false;
}
