// Writes the shipped scenarios' maps:  map_maker config/maps
#include "lake.hpp"
#include "land_cover.hpp"
#include "landscape.hpp"
#include "whole_file.hpp"

#include <png.h>

#include <filesystem>
#include <iostream>

namespace {

namespace fs = std::filesystem;
namespace lake = ebertan::lake;
namespace landscape = ebertan::landscape;

// libpng takes 16-bit samples as linear and 8-bit ones as sRGB, and so writes both unchanged.
void write_png(const fs::path& path, uint32_t width, uint32_t depth, uint32_t format, const void* pixels) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = depth;
    image.format = format;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels, 0, nullptr) == 0) {
        throw std::runtime_error(path.string() + ": " + image.message);
    }
    bytes.resize(size);
    ebertan::write_whole_file(path, bytes);
}

void write_maps(const fs::path& folder) {
    write_png(folder / "ebertan.png", landscape::width, landscape::depth, PNG_FORMAT_LINEAR_Y,
              landscape::samples().data());
    write_png(folder / "ebertan_terrain.png", landscape::width, landscape::depth, PNG_FORMAT_RGBA,
              landscape::terrain_paint().data());
    write_png(folder / "lake.png", lake::width, lake::depth, PNG_FORMAT_LINEAR_Y, lake::samples().data());
    write_png(folder / "lake_forests.png", lake::width, lake::depth, PNG_FORMAT_RGBA,
              lake::forest_paint().data());
}

} // namespace

int main(int count, char** arguments) {
    if (count != 2 || arguments[1][0] == '-') {
        std::cerr << "usage: map_maker FOLDER\n";
        return 2;
    }
    try {
        write_maps(arguments[1]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
