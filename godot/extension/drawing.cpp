// Where to draw those that have no nodes.
#include "core.hpp"
#include "methods.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>

namespace ebertan::godot {
namespace {

// Those of `npcs`, with null for any that is gone; or without any, all that have no agent.
std::vector<const ebt_pose*> poses_of(Core& core, std::span<const int64_t> npcs) {
    const Records<ebt_pose> all = core.world().poses();
    std::vector<const ebt_pose*> poses(npcs.size());
    std::unordered_map<int64_t, size_t> places(npcs.size());
    for (size_t index = 0; index < npcs.size(); ++index) {
        places[npcs[index]] = index;
    }
    for (const ebt_pose& pose : all) {
        if (npcs.empty() && !core.with_agents.contains(pose.npc)) {
            poses.push_back(&pose);
        } else if (const auto place = places.find(pose.npc); place != places.end()) {
            poses[place->second] = &pose;
        }
    }
    return poses;
}

// In the order of RenderingServer.multimesh_set_buffer.
void write_transform(const Space& space, const ebt_pose& pose, bool is_2d, float* out) {
    const Vector3 at = space.placed(pose.position);
    const float heading = pose.heading * (std::numbers::pi_v<float> / 180);
    const float east = std::sin(heading);
    const float north = std::cos(heading);
    if (is_2d) {
        std::ranges::copy(std::array{east, north, 0.0F, at.x, -north, east, 0.0F, at.z}, out);
    } else {
        std::ranges::copy(std::array{north, 0.0F, -east, at.x, 0.0F, 1.0F, 0.0F, at.y, east, 0.0F, north, at.z},
                          out);
    }
}

// A MultiMesh's buffer, in which each instance has `extra` floats of colour and custom data. Those are kept
// from `old`, or else are 1. The dead and the gone have no size.
Floats multimesh_buffer(Core& core, const Wholes& npcs, bool is_2d, uint32_t extra, const Floats& old) {
    const std::vector<const ebt_pose*> poses = poses_of(core, npcs.span());
    const size_t transform = is_2d ? 8 : 12;
    Floats buffer;
    const std::span<float> floats = buffer.resize(poses.size() * (transform + extra));
    if (extra > 0) {
        const std::span<const float> kept = old.span();
        std::fill(std::copy_n(kept.begin(), std::min(kept.size(), floats.size()), floats.begin()), floats.end(),
                  1.0F);
    }
    float* out = floats.data();
    for (const ebt_pose* pose : poses) {
        if (pose != nullptr && pose->alive != 0) {
            write_transform(core.space, *pose, is_2d, out);
        } else {
            std::fill_n(out, transform, 0.0F);
        }
        out += transform + extra;
    }
    return buffer;
}

Array missiles(Core& core) {
    Array all;
    for (const ebt_missile& missile : core.world().missiles()) {
        all.append(dictionary_of({{"id", missile.missile},
                                  {"action", missile.action},
                                  {"caster", missile.caster},
                                  {"position", core.space.position(missile.position)},
                                  {"rotation", core.space.rotation(missile.heading)}}));
    }
    return all;
}

} // namespace

void add_drawing_methods() {
    add_method("_multimesh_buffer", {"npcs", "is_2d", "extra", "old"}, multimesh_buffer);
    add_method("missiles", {}, missiles);
}

} // namespace ebertan::godot
