#include "live/pilot.hpp"

#include "live/detour.hpp"
#include "live/lookup.hpp"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

float heading_towards(ebt_point from, ebt_point to) {
    return std::atan2(to.x - from.x, from.z - to.z) * 180 / std::numbers::pi_v<float>;
}

ebt_pose pose_of(World& world, ebt_npc npc) {
    for (const ebt_pose& pose : world.poses()) {
        if (pose.npc == npc) {
            return pose;
        }
    }
    throw std::runtime_error(fmt::format("there is no NPC {}", npc));
}

ebt_npc_info living(const World& world, ebt_npc npc) {
    const std::optional<ebt_npc_info> info = look_up(world, npc);
    if (!info) {
        throw std::runtime_error(fmt::format("there is no NPC {}", npc));
    }
    if (info->alive == 0) {
        throw std::runtime_error(fmt::format("{} is dead", info->name));
    }
    return *info;
}

} // namespace

const char* cast_obstacle(uint32_t answer) {
    switch (answer) {
    case EBT_CAST_CANNOT_PAY:
        return "cannot pay";
    case EBT_CAST_NO_TARGET:
        return "no target";
    case EBT_CAST_OUT_OF_REACH:
        return "out of reach";
    case EBT_CAST_COOLING_DOWN:
        return "cooling down";
    case EBT_CAST_BLOCKED:
        return "blocked by a status";
    default:
        return "not possible";
    }
}

void Pilot::possess(World& world, ebt_npc npc) {
    if (npc != 0) {
        world.suspend(living(world, npc).npc);
    }
    if (npc_ != npc && look_up(world, npc_)) { // a reload may have removed it
        world.suspend(npc_, false);
    }
    npc_ = npc;
    stop();
}

void Pilot::walk(World& world, Cell goal) {
    set_out(world, goal);
    waiting_.reset();
    target_ = 0;
}

void Pilot::cast(World& world, const orders::Cast& order) {
    const std::string name = living_hero(world).name;
    if (order.target == npc_) {
        throw std::runtime_error(fmt::format("{} cannot be its own target", name));
    }
    if (order.target != 0) {
        living(world, order.target);
    }
    pursue(world, order);
    target_ = order.target;
}

void Pilot::steer(World& world) {
    if (!waiting_ && path_.empty()) {
        return;
    }
    try {
        if (waiting_) {
            pursue(world, orders::Cast(*waiting_));
        }
        if (!path_.empty()) {
            stride(world);
        }
    } catch (const std::runtime_error&) { // either of the two has died, or it can no longer pay or get there
        stop();
    }
}

ebt_npc_info Pilot::living_hero(const World& world) const {
    if (npc_ == 0) {
        throw std::runtime_error("take over an NPC first");
    }
    return living(world, npc_);
}

void Pilot::set_out(World& world, Cell goal) {
    const ebt_npc_info hero = living_hero(world);
    const ebt_path path = world.find_path(
        {.size = sizeof(ebt_path_query), .from = hero.cell, .to = goal, .mover = world.inspect(npc_).mover});
    if (path.cell_count == 0) {
        throw std::runtime_error(fmt::format("{} has no way to {},{}", hero.name, goal.x, goal.z));
    }
    passed_ = hero.cell;
    path_.assign(path.cells + 1, path.cells + path.cell_count);
}

void Pilot::pursue(World& world, const orders::Cast& order) {
    const uint32_t answer = world.cast(npc_, order.action.c_str(), order.target);
    if (answer == EBT_CAST_OK) {
        waiting_.reset();
        if (order.target != 0) {
            path_.clear();
            face(world, order.target);
        }
        return;
    }
    if (answer == EBT_CAST_OUT_OF_REACH && order.target != 0) {
        const Cell quarry = world.npc(order.target).cell;
        if (path_.empty() || distance(path_.back(), quarry) > 0) {
            set_out(world, quarry);
        }
    } else if (answer != EBT_CAST_BUSY) {
        throw std::runtime_error(fmt::format("{}: {}", order.action, cast_obstacle(answer)));
    }
    waiting_ = order;
}

void Pilot::face(World& world, ebt_npc target) const {
    const ebt_point position = pose_of(world, npc_).position;
    world.move(npc_, position, heading_towards(position, world.point_at(world.npc(target).cell)));
}

// One tick's run along the path. A path does not say how long a link takes, so it is crossed at once.
void Pilot::stride(World& world) {
    ebt_pose pose = pose_of(world, npc_);
    ebt_point& at = pose.position;
    float left =
        world.inspect(npc_).run_speed * world.info().cell_size / static_cast<float>(world.info().tick_rate);
    const Bystanders others(world, npc_);
    while (left > 0 && !path_.empty() && make_way(world, others)) {
        const ebt_point next = world.point_at(path_.front());
        const float gap = std::hypot(next.x - at.x, next.z - at.z);
        pose.heading = gap > 0 ? heading_towards(at, next) : pose.heading;
        const bool is_link =
            std::abs(path_.front().x - passed_.x) > 1 || std::abs(path_.front().z - passed_.z) > 1;
        if (gap <= left || is_link) {
            at = next;
            passed_ = path_.front();
            path_.pop_front();
        } else {
            const float share = left / gap;
            at = {std::lerp(at.x, next.x, share), std::lerp(at.y, next.y, share),
                  std::lerp(at.z, next.z, share)};
        }
        left -= gap;
    }
    world.move(npc_, at, pose.heading);
}

// Whether there is a next cell, and it is free. It goes round those in its way, waits if it cannot, and stops
// short of someone who stands on its goal.
bool Pilot::make_way(World& world, const Bystanders& others) {
    if (!others.stand_on(path_.front())) {
        return true;
    }
    if (std::ranges::all_of(path_, [&](Cell cell) { return others.stand_on(cell); })) {
        path_.clear();
        return false;
    }
    std::optional<std::deque<Cell>> way = detour(world, world.inspect(npc_).mover, passed_, path_, others);
    if (!way) {
        return false;
    }
    path_ = *std::move(way);
    return true;
}

void Pilot::stop() {
    path_.clear();
    waiting_.reset();
    target_ = 0;
}

} // namespace ebertan::studio
