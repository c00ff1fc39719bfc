#include "perception/sight.hpp"

#include <string>

namespace ebertan::core {

Viewpoint Sight::viewpoint(NpcIndex npc) const {
    const Roster& roster = scene_.roster;
    const SensesDefinition& senses = roster.character(npc).senses;
    const float scale = senses.has_own_eye_height || scene_.space.has_map() ? 1 : scene_.space.stride();
    Viewpoint own{roster.place(npc), senses.eye_height * scale, roster[npc].handle};
    own.feet.point = is_the_games_ ? roster.position(npc) : own.feet.point;
    return own;
}

ebt_ray Sight::ray(const Viewpoint& from, const Viewpoint& to) {
    return {sizeof(ebt_ray),
            from.npc,
            to.npc,
            from.feet.point + Point{0, from.eye_height, 0},
            to.feet.point + Point{0, to.eye_height, 0},
            0};
}

bool Sight::is_clear(const Viewpoint& from, const Viewpoint& to) const {
    if (is_the_games_) {
        ebt_ray one = ray(from, to);
        ask_the_game({&one, 1});
        return one.blocked == 0;
    }
    const auto eye_of = [&](const Viewpoint& viewpoint) {
        const Place& feet = viewpoint.feet;
        return Eye{feet.cell, viewpoint.eye_height +
                                  (feet.is_aloft ? feet.point.y - scene_.terrain.height(feet.cell) : 0)};
    };
    return !scene_.space.has_map() || line_of_sight(scene_.terrain, eye_of(from), eye_of(to));
}

// Past the end of a recording there may be no game to ask.
void Sight::ask_the_game(std::span<ebt_ray> rays) const {
    if (rays.empty()) {
        return;
    }
    const ebt_ray& first = rays.front();
    const uint64_t question = Hash()
                                  .add(rays.size())
                                  .add(first.npc, first.other)
                                  .add_number(first.to.x)
                                  .add_number(first.to.y)
                                  .add_number(first.to.z)
                                  .value();
    std::string blocked; // a bit for each
    if (game_.answers.recall(question, blocked)) {
        blocked.resize(rays.size() / 8 + 1);
        for (size_t index = 0; index < rays.size(); ++index) {
            rays[index].blocked = static_cast<uint8_t>(blocked[index / 8]) >> (index % 8) & 1U;
        }
        return;
    }
    if (game_.cast_rays != nullptr) {
        const std::scoped_lock lock(asking_);
        game_.cast_rays(game_.cast_rays_data, rays.data(), static_cast<uint32_t>(rays.size()), sizeof(ebt_ray));
    }
    if (game_.answers.is_recording) {
        blocked.resize(rays.size() / 8 + 1);
        for (size_t index = 0; index < rays.size(); ++index) {
            blocked[index / 8] =
                static_cast<char>(blocked[index / 8] | (rays[index].blocked != 0 ? 1 << (index % 8) : 0));
        }
        game_.answers.note(question, blocked);
    }
}

} // namespace ebertan::core
