// What changes seldom: the protocol's `Scene`, and the ground.
#pragma once

#include "live/playback.hpp"

#include <span>

namespace ebertan::studio {

// Tells the page when to ask again. A seek or a reload mostly leaves both as they were.
class Versions {
public:
    void refresh(const World& world, const Showing& showing, std::span<const ebt_npc_info> npcs);

    [[nodiscard]] uint32_t scene() const { return scene_.number; }
    [[nodiscard]] uint32_t ground() const { return ground_.number; }

private:
    struct Version {
        uint32_t number = 0;
        size_t fingerprint = 0;

        void follow(std::string_view contents);
    };

    Version scene_;
    Version ground_;
};

std::string scene_json(World& world, const Showing& showing, Versions& versions);
std::string ground_bytes(const World& world, const Showing& showing);

} // namespace ebertan::studio
