#include "ground/terrain/grid.hpp"

#include <fmt/format.h>

namespace ebertan::core {

std::string off_the_map(std::string_view what, Cell cell, const Grid& grid) {
    return fmt::format("the {} {},{} is off the map, which is {} by {}", what, cell.x, cell.z, grid.width,
                       grid.depth);
}

} // namespace ebertan::core
