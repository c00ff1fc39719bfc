// Writes the default scenario's height map:  map_maker config/maps/ebertan.png
#include "landscape.hpp"

#include <png.h>

#include <filesystem>
#include <iostream>

namespace {

namespace fs = std::filesystem;
namespace landscape = ebertan::landscape;

// libpng takes 16-bit samples as linear, and so writes them unchanged.
void write_png(const fs::path& path, const std::vector<uint16_t>& samples) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = landscape::width;
    image.height = landscape::depth;
    image.format = PNG_FORMAT_LINEAR_Y;

    const std::string draft = path.string() + ".part";
    if (png_image_write_to_file(&image, draft.c_str(), 0, samples.data(), 0, nullptr) == 0) {
        throw std::runtime_error(path.string() + ": " + image.message);
    }
    fs::rename(draft, path);
}

} // namespace

int main(int count, char** arguments) {
    if (count != 2 || arguments[1][0] == '-') {
        std::cerr << "usage: map_maker FILE.png\n";
        return 2;
    }
    try {
        write_png(arguments[1], landscape::samples());
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
