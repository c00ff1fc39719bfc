#include "output/picture.hpp"

#include "whole_file.hpp"

#include <png.h>

#include <algorithm>
#include <cmath>

namespace ebertan::cli {

Colour mix(Colour from, Colour to, float share) {
    const auto channel = [share](float first, float second) {
        return static_cast<uint8_t>(std::lround(std::lerp(first, second, share)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

Picture Picture::enlarged(uint32_t width, uint32_t height, Colour margin) const {
    Picture larger(width, height);
    std::ranges::fill(larger.pixels_, margin);
    for (uint32_t row = 0; row < height_; ++row) {
        std::copy_n(&pixels_[size_t{row} * width_], width_, &larger.at(0, row));
    }
    return larger;
}

void Picture::save_png(const std::filesystem::path& path) const {
    static_assert(sizeof(Colour) == 3, "libpng reads the pixels as packed bytes");
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width_;
    image.height = height_;
    image.format = PNG_FORMAT_RGB;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0, nullptr) == 0) {
        throw std::runtime_error(path.string() + ": cannot be written: " + image.message);
    }
    bytes.resize(size);
    write_whole_file(path, bytes);
}

} // namespace ebertan::cli
