// The ASCII grids of geographic information systems. Their samples are heights already.
#include "definitions/map.hpp"
#include "formats/maps/map_words.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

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

// What is no number, as C libraries, GRASS and R print it; or the largest double, which may be rounded past
// itself.
bool is_no_data_word(std::string_view word) {
    word.remove_prefix(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    if (!word.empty() && word.front() >= '0' && word.front() <= '9') {
        return word.starts_with("1.#") || word.ends_with("e+308") || word.ends_with("E+308");
    }
    static const std::vector<std::string> words{"nan", "nan(ind)", "inf", "infinity", "null", "na", "*"};
    return index_ignoring_case(word, words).has_value();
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
    return is_no_data_word(word) ? NAN : parse_esri_number(word, any_double);
}

class EsriReader {
public:
    explicit EsriReader(const MapFile& file) : file_(&file), words_(file) {}

    HeightMap read() {
        while (is_at_key()) {
            read_key();
        }
        for (const char* key : {"ncols", "nrows"}) {
            if (!header_.contains(key)) {
                throw words_.fault(fmt::format(R"(the header lacks "{}")", key));
            }
        }
        HeightMap map = empty_map(std::llround(header_["ncols"]), std::llround(header_["nrows"]), *file_);
        map.format = "ESRI grid, in world units";
        size_cells(map);
        no_data_ = value_of({"nodata_value"}).value_or(no_data_);
        words_.read_samples(map, "the height", [this](std::string_view word) { return height_of(word); });
        return map;
    }

private:
    [[nodiscard]] bool is_at_key() const {
        const std::string word = lower_case(MapWords(words_).next());
        return !word.empty() && word.front() >= 'a' && word.front() <= 'z' && !is_no_data_word(word);
    }

    void read_key() {
        const std::string key = lower_case(words_.next());
        if (!index_ignoring_case(key, esri_keys())) {
            throw words_.fault(unknown_name("key", shortened(key), esri_keys()));
        }
        if (header_.contains(key)) {
            throw words_.fault(fmt::format(R"(the key "{}" is repeated)", key));
        }
        header_[key] = words_.value(key, [&](std::string_view word) {
            if (key == "ncols" || key == "nrows") {
                return static_cast<double>(parse_whole_number(word, amounts));
            }
            const bool is_size = key == "cellsize" || key == "dx" || key == "dy";
            return is_size ? parse_esri_number(word, above_zero(highest_ground)) : parse_esri_value(word);
        });
    }

    // Of the first of these that the header has.
    [[nodiscard]] std::optional<double> value_of(std::initializer_list<const char*> keys) const {
        const auto* key = std::ranges::find_if(keys, [&](const char* one) { return header_.contains(one); });
        return key == keys.end() ? std::nullopt : std::optional(header_.at(*key));
    }

    // Of the map's middle, if it is in degrees. Nothing says so but tiny cells, and a corner that is on the
    // globe.
    [[nodiscard]] std::optional<double> latitude(double height_of_cell, int32_t rows) const {
        constexpr double widest_degrees = 0.01;
        const double west = value_of({"xllcorner", "xllcenter", "xllcentre"}).value_or(0);
        const double south = value_of({"yllcorner", "yllcenter", "yllcentre"}).value_or(0);
        const double middle = south + height_of_cell * rows / 2;
        const bool is_on_globe = (west != 0 || south != 0) && std::abs(west) <= 360 && std::abs(middle) < 89.9;
        return height_of_cell < widest_degrees && is_on_globe ? std::optional(middle) : std::nullopt;
    }

    // Our cells are square, so they take the area of the file's.
    void size_cells(HeightMap& map) const {
        double across = value_of({"dx", "cellsize", "dy"}).value_or(0);
        double down = value_of({"dy", "cellsize", "dx"}).value_or(0);
        if (across == 0) {
            return;
        }
        if (const std::optional<double> degrees = latitude(down, map.depth)) {
            constexpr double metres_in_a_degree = 111'195;
            // Rounded, as the last bit of a cosine differs between systems.
            across *= std::round(metres_in_a_degree * std::cos(*degrees * std::numbers::pi / 180));
            down *= metres_in_a_degree;
            map.format += "; its degrees as metres";
        }
        const double stretch = std::max(across, down) / std::min(across, down);
        map.cell_stretch = static_cast<float>(std::min(stretch, largest_amount));
        map.cell_size = static_cast<float>(
            std::min<double>(stretch <= 1.001 ? across : std::sqrt(across * down), highest_ground));
    }

    // The header may have the mark as it was typed, and the cells as it was stored or rounded.
    [[nodiscard]] bool is_mark(double value) const {
        if (no_data_ <= -9999 || no_data_ > highest_ground) {
            return std::abs(value - no_data_) <= std::abs(no_data_) * 1e-5;
        }
        return static_cast<float>(value) == static_cast<float>(no_data_);
    }

    [[nodiscard]] float height_of(std::string_view word) const {
        const double value = parse_esri_value(word);
        if (std::isnan(value) || std::abs(value) >= least_vast_mark || is_mark(value)) {
            return NAN;
        }
        if (std::abs(value) > highest_ground) {
            throw BadValue(word,
                           fmt::format("is more than {} from 0; if it marks a cell with no data, declare it "
                                       "as NODATA_value",
                                       highest_ground));
        }
        return static_cast<float>(value);
    }

    const MapFile* file_;
    MapWords words_;
    std::map<std::string, double> header_;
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
