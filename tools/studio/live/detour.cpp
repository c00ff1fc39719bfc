#include "live/detour.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ebertan::studio {
namespace {

constexpr size_t most_cells_tried = 200;

// Straight steps come first, so that of two ways with as many steps the shorter is found.
constexpr std::array<Cell, 8> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

auto is(Cell wanted) {
    return [wanted](Cell cell) { return cell.x == wanted.x && cell.z == wanted.z; };
}

bool can_step(World& world, const char* mover, Cell from, Cell to) {
    const ebt_world_info info = world.info();
    if (to.x < 0 || to.z < 0 || std::cmp_greater_equal(to.x, info.width) ||
        std::cmp_greater_equal(to.z, info.depth)) {
        return false;
    }
    const ebt_path path =
        world.find_path({.size = sizeof(ebt_path_query), .from = from, .to = to, .mover = mover});
    return path.cell_count == 2 && is(to)(path.cells[1]);
}

} // namespace

Bystanders::Bystanders(const World& world, ebt_npc walker) {
    for (const ebt_npc_info& npc : world.npcs()) {
        if (npc.alive != 0 && npc.npc != walker) {
            cells_.push_back(npc.cell);
        }
    }
}

bool Bystanders::stand_on(Cell cell) const {
    return std::ranges::any_of(cells_, is(cell));
}

std::optional<std::deque<Cell>> detour(World& world, const char* mover, Cell from, const std::deque<Cell>& path,
                                       const Bystanders& others) {
    std::vector<Cell> reached{from};
    std::vector<size_t> came_from{0};
    for (size_t index = 0; index < reached.size() && index < most_cells_tried; ++index) {
        if (const auto rejoined = std::ranges::find_if(path, is(reached[index]));
            index > 0 && rejoined != path.end()) {
            std::deque<Cell> way(rejoined, path.end());
            for (size_t back = came_from[index]; back != 0; back = came_from[back]) {
                way.push_front(reached[back]);
            }
            return way;
        }
        for (const Cell step : steps) {
            const Cell next{reached[index].x + step.x, reached[index].z + step.z};
            if (std::ranges::none_of(reached, is(next)) && !others.stand_on(next) &&
                can_step(world, mover, reached[index], next)) {
                reached.push_back(next);
                came_from.push_back(index);
            }
        }
    }
    return std::nullopt;
}

} // namespace ebertan::studio
