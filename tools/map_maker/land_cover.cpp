#include "land_cover.hpp"

#include "landscape.hpp"

#include <algorithm>
#include <array>

namespace ebertan::landscape {
namespace {

// Each is its colour in ebertan.xml.
enum class Kind : uint32_t {
    Plain = 0x9DBB6E,
    Heath = 0xADB278,
    Field = 0xE6CF7A,
    Furrow = 0xCDB066,
    Road = 0xE6D4A8,
    Bridge = 0x9A7448,
    Water = 0x4A8CC0,
    Forest = 0x5E8C50,
    Tree = 0x2F6B3C,
    House = 0xB5573C,
    Stone = 0x8A8A94,
    Mountain = 0x948E8A,
    Snow = 0xFAFCFF
};

struct Plot {
    int32_t x;
    int32_t z;
    int32_t width;
    int32_t depth;
};

struct Wood {
    Point centre;
    Point radii;
};

constexpr Point village_square{24, 64};
constexpr std::array<Point, 4> obelisks{{{76, 24}, {112, 34}, {110, 96}, {78, 96}}};

constexpr std::array<Plot, 26> houses{{
    {15, 55, 6, 4}, {10, 58, 3, 3},  {5, 59, 3, 3},  {18, 49, 4, 3}, {12, 51, 3, 3}, {19, 43, 3, 4},
    {28, 56, 4, 3}, {34, 58, 3, 3},  {39, 58, 4, 3}, {28, 50, 3, 4}, {33, 52, 4, 3}, {29, 45, 3, 3},
    {16, 69, 4, 3}, {10, 68, 4, 3},  {5, 68, 3, 3},  {18, 74, 3, 4}, {12, 74, 4, 3}, {19, 80, 3, 3},
    {29, 69, 5, 4}, {36, 68, 3, 3},  {41, 69, 3, 3}, {28, 75, 3, 3}, {33, 75, 4, 3}, {29, 80, 3, 3},
    {52, 57, 4, 4}, {181, 64, 3, 3},
}};

constexpr std::array<Plot, 9> fields{{{4, 38, 11, 9},
                                      {7, 28, 13, 8},
                                      {35, 44, 11, 6},
                                      {24, 27, 12, 8},
                                      {3, 80, 12, 7},
                                      {8, 89, 13, 8},
                                      {39, 75, 8, 9},
                                      {24, 94, 11, 7},
                                      {45, 52, 5, 8}}};

constexpr std::array<Wood, 9> woods{{{{82, 18}, {22, 19}},
                                     {{90, 62}, {19, 19}},
                                     {{100, 116}, {24, 12}},
                                     {{14, 8}, {30, 13}},
                                     {{12, 120}, {25, 13}},
                                     {{120, 12}, {11, 14}},
                                     {{122, 82}, {9, 8}},
                                     {{68, 78}, {7, 7}},
                                     {{178, 75}, {7, 5}}}};

const std::vector<std::vector<Point>>& roads() {
    static const std::vector<std::vector<Point>> all{{{-2, 65},
                                                      {12, 64.5},
                                                      village_square,
                                                      {44, 64.5},
                                                      {52, 65.5},
                                                      {66, 65.5},
                                                      {76, 61},
                                                      {90, 63},
                                                      {104, 66},
                                                      {118, 62},
                                                      {134, 62},
                                                      {143, 68},
                                                      {152, 69},
                                                      {160, 62},
                                                      {168, 61},
                                                      {177, 65}},
                                                     {village_square,
                                                      {24.5, 50},
                                                      {26, 42},
                                                      {36, 38},
                                                      {48, 36.5},
                                                      {62, 36.5},
                                                      {70, 31},
                                                      obelisks[0],
                                                      {90, 27},
                                                      {101, 33},
                                                      obelisks[1],
                                                      {114, 48},
                                                      {118, 62}},
                                                     {village_square,
                                                      {24.5, 78},
                                                      {26, 86},
                                                      {36, 90},
                                                      {46, 88.5},
                                                      {60, 88.5},
                                                      obelisks[3],
                                                      {94, 93},
                                                      obelisks[2],
                                                      {111, 80},
                                                      {118, 62}},
                                                     {{62, 36.5}, {68, 48}, {66, 65.5}, {61, 78}, {60, 88.5}}};
    return all;
}

Point centre_of(int32_t x, int32_t z) {
    return {static_cast<double>(x), static_cast<double>(z)};
}

bool is_on(std::span<const Plot> plots, Point point) {
    return std::ranges::any_of(plots, [&](const Plot& plot) {
        return point.x >= plot.x && point.x < plot.x + plot.width && point.z >= plot.z &&
               point.z < plot.z + plot.depth;
    });
}

double distance_to_obelisk(Point point) {
    double least = width;
    for (const Point obelisk : obelisks) {
        least = std::min(least, distance(point, obelisk));
    }
    return least;
}

bool is_paved(Point point) {
    const auto is_near = [&](const std::vector<Point>& road) { return distance_to(road, point) < 1; };
    return std::ranges::any_of(roads(), is_near) || distance(point, village_square) < 4.6 ||
           distance_to_obelisk(point) < 3.3;
}

// Above 0 in a forest.
double woodedness(Point point) {
    const Point bent = warp(point, 4);
    double most = -1;
    for (const Wood& wood : woods) {
        most = std::max(most, inside(bent, wood.centre, wood.radii));
    }
    const double clearing = 1 - ramp(5, 11, distance_to_obelisk(point));
    return most + 0.14 * noise(point, 6, Layer::Woods) - 1.2 * clearing;
}

Kind ground_at(Point point) {
    if (distance_to_water(point) < 0) {
        return is_paved(point) ? Kind::Bridge : Kind::Water;
    }
    if (is_paved(point)) {
        return Kind::Road;
    }
    if (mountains(point) > 0.045) {
        return height(point) + 0.07 * noise(point, 4, Layer::Snow) > 0.765 ? Kind::Snow : Kind::Mountain;
    }
    if (is_on(houses, point)) {
        return Kind::House;
    }
    if (is_on(fields, point)) {
        return static_cast<int32_t>(point.x > 22 ? point.x : point.z) % 2 == 0 ? Kind::Field : Kind::Furrow;
    }
    if (woodedness(point) > 0) {
        return Kind::Forest;
    }
    const double bleakness = ramp(88, 128, point.x) * (1 - ramp(164, 172, point.x));
    return bleakness + 0.45 * noise(point, 9, Layer::Heath) > 0.6 ? Kind::Heath : Kind::Plain;
}

class Cover {
public:
    Cover() {
        for (int32_t z = 0; z < int32_t{depth}; ++z) {
            for (int32_t x = 0; x < int32_t{width}; ++x) {
                kinds_.push_back(ground_at(centre_of(x, z)));
            }
        }
    }

