#pragma once

#include "formats/maps/map_formats.hpp"
#include "foundation/values.hpp"

namespace ebertan::core {

// The words of a map file that is text, or starts as text. A comment runs from # to the end of its line.
class MapWords {
public:
    static constexpr std::string_view ends = " \t\n\r\v\f#";

    explicit MapWords(const MapFile& file);

    // Empty at the end of the file.
    std::string_view next();

    // The bytes after the last word, and after any comment that touches it.
    [[nodiscard]] std::string_view rest() const;

    // At the line of the last word.
    [[nodiscard]] InputError fault(std::string_view cause) const;

    // What `parse` makes of the next word, which messages call `name`.
    template <class Parse>
    auto value(std::string_view name, Parse parse) {
        const std::string_view word = next();
        if (word.empty()) {
            throw fault("the file ends before " + std::string(name));
        }
        return parsed(word, name, parse);
    }

    int64_t whole_number(std::string_view name, Range range);

    // Fills `map` with what `parse` makes of each word that is left.
    template <class Parse>
    void read_samples(HeightMap& map, std::string_view name, Parse parse) {
        const size_t count = cell_count(map);
        if (count > (rest_.size() + 1) / 2) {
            throw too_few_samples(map, *file_);
        }
        map.samples.reserve(count);
        for (std::string_view word = next(); !word.empty(); word = next()) {
            if (map.samples.size() == count) {
                throw too_many_samples(map, *file_);
            }
            map.samples.push_back(static_cast<float>(parsed(word, name, parse)));
        }
        if (map.samples.size() < count) {
            throw too_few_samples(map, *file_);
        }
    }

private:
    template <class Parse>
    [[nodiscard]] auto parsed(std::string_view word, std::string_view name, Parse parse) const {
        try {
            return parse(word);
        } catch (const BadValue& bad) {
            throw fault(std::string(name) + ' ' + bad.what());
        }
    }

    void skip_to(size_t position);

    const MapFile* file_;
    std::string_view rest_;
};

} // namespace ebertan::core
