#include "simulation/poses.hpp"

#include "foundation/heading.hpp"

namespace ebertan::core {

inline ebt_pose Poses::pose_of(NpcIndex npc, float share) const {
    const Body& body = scene_.roster[npc];
    const auto tick_rate = static_cast<float>(scene_.now.tick_rate);
    const float turned = body.alive && !body.is_carried ? minds_[npc].last_turn * (1 - share) : 0;
    const Stride::Moving moving = feet_.moving_at(npc, scene_.now.tick + double{share});
    ebt_pose pose{
        sizeof(ebt_pose),    body.handle, feet_.position_of(npc, moving), as_heading(body.heading - turned), 0,
        body.alive ? 1U : 0U};
    if (body.is_carried) {
        pose.speed = steering_[npc].pace * scene_.space.cell_size();
    } else if (body.is_steered) {
        pose.position = pose.position - steering_[npc].velocity * ((1 - share) / tick_rate);
        pose.speed = length(steering_[npc].velocity);
    } else {
        pose.speed = length(moving.velocity) * scene_.space.cell_size() * tick_rate;
    }
    return pose;
}

void Poses::show(float share, std::vector<ebt_pose>& poses) {
    constexpr float radius_of_a_cell = 0.3F;
    const Roster& roster = scene_.roster;
    poses.resize(roster.count());
    discs_.resize(roster.count());
    const float cells_a_unit = 1 / scene_.space.cell_size();
    uint32_t count = 0;
    uint32_t living = 0;
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        const Body& body = roster[npc];
        if (!body.present) {
            continue;
        }
        const ebt_pose& pose = poses[count++] = pose_of(npc, share);
        if (body.alive) {
            // Field by field, as a processor stalls on copying a struct that it has only just written.
            Spacing::Disc& disc = discs_[living++];
            disc.at = pose.position * cells_a_unit;
            disc.home = pose.position * cells_a_unit;
            disc.radius = radius_of_a_cell * static_cast<float>(feet_.graph(npc).mover().size);
            disc.owner = count - 1;
            disc.gives_way = body.is_steered ? !body.is_carried && minds_[npc].is_driven()
                                             : !body.is_placed && feet_.is_smooth(npc);
            disc.has_moved = false;
        }
    }
    discs_.resize(living);
    if (std::ranges::any_of(discs_, &Spacing::Disc::gives_way)) {
        keep_apart(poses, scene_.now.tick + double{share});
    }
}

// One who steps is never pushed into a cell that would not bear it.
void Poses::keep_apart(std::vector<ebt_pose>& poses, double time) {
    constexpr double drift_seconds = 0.08;
    const Space& space = scene_.space;
    const float cell_size = space.cell_size();
    const auto keep_in = [&](Spacing::Disc& disc) {
        constexpr float inside = 0.02F;
        const ebt_pose& pose = poses[disc.owner];
        const NpcIndex npc = index_in(pose.npc);
        if (scene_.roster[npc].is_steered || !is_sound(pose.position) || !is_sound(disc.at * cell_size)) {
            return;
        }
        const StepGraph& graph = feet_.graph(npc);
        const Cell own = space.place_of(pose.position).cell;
        const std::optional<Cell> cell = space.cell_under(disc.at * cell_size);
        if (cell != own && graph.can_stand(own) &&
            !(cell && graph.can_stand(*cell) && graph.manages_height(own, *cell))) {
            const Point corner = offset_of(own);
            disc.at.x = std::clamp(disc.at.x, corner.x + inside, corner.x + 1 - inside);
            disc.at.z = std::clamp(disc.at.z, corner.z + inside, corner.z + 1 - inside);
        }
    };
    if (time != last_.time) {
        std::swap(last_, before_last_);
    }
    const double seconds = (time - before_last_.time) / scene_.now.tick_rate;
    const auto kept = static_cast<float>(seconds > 0 ? drift_seconds / (drift_seconds + seconds) : 0);
    for (const Shift& shift : before_last_.shifts) {
        const auto disc = std::ranges::lower_bound(discs_, shift.owner, {}, &Spacing::Disc::owner);
        if (kept > 0.25F && disc != discs_.end() && poses[disc->owner].npc == shift.npc && disc->gives_way &&
            length(shift.offset) > 0.005F) {
            disc->at = disc->at + shift.offset * kept;
            disc->has_moved = true;
            keep_in(*disc);
        }
    }
    last_.time = time;
    last_.shifts.clear();
    spacing_.part(discs_, 1.5F * std::max(1 / cell_size, 1.0F), keep_in);
    for (const Spacing::Disc& disc : discs_) {
        if (disc.has_moved) {
            poses[disc.owner].position.x = disc.at.x * cell_size;
            poses[disc.owner].position.z = disc.at.z * cell_size;
            last_.shifts.push_back({disc.owner, poses[disc.owner].npc, level(disc.at - disc.home)});
        }
    }
}

} // namespace ebertan::core
