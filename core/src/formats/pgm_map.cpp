#include "formats/encoding.hpp"
#include "formats/map_formats.hpp"
#include "formats/values.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

constexpr std::string_view word_ends = " \t\n\r\v\f#";

class PgmReader {
public:
    explicit PgmReader(const MapFile& file) : file_(&file), rest_(without_mark(file.bytes)) {}

    HeightMap read() {
        const bool is_text = word() == "P2";
        const int64_t width = number("the width", amounts);
        const int64_t depth = number("the depth", amounts);
        map_ = empty_map(width, depth, *file_);
        count_ = static_cast<size_t>(width * depth);
        map_.full_scale = static_cast<float>(number("the largest sample", {1, 65535}));
        map_.format = fmt::format("PGM, {}-bit grey", 8 * sample_size());
        if (is_text) {
            read_text_samples();
        } else {
            read_binary_samples();
        }
        return std::move(map_);
    }

private:
    [[nodiscard]] size_t sample_size() const { return map_.full_scale > 255 ? 2 : 1; }

    [[nodiscard]] Source here() const {
        const std::string_view passed = file_->bytes.substr(0, file_->bytes.size() - rest_.size());
        return {file_->name, 1 + static_cast<int>(std::count(passed.begin(), passed.end(), '\n'))};
    }

    [[nodiscard]] InputError wrong_count(std::string_view how) const {
        return {{file_->name},
                fmt::format("the file {} the {} by {} samples that it declares", how, map_.width, map_.depth)};
    }

    void skip_to(size_t position) { rest_.remove_prefix(std::min(position, rest_.size())); }

    // Empty at the end of the file.
    std::string_view word() {
        for (skip_to(rest_.find_first_not_of(spaces)); rest_.starts_with('#');
             skip_to(rest_.find_first_not_of(spaces))) {
            skip_to(rest_.find_first_of("\r\n"));
        }
        const std::string_view found = rest_.substr(0, rest_.find_first_of(word_ends));
        skip_to(found.size());
        return found;
    }

    int64_t number(std::string_view name, Range range) {
        const std::string_view text = word();
        if (text.empty()) {
            throw InputError(here(), fmt::format("the file ends before {}", name));
        }
        return parse(text, name, range);
    }

    [[nodiscard]] int64_t parse(std::string_view text, std::string_view name, Range range) const {
        try {
            return parse_whole_number(text, range);
        } catch (const BadValue& fault) {
            throw InputError(here(), fmt::format("{} {}", name, fault.what()));
        }
    }

    void read_text_samples() {
        map_.samples.reserve(std::min(count_, rest_.size() / 2));
        while (map_.samples.size() < count_) {
            const std::string_view text = word();
            if (text.empty()) {
                throw wrong_count("ends before");
            }
            map_.samples.push_back(static_cast<float>(parse(text, "the sample", {0, map_.full_scale})));
        }
        if (!word().empty()) {
            throw wrong_count("holds more than");
        }
    }

    void read_binary_samples() {
        const size_t size = count_ * sample_size();
        if (rest_.starts_with('#')) {
            skip_to(rest_.find_first_of("\r\n"));
        }
        // One space ends the header, but a program that wrote it as text on Windows made that two.
        skip_to(rest_.starts_with("\r\n") && rest_.size() >= size + 2 ? 2 : 1);
        if (rest_.size() < size) {
            throw wrong_count("ends before");
        }
        if (!trim(rest_.substr(size)).empty()) {
            throw wrong_count("holds more than");
        }
        map_.samples.reserve(count_);
        for (size_t offset = 0; offset < size; offset += sample_size()) {
            const auto sample = static_cast<float>(big_endian(rest_.substr(offset, sample_size())));
            if (sample > map_.full_scale) {
                throw InputError({file_->name}, fmt::format("the sample {} is above the declared largest, {}",
                                                            sample, map_.full_scale));
            }
            map_.samples.push_back(sample);
        }
    }

    const MapFile* file_;
    std::string_view rest_;
    HeightMap map_;
    size_t count_ = 0;
};

} // namespace

bool is_pgm(const MapFile& file) {
    const std::string_view start = without_mark(file.bytes).substr(0, 3);
    return (start.starts_with("P2") || start.starts_with("P5")) && start.find_first_of(word_ends) == 2;
}

HeightMap read_pgm(const MapFile& file) {
    return PgmReader(file).read();
}

} // namespace ebertan::core