    [[nodiscard]] const std::vector<Kind>& kinds() const { return kinds_; }

    void raise_stones() {
        constexpr std::array<Point, 8> ring{
            {{2, 5}, {5, 2}, {5, -2}, {2, -5}, {-2, -5}, {-5, -2}, {-5, 2}, {-2, 5}}};
        for (const Point obelisk : obelisks) {
            for (const Point offset : ring) {
                Kind& kind =
                    at(static_cast<int32_t>(obelisk.x + offset.x), static_cast<int32_t>(obelisk.z + offset.z));
                kind = kind == Kind::Road ? kind : Kind::Stone;
            }
        }
    }

    void plant_trees() {
        for (int32_t z = 1; z + 1 < int32_t{depth}; ++z) {
            for (int32_t x = 1; x + 1 < int32_t{width}; ++x) {
                const Point point = centre_of(x, z);
                const double thickness = 0.004 + 0.04 * ramp(-0.4, 0, woodedness(point)) +
                                         0.4 * ramp(-0.03, 0.12, woodedness(point));
                if (chance(point) < thickness && distance_to_obelisk(point) > 7 && has_room(x, z)) {
                    at(x, z) = Kind::Tree;
                }
            }
        }
    }

private:
    Kind& at(int32_t x, int32_t z) { return kinds_[static_cast<size_t>(z) * width + static_cast<size_t>(x)]; }

    // A tree that touches no other obstacle can shut nobody in.
    bool has_room(int32_t x, int32_t z) {
        for (int32_t around = 0; around < 9; ++around) {
            const Kind kind = at(x + around % 3 - 1, z + around / 3 - 1);
            if (kind != Kind::Plain && kind != Kind::Forest) {
                return false;
            }
        }
        return true;
    }

    std::vector<Kind> kinds_;
};

} // namespace

std::vector<uint8_t> terrain_paint() {
    Cover cover;
    cover.raise_stones();
    cover.plant_trees();
    std::vector<uint8_t> bytes;
    for (const Kind kind : cover.kinds()) {
        const auto colour = static_cast<uint32_t>(kind);
        bytes.insert(bytes.end(), {static_cast<uint8_t>(colour >> 16U), static_cast<uint8_t>(colour >> 8U),
                                   static_cast<uint8_t>(colour), UINT8_MAX});
    }
    return bytes;
}

} // namespace ebertan::landscape
