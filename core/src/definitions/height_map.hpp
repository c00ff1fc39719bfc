#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::core {

inline constexpr int32_t longest_map_side = 16384;

// A map file's raw samples, row by row from the top left. NaN is a cell with no ground.
struct HeightMap {
    int32_t width = 0;
    int32_t depth = 0;
    float full_scale = 1; // the sample that becomes a height of `heightScale`
    std::vector<float> samples;
    std::string format;                            // such as "PNG, 16-bit grey"
    std::optional<float> cell_size = std::nullopt; // world units, if the file states it
    float cell_stretch = 1;                        // the longer side of the file's cells, over the shorter
};

} // namespace ebertan::core
