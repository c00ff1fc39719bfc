// The text grids of the Moving AI path-finding benchmarks.
#include "files/encoding.hpp"
#include "formats/maps/map_formats.hpp"
#include "foundation/values.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr std::string_view walkable_tiles = ".GS";
constexpr std::string_view blocked_tiles = "@OTW";

class GridReader {
public:
    explicit GridReader(const MapFile& file)
        : file_(&file), text_(decode_text(std::string(file.bytes), file.name)), rest_(text_) {}

    HeightMap read() {
        HeightMap map = read_header();
        map.format = "Moving AI grid";
        for (int32_t z = 0; z < map.depth; ++z) {
            if (rest_.empty()) {
                throw fault(fmt::format("the file ends after {} of its {} rows", z, map.depth));
            }
            read_row(map);
        }
        while (!rest_.empty()) {
            if (!next_line().empty()) {
                throw fault(fmt::format("the file holds more than the {} rows that it declares", map.depth));
            }
        }
        return map;
    }

private:
    [[nodiscard]] InputError fault(std::string_view cause) const { return {{file_->name, line_}, cause}; }

    std::string_view next_line() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++line_;
        return trim(line);
    }

    HeightMap read_header() {
        next_line(); // the type, which says how the benchmark moves, and nothing about the ground
        int64_t width = 0;
        int64_t depth = 0;
        for (std::string_view line = next_line(); line != "map"; line = next_line()) {
            const std::vector<std::string_view> words = split(line, spaces);
            if (words.size() != 2 || (words[0] != "width" && words[0] != "height")) {
                throw fault(fmt::format(R"(expected "height N", "width N" or "map", not {})", quote(line)));
            }
            try {
                (words[0] == "width" ? width : depth) = parse_whole_number(words[1], {1, longest_map_side});
            } catch (const BadValue& bad) {
                throw fault(fmt::format("the {} {}", words[0], bad.what()));
            }
        }
        if (width == 0 || depth == 0) {
            throw fault(fmt::format(R"("{} N" must come before "map")", width == 0 ? "width" : "height"));
        }
        return empty_map(width, depth, *file_);
    }

    void read_row(HeightMap& map) {
        const std::string_view row = next_line();
        for (size_t x = 0; x < row.size(); ++x) {
            const bool is_walkable = walkable_tiles.find(row[x]) != std::string_view::npos;
            if (!is_walkable && blocked_tiles.find(row[x]) == std::string_view::npos) {
                throw fault(
                    fmt::format(R"(unknown tile {} in column {}; ground is any of "{}", and a wall "{}")",
                                quote(row.substr(x, 1)), x + 1, walkable_tiles, blocked_tiles));
            }
            map.samples.push_back(is_walkable ? 0 : NAN);
        }
        if (row.size() != static_cast<size_t>(map.width)) {
            throw fault(fmt::format("this row has {} cells, but the width is {}", row.size(), map.width));
        }
    }

    const MapFile* file_;
    std::string text_;
    std::string_view rest_;
    int line_ = 0; // the last that was read
};

} // namespace

bool is_grid(const MapFile& file) {
    const std::string_view start = without_mark(file.bytes);
    return start.starts_with("type ") || start.starts_with("type\t");
}

HeightMap read_grid(const MapFile& file) {
    return GridReader(file).read();
}

} // namespace ebertan::core
