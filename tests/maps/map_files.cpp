#include "maps/map_files.hpp"

#include <algorithm>

namespace ebertan::test {
namespace {

void append_number(std::string& bytes, size_t number, size_t size) {
    for (size_t byte = 0; byte < size; ++byte) {
        bytes += static_cast<char>(number >> (8 * byte));
    }
}

} // namespace

std::string png_of(const Picture& picture) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep bytes, size_t count) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(bytes, bytes + count);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_IHDR(png, info, picture.width, picture.depth, picture.bits, picture.type, picture.interlace, 0, 0);
    if (!picture.palette.empty()) {
        png_set_PLTE(png, info, picture.palette.data(), static_cast<int>(picture.palette.size()));
    }
    png_set_gAMA(png, info, 1);
    png_write_info(png, info);
    if (picture.bytes.empty()) {
        file += bytes_of({0, 0, 0, 2}) + "IDAT\x78\x9C";
    } else {
        for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
            for (size_t start = 0; start < picture.bytes.size(); start += png_get_rowbytes(png, info)) {
                png_write_row(png, &picture.bytes[start]);
            }
        }
        png_write_end(png, nullptr);
    }
    png_destroy_write_struct(&png, &info);
    return file;
}

std::string bmp_of(const Bitmap& bitmap) {
    const bool is_oldest = bitmap.header_size == 12;
    std::string header;
    append_number(header, bitmap.header_size, 4);
    append_number(header, static_cast<uint32_t>(bitmap.width), is_oldest ? 2 : 4);
    append_number(header, static_cast<uint32_t>(bitmap.height), is_oldest ? 2 : 4);
    append_number(header, 1, 2);
    append_number(header, bitmap.bits, 2);
    for (const size_t field :
         std::array<size_t, 6>{bitmap.compression, bitmap.pixels.size(), 0, 0, bitmap.palette.size(), 0}) {
        append_number(header, field, 4);
    }
    for (const uint32_t mask : bitmap.masks) {
        append_number(header, mask, 4);
    }
    header.resize(bitmap.header_size == 40 ? header.size() : bitmap.header_size);
    for (const uint32_t colour : bitmap.palette) {
        append_number(header, colour, is_oldest ? 3 : 4);
    }
    std::string file = "BM";
    append_number(file, 14 + header.size() + bitmap.pixels.size(), 4);
    append_number(file, 0, 4);
    append_number(file, 14 + header.size(), 4);
    return file + header + bitmap.pixels;
}

std::string bytes_of(std::initializer_list<int> values) {
    return {values.begin(), values.end()};
}

core::HeightMap map_of(std::string_view bytes, const core::MapOptions& options, const std::string& name) {
    return core::read_height_map(core::MapFile{name, bytes, options});
}

std::string fault_of(std::string_view bytes, const core::MapOptions& options, const std::string& name) {
    return failure_of([&] { map_of(bytes, options, name); });
}

Samples comparable(Samples samples) {
    std::replace_if(samples.begin(), samples.end(), [](float sample) { return std::isnan(sample); }, -1.0F);
    return samples;
}

} // namespace ebertan::test
