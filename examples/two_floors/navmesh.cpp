#include "navmesh.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace {

// Recast cuts the level into voxels, and measures a person in them.
constexpr float voxel_width = 0.2F; // metres
constexpr float voxel_height = 0.1F;
constexpr int person_radius = 2;
constexpr int person_height = 18;
constexpr int highest_step = 5;
constexpr float steepest_slope = 45; // degrees

constexpr int longest_route = 1024; // polygons, or corners

template <class Part>
using Owned = std::unique_ptr<Part, void (*)(Part*)>;

void require(bool has_worked, const char* what) {
    if (!has_worked) {
        throw std::runtime_error(std::string("the navmesh could not ") + what);
    }
}

Owned<rcHeightfield> cut_into_voxels(rcContext& context, const std::vector<Triangle>& triangles) {
    std::vector<float> corners;
    for (const auto& [a, b, c] : triangles) {
        corners.insert(corners.end(), {a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z});
    }
    const int count = static_cast<int>(triangles.size());
    std::vector<int> indices(3 * triangles.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<unsigned char> areas(triangles.size());
    rcMarkWalkableTriangles(&context, steepest_slope, corners.data(), 3 * count, indices.data(), count,
                            areas.data());

    std::array<float, 3> low{};
    std::array<float, 3> high{};
    int width = 0;
    int depth = 0;
    rcCalcBounds(corners.data(), 3 * count, low.data(), high.data());
    rcCalcGridSize(low.data(), high.data(), voxel_width, &width, &depth);

    Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *solid, width, depth, low.data(), high.data(), voxel_width,
                                voxel_height) &&
                rcRasterizeTriangles(&context, corners.data(), areas.data(), count, *solid, highest_step),
            "cut the level into voxels");
    return solid;
}

Owned<rcCompactHeightfield> find_floors(rcContext& context, rcHeightfield& solid) {
    constexpr int smallest_island = 100; // voxels
    constexpr int smallest_region = 400;
    rcFilterLowHangingWalkableObstacles(&context, highest_step, solid);
    rcFilterLedgeSpans(&context, person_height, highest_step, solid);
    rcFilterWalkableLowHeightSpans(&context, person_height, solid);

    Owned<rcCompactHeightfield> floors(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context, person_height, highest_step, solid, *floors) &&
                rcErodeWalkableArea(&context, person_radius, *floors) &&
                rcBuildDistanceField(&context, *floors) &&
                rcBuildRegions(&context, *floors, 0, smallest_island, smallest_region),
            "find the floors");
    return floors;
}

void hand_to_detour(const rcPolyMesh& polygons, const rcPolyMeshDetail& heights, dtNavMesh& mesh) {
    const std::vector<unsigned short> walkable(static_cast<size_t>(polygons.npolys), 1);
    dtNavMeshCreateParams tile{};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyFlags = walkable.data();
    tile.polyAreas = polygons.areas;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.detailMeshes = heights.meshes;
    tile.detailVerts = heights.verts;
    tile.detailVertsCount = heights.nverts;
    tile.detailTris = heights.tris;
    tile.detailTriCount = heights.ntris;
    std::copy_n(polygons.bmin, 3, tile.bmin);
    std::copy_n(polygons.bmax, 3, tile.bmax);
    tile.cs = voxel_width;
    tile.ch = voxel_height;
    tile.walkableClimb = highest_step * voxel_height;
    tile.buildBvTree = true;

    unsigned char* bytes = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&tile, &bytes, &size) &&
                dtStatusSucceed(mesh.init(bytes, size, DT_TILE_FREE_DATA)),
            "be handed to Detour");
}

} // namespace

Navmesh::Navmesh(const std::vector<Triangle>& triangles) {
    constexpr float outline_error = 1.2F; // voxels
    constexpr int longest_edge = 40;
    constexpr float height_spacing = 1; // metres

    rcContext context(false);
    const auto floors = find_floors(context, *cut_into_voxels(context, triangles));
    const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    const Owned<rcPolyMeshDetail> heights(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    require(rcBuildContours(&context, *floors, outline_error, longest_edge, *outlines) &&
                rcBuildPolyMesh(&context, *outlines, DT_VERTS_PER_POLYGON, *polygons) &&
                rcBuildPolyMeshDetail(&context, *polygons, *floors, height_spacing, voxel_height, *heights),
            "make its polygons");
    hand_to_detour(*polygons, *heights, mesh_);
    require(dtStatusSucceed(query_.init(&mesh_, 4 * longest_route)), "set up its search");
}

std::optional<Point> Navmesh::nearest(Point point) const {
    return snap(point) != 0 ? std::optional(point) : std::nullopt;
}

std::vector<Point> Navmesh::route(Point from, Point to) const {
    const dtPolyRef first = snap(from);
    const dtPolyRef last = snap(to);
    std::vector<dtPolyRef> corridor(longest_route);
    int length = 0;
    if (dtStatusFailed(
            query_.findPath(first, last, &from.x, &to.x, &filter_, corridor.data(), &length, longest_route))) {
        return {};
    }
    corridor.resize(static_cast<size_t>(length));

    // Where there is no way, the corridor may end under the goal. Left to itself, Detour would end in the air.
    Point end{};
    query_.closestPointOnPoly(corridor.back(), &to.x, &end.x, nullptr);

    std::vector<Point> corners(longest_route);
    int count = 0;
    query_.findStraightPath(&from.x, &end.x, corridor.data(), length, &corners.front().x, nullptr, nullptr,
                            &count, longest_route);
    corners.resize(static_cast<size_t>(count));
    return corners;
}

Point Navmesh::walk(Point from, Point step) const {
    const dtPolyRef polygon = snap(from);
    const Point wanted = from + step;
    Point reached{};
    std::array<dtPolyRef, 16> crossed{};
    int count = 0;
    if (dtStatusSucceed(query_.moveAlongSurface(polygon, &from.x, &wanted.x, &filter_, &reached.x,
                                                crossed.data(), &count, crossed.size()))) {
        query_.closestPointOnPoly(crossed[static_cast<size_t>(count - 1)], &reached.x, &from.x, nullptr);
    }
    return from;
}

dtPolyRef Navmesh::snap(Point& point) const {
    constexpr Point reach{2, 1.5F, 2};
    const Point given = point;
    dtPolyRef polygon = 0;
    query_.findNearestPoly(&given.x, &reach.x, &filter_, &polygon, &point.x);
    return polygon;
}
