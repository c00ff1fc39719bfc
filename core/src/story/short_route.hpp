#pragma once

#include "foundation/cell.hpp"

#include <span>
#include <vector>

namespace ebertan::core {

// An order in which to visit the places from `start`, short as the crow flies though not always the shortest.
std::vector<uint32_t> short_route(Cell start, std::span<const ebt_task_place> places);

} // namespace ebertan::core
