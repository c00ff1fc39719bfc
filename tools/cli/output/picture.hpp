#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace ebertan::cli {

// sRGB, as a PNG holds it.
struct Colour {
    uint8_t red = 0;
    uint8_t green = 0;
    uint8_t blue = 0;
};

// `from` at 0, `to` at 1.
Colour mix(Colour from, Colour to, float share);

class Picture {
public:
    Picture(uint32_t width, uint32_t height)
        : width_(width), height_(height), pixels_(size_t{width} * height) {}

    [[nodiscard]] uint32_t width() const { return width_; }
    [[nodiscard]] uint32_t height() const { return height_; }
    Colour& at(uint32_t x, uint32_t y) { return pixels_[size_t{y} * width_ + x]; }

    // A larger one, with this at its top left.
    [[nodiscard]] Picture enlarged(uint32_t width, uint32_t height, Colour margin) const;

    void save_png(const std::filesystem::path& path) const;

private:
    uint32_t width_;
    uint32_t height_;
    std::vector<Colour> pixels_;
};

} // namespace ebertan::cli
