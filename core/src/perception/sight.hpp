#pragma once

#include "definitions/game.hpp"
#include "ground/terrain/sight.hpp"
#include "roster/scene.hpp"

#include <mutex>
#include <span>

namespace ebertan::core {

struct Viewpoint {
    Place feet;
    float eye_height = 0;
    ebt_npc npc = 0;
};

// Whether anything lies between two eyes: by the map, or by the game's word. With neither, nothing does. Any
// thread may ask.
class Sight {
public:
    Sight(const Scene& scene, bool is_the_games)
        : scene_(scene), game_(scene.game), is_the_games_(is_the_games) {}

    [[nodiscard]] bool is_the_games() const { return is_the_games_; }
    [[nodiscard]] bool goes_by_the_map() const { return !is_the_games_ && scene_.space.has_map(); }

    [[nodiscard]] Viewpoint viewpoint(NpcIndex npc) const;
    [[nodiscard]] bool is_clear(const Viewpoint& from, const Viewpoint& to) const;
    [[nodiscard]] bool is_clear(NpcIndex npc, NpcIndex other) const {
        return goes_by_the_map()
                   ? line_of_sight(scene_.terrain, scene_.roster.eye(npc), scene_.roster.eye(other))
                   : is_clear(viewpoint(npc), viewpoint(other));
    }

    static ebt_ray ray(const Viewpoint& from, const Viewpoint& to);
    void ask_the_game(std::span<ebt_ray> rays) const;

private:
    const Scene& scene_;
    Game& game_;
    bool is_the_games_;
    mutable std::mutex asking_;
};

} // namespace ebertan::core
