#include "files/encoding.hpp"
#include "formats/maps/map_words.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

size_t pgm_sample_size(const HeightMap& map) {
    return map.full_scale > 255 ? 2 : 1;
}

void read_binary_samples(std::string_view rest, const MapFile& file, HeightMap& map) {
    const size_t sample_size = pgm_sample_size(map);
    const size_t size = cell_count(map) * sample_size;
    // One space ends the header, but a program that wrote it as text on Windows made that two.
    const size_t gap = rest.starts_with("\r\n") && rest.size() >= size + 2 ? 2 : 1;
    rest.remove_prefix(std::min(gap, rest.size()));
    if (rest.size() < size) {
        throw too_few_samples(map, file);
    }
    if (!trim(rest.substr(size)).empty()) {
        throw too_many_samples(map, file);
    }
    map.samples.reserve(cell_count(map));
    for (size_t offset = 0; offset < size; offset += sample_size) {
        const auto sample = static_cast<float>(big_endian(rest.substr(offset, sample_size)));
        if (sample > map.full_scale) {
            throw InputError({file.name}, fmt::format("the sample {} is above the declared largest, {}", sample,
                                                      map.full_scale));
        }
        map.samples.push_back(sample);
    }
}

} // namespace

bool is_pgm(const MapFile& file) {
    const std::string_view start = without_mark(file.bytes).substr(0, 3);
    return (start.starts_with("P2") || start.starts_with("P5")) && start.find_first_of(MapWords::ends) == 2;
}

HeightMap read_pgm(const MapFile& file) {
    MapWords words(file);
    const bool is_text = words.next() == "P2";
    const int64_t width = words.whole_number("the width", amounts);
    const int64_t depth = words.whole_number("the depth", amounts);
    HeightMap map = empty_map(width, depth, file);
    map.full_scale = static_cast<float>(words.whole_number("the largest sample", {1, 65535}));
    map.format = fmt::format("PGM, {}-bit grey", 8 * pgm_sample_size(map));
    if (is_text) {
        words.read_samples(map, "the sample", [&](std::string_view word) {
            return parse_whole_number(word, {0, map.full_scale});
        });
    } else {
        read_binary_samples(words.rest(), file, map);
    }
    return map;
}

} // namespace ebertan::core
