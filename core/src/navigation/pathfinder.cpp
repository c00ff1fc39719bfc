#include "navigation/pathfinder.hpp"

namespace ebertan::core {
namespace {

constexpr uint32_t short_search_nodes = 256;

} // namespace

bool Pathfinder::find(Cell from, Cell to, Steps& steps) {
    if (!search_.tables_ready()) {
        if (const PathResult result = search_.find({from, to, short_search_nodes}, steps); !result.gave_up) {
            return result.found;
        }
        search_.work_on_tables(UINT64_MAX);
    }
    return search_.find({from, to}, steps).found;
}

bool Pathfinder::find_detour(Cell from, Cell to, const std::function<bool(CellIndex)>& avoids, Steps& steps) {
    return search_.find_avoiding({from, to, short_search_nodes}, avoids, steps).found;
}

} // namespace ebertan::core
