#include "formats/maps/bmp_runs.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Follows the runs, and paints `indices` unless that is empty.
class RunFollower {
public:
    RunFollower(const BmpHeader& header, const MapFile& file, std::span<uint8_t> indices)
        : header_(&header), file_(&file), indices_(indices), rest_(header.pixels),
          width_(static_cast<size_t>(header.width)), depth_(static_cast<size_t>(header.depth)) {}

    void follow() {
        constexpr size_t end_of_row = 0;
        constexpr size_t end_of_picture = 1;
        constexpr size_t jump = 2;
        while (!rest_.empty() || !is_complete()) {
            if (const size_t length = take_number(); length != 0) {
                paint(length, take(1));
            } else if (const size_t escape = take_number(); escape == end_of_row) {
                x_ = 0;
                ++row_;
            } else if (escape == end_of_picture) {
                return;
            } else if (escape == jump) {
                x_ += take_number();
                row_ += take_number();
            } else {
                paint(escape, take((escape * header_->bits + 15) / 16 * 2));
            }
            if (row_ > depth_ || x_ > padded_width()) {
                throw off_the_picture();
            }
        }
    }

private:
    [[nodiscard]] bool is_complete() const { return row_ == depth_ || (row_ + 1 == depth_ && x_ >= width_); }

    // Some programs encode a row's padding too.
    [[nodiscard]] size_t padded_width() const { return header_->row_size() * 8 / header_->bits; }

    [[nodiscard]] InputError off_the_picture() const {
        return damaged_bmp(*file_,
                           fmt::format("a compressed run goes outside its {} by {} pixels", width_, depth_));
    }

    std::string_view take(size_t count) {
        if (count > rest_.size()) {
            throw damaged_bmp(*file_, "the file ends early");
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    size_t take_number() { return little_endian(take(1)); }

    // The pixels of `pattern` repeat, if there are too few.
    void paint(size_t length, std::string_view pattern) {
        if (row_ == depth_) {
            throw off_the_picture();
        }
        const size_t period = pattern.size() * 8 / header_->bits;
        for (size_t pixel = 0; !indices_.empty() && pixel < length && x_ + pixel < width_; ++pixel) {
            indices_[row_ * width_ + x_ + pixel] = packed_index(pattern, pixel % period, header_->bits);
        }
        x_ += length;
    }

    const BmpHeader* header_;
    const MapFile* file_;
    std::span<uint8_t> indices_;
    std::string_view rest_;
    size_t width_;
    size_t depth_;
    size_t x_ = 0;
    size_t row_ = 0;
};

} // namespace

std::vector<uint8_t> expand_bmp_runs(const BmpHeader& header, const MapFile& file) {
    // Runs give at most 128 pixels a byte, but by skipping, two bytes could stand for the largest map.
    constexpr size_t most_pixels_a_byte = 1024;
    const auto count = static_cast<size_t>(header.width * header.depth);
    if (count / most_pixels_a_byte > file.bytes.size()) {
        throw damaged_bmp(file, fmt::format("{} bytes are too few for {} by {} pixels", file.bytes.size(),
                                            header.width, header.depth));
    }
    RunFollower(header, file, {}).follow();
    std::vector<uint8_t> indices(count);
    RunFollower(header, file, indices).follow();
    return indices;
}

} // namespace ebertan::core
