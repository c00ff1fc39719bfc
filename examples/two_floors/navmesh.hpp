// Where a person can walk: Recast works that out from triangles, and Detour answers questions about it.
#pragma once

#include "geometry.hpp"

#include <DetourNavMeshQuery.h>

#include <optional>

// Detour takes a point as three floats in a row, which a Point is.
class Navmesh {
public:
    explicit Navmesh(const std::vector<Triangle>& triangles);

    // The nearest walkable point, if there is one within a few steps and on about that floor.
    [[nodiscard]] std::optional<Point> nearest(Point point) const;

    // The corners of the way. If there is no way to `to`, they end as near to it as one can get.
    [[nodiscard]] std::vector<Point> route(Point from, Point to) const;

    // Where a step ends. It follows the floor up and down, and slides along walls.
    [[nodiscard]] Point walk(Point from, Point step) const;

private:
    // Moves the point onto the polygon that it returns. 0 is none.
    dtPolyRef snap(Point& point) const;

    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
};
