// What changes seldom: the protocol's `Scene`, and the ground.
#pragma once

#include "live/playback.hpp"

#include <deque>
#include <span>

namespace ebertan::studio {

// Tells the page when to ask again. A seek or a reload mostly leaves both as they were.
class Versions {
public:
    void refresh(World& world, const Showing& showing, std::span<const ebt_npc_info> npcs);

    [[nodiscard]] uint32_t scene() const { return scene_.number; }
    [[nodiscard]] uint32_t ground() const { return ground_.number; }

    // A game's scene may change in every frame, so those of the last few are kept.
    [[nodiscard]] std::optional<std::string> scene_json(uint32_t version) const;
    [[nodiscard]] const std::string& latest_scene_json() const { return scenes_.front(); }

private:
    struct Version {
        uint32_t number = 0;
        size_t fingerprint = 0;

        void follow(std::string_view contents);
    };

    Version scene_;
    Version ground_;
    std::deque<std::string> scenes_; // the latest first
};

std::string ground_bytes(const World& world, const Showing& showing);

} // namespace ebertan::studio
