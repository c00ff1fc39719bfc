// The ASCII grids of geographic information systems. Their samples are heights already.
#include "definitions/map.hpp"
#include "formats/maps/map_words.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr Range any_double{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};

const std::vector<std::string>& esri_keys() {
    static const std::vector<std::string> keys{"ncols",     "nrows",     "cellsize",  "dx",
                                               "dy",        "xllcorner", "yllcorner", "xllcenter",
                                               "yllcenter", "xllcentre", "yllcentre", "nodata_value"};
    return keys;
}

bool is_nan_word(std::string_view word) {
    return equal_ignoring_case(word.substr(word.starts_with('-') ? 1 : 0), "nan");
}

// Programs write these files, with their locale's decimal sign, and never group thousands.
double parse_esri_number(std::string_view word, Range range) {
    std::string spelling(word);
    if (std::ranges::count(word, ',') == 1) {
        spelling[word.find(',')] = '.';
    }
    return parse_number(spelling, range);
}

double parse_esri_value(std::string_view word) {
    return is_nan_word(word) ? NAN : parse_esri_number(word, any_double);
}

class EsriReader {
public:
    explicit EsriReader(const MapFile& file) : file_(&file), words_(file) {}

    HeightMap read() {
        while (is_at_key()) {
            read_key();
        }
        for (const char* key : {"ncols", "nrows"}) {
            if (!seen_.contains(key)) {
                throw words_.fault(fmt::format(R"(the header lacks "{}")", key));
            }
        }
        HeightMap map = empty_map(width_, depth_, *file_);
        map.cell_size = cell_size_;
        map.format = "ESRI grid, in world units";
        words_.read_samples(map, "the height", [this](std::string_view word) { return height_of(word); });
        return map;
    }

private:
    [[nodiscard]] bool is_at_key() const {
        const std::string word = lower_case(MapWords(words_).next());
        return !word.empty() && word.front() >= 'a' && word.front() <= 'z' && !is_nan_word(word);
    }

    void read_key() {
        const std::string key = lower_case(words_.next());
        if (!index_ignoring_case(key, esri_keys())) {
            throw words_.fault(unknown_name("key", shortened(key), esri_keys()));
        }
        if (!seen_.insert(key).second) {
            throw words_.fault(fmt::format(R"(the key "{}" is repeated)", key));
        }
        if (key == "ncols" || key == "nrows") {
            (key == "ncols" ? width_ : depth_) = words_.whole_number(key, amounts);
        } else if (key == "cellsize" || key == "dx" || key == "dy") {
            read_cell_size(key);
        } else if (key == "nodata_value") {
            no_data_ = words_.value(key, parse_esri_value);
        } else {
            words_.value(key, parse_esri_value); // where on Earth the map lies
        }
    }

    void read_cell_size(const std::string& key) {
        const auto size = static_cast<float>(words_.value(
            key, [](std::string_view word) { return parse_esri_number(word, above_zero(highest_ground)); }));
        if (cell_size_ && std::abs(size - *cell_size_) > size / 1000) {
            throw words_.fault(
                fmt::format("the cells are {} by {}; resample the grid to square ones", *cell_size_, size));
        }
        cell_size_ = cell_size_.value_or(size);
    }

    [[nodiscard]] float height_of(std::string_view word) const {
        const double value = parse_esri_value(word);
        if (std::abs(value) <= highest_ground) {
            // As floats, since the header may have the mark as it was typed, and the cells as it was stored.
            const auto height = static_cast<float>(value);
            const bool is_mark = std::abs(no_data_) <= highest_ground && height == static_cast<float>(no_data_);
            return is_mark ? NAN : height;
        }
        // The lowest float is a usual mark, and is printed to various numbers of digits.
        if (std::isnan(value) || std::abs(value - no_data_) <= std::abs(value) * 1e-5) {
            return NAN;
        }
        throw BadValue(word, fmt::format("is more than {} from 0; if it marks a cell with no data, declare it "
                                         "as NODATA_value",
                                         highest_ground));
    }

    const MapFile* file_;
    MapWords words_;
    std::set<std::string> seen_;
    int64_t width_ = 0;
    int64_t depth_ = 0;
    std::optional<float> cell_size_;
    double no_data_ = -9999; // the format's default
};

} // namespace

bool is_esri(const MapFile& file) {
    return index_ignoring_case(MapWords(file).next(), esri_keys()).has_value();
}

HeightMap read_esri(const MapFile& file) {
    return EsriReader(file).read();
}

} // namespace ebertan::core
