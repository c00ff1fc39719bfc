#pragma once

#include "output/picture.hpp"

#include <ebertan/ebertan.hpp>

#include <optional>

namespace ebertan::cli {

// How a world's terrain kinds and obstacles look from above. Valid until the world next changes.
class Scenery {
public:
    explicit Scenery(const World& world);

    // `bare` is the colour that the point's height alone gives it. The centre of a cell has whole coordinates.
    [[nodiscard]] Colour ground_colour(Colour bare, float x, float z) const;

    // Those of a green kind as trees, and the rest as roofs.
    void draw_obstacles(Picture& picture, uint32_t zoom) const;

private:
    // Of the nearest cell that is on the map.
    [[nodiscard]] size_t index_of(int32_t x, int32_t z) const;

    [[nodiscard]] bool has_obstacle(int32_t x, int32_t z) const;
    [[nodiscard]] Colour obstacle_colour(int32_t x, int32_t z) const;
    void draw_roof(Picture& picture, int32_t x, int32_t z, uint32_t zoom) const;

    ebt_ground_info ground_;
    int32_t width_;
    int32_t depth_;
    std::vector<std::optional<Colour>> colours_; // by kind, as is the next
    std::vector<bool> has_open_ground_;
};

} // namespace ebertan::cli
