#include "simulation/poses.hpp"

#include "foundation/heading.hpp"

#include <numbers>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

std::optional<Cell> cell_under(const Terrain& terrain, ebt_point point) {
    const Grid& grid = terrain.grid();
    const double x = double{point.x} / terrain.cell_size();
    const double z = double{point.z} / terrain.cell_size();
    if (x >= 0 && z >= 0 && x < grid.width && z < grid.depth && std::isfinite(point.y)) {
        return Cell{static_cast<int32_t>(x), static_cast<int32_t>(z)};
    }
    return std::nullopt;
}

} // namespace

Cell cell_at(const Terrain& terrain, ebt_point point) {
    if (const std::optional<Cell> cell = cell_under(terrain, point)) {
        return *cell;
    }
    const Grid& grid = terrain.grid();
    throw Nonsensical(fmt::format("the point {}, {}, {} is off the map, which is {} by {} units", point.x,
                                  point.y, point.z, static_cast<float>(grid.width) * terrain.cell_size(),
                                  static_cast<float>(grid.depth) * terrain.cell_size()));
}

ebt_point point_at(const Terrain& terrain, Cell cell) {
    return {(static_cast<float>(cell.x) + 0.5F) * terrain.cell_size(), terrain.height(cell),
            (static_cast<float>(cell.z) + 0.5F) * terrain.cell_size()};
}

void Poses::put(NpcIndex npc, ebt_point position, float heading) {
    const Cell cell = cell_at(scene_.terrain, position);
    if (!scene_.terrain.has_ground(cell)) {
        throw Nonsensical(fmt::format("there is no ground at {},{}", cell.x, cell.z));
    }
    if (!std::isfinite(heading)) {
        throw Nonsensical("the heading is not a finite number");
    }
    put_at_[npc] = {position.x, position.y, position.z};
    scene_.roster.face(npc, as_heading(heading));
    walkers_.halt(npc);
    minds_[npc].last_turn = 0;
    if (cell != scene_.roster[npc].cell) {
        scene_.roster.move(npc, cell);
        scene_.events.add(EBT_EVENT_MOVE, scene_.roster[npc]);
        // The game does not say whether it walks on.
        minds_[npc].busy_until = scene_.now.tick + scene_.now.tick_rate;
    }
}

void Poses::show(float share, std::vector<ebt_pose>& poses) const {
    const double time = scene_.now.tick + double{share};
    poses.resize(scene_.roster.count());
    auto pose = poses.begin();
    auto put_at = put_at_.begin();
    for (NpcIndex npc = 0; npc < scene_.roster.size(); ++npc) {
        const Body& body = scene_.roster[npc];
        if (!body.present) {
            continue;
        }
        float heading = body.heading - (body.alive ? minds_[npc].last_turn * (1 - share) : 0);
        heading = heading >= 0 && heading < 360 ? heading : as_heading(heading);
        *pose = {sizeof(ebt_pose), body.handle, point_at(scene_.terrain, body.cell),
                 heading,          0,           body.alive ? 1U : 0U};
        while (put_at != put_at_.end() && put_at->first < npc) {
            ++put_at;
        }
        if (walkers_[npc].step_ticks > 0) {
            walk(npc, time, *pose);
        } else if (put_at != put_at_.end() && put_at->first == npc) {
            const ebt_point point{put_at->second[0], put_at->second[1], put_at->second[2]};
            pose->position = cell_under(scene_.terrain, point) == body.cell ? point : pose->position;
        }
        ++pose;
    }
}

// Draws a pose back from the middle of its cell, by what is left of its step.
void Poses::walk(NpcIndex npc, double time, ebt_pose& pose) const {
    const Walker& walker = walkers_[npc];
    const float left = static_cast<float>(walker.ready_at - time) / walker.step_ticks;
    if (left <= 0) {
        return;
    }
    const float cell_size = scene_.terrain.cell_size();
    const auto draw_back = [&](Direction step, float part) {
        pose.position.x -= static_cast<float>(direction_offsets[step].x) * part * cell_size;
        pose.position.z -= static_cast<float>(direction_offsets[step].z) * part * cell_size;
    };
    const auto length_of = [](Direction step) { return is_diagonal(step) ? std::numbers::sqrt2_v<float> : 1; };
    const float part = std::min(left, 1.0F);
    const Cell from = scene_.roster[npc].cell - direction_offsets[walker.last_step];
    draw_back(walker.last_step, part);
    if (scene_.terrain.has_ground(from)) {
        pose.position.y += (scene_.terrain.height(from) - pose.position.y) * part;
    }
    // A step is taken in the tick in which the one before ends, which may be a little later than now.
    if (left > 1 && walker.step_before != direction_count) {
        draw_back(walker.step_before, (left - 1) * length_of(walker.last_step) / length_of(walker.step_before));
    }
    pose.speed =
        length_of(walker.last_step) * cell_size * static_cast<float>(scene_.now.tick_rate) / walker.step_ticks;
}

} // namespace ebertan::core
