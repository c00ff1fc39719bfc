// Through libpng's row interface: its simplified one applies gamma, which would bend heights and colours.
#include "formats/maps/channel_picker.hpp"

#include <array>
#include <csetjmp>
#include <cstring>
#include <span>

#include <fmt/format.h>
#include <png.h>

namespace ebertan::core {
namespace {

// The pixels that one pass over the image holds: every `step`-th, from `first`, in each direction.
struct Pass {
    int32_t first_x = 0;
    int32_t first_z = 0;
    int32_t step_x = 1;
    int32_t step_z = 1;
};

std::vector<Pass> interlaced_passes(int32_t width) {
    std::vector<Pass> passes;
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
        if (PNG_PASS_START_COL(pass) < width) {
            passes.push_back({PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass), PNG_PASS_COL_OFFSET(pass),
                              PNG_PASS_ROW_OFFSET(pass)});
        }
    }
    return passes;
}

class PngReader {
public:
    explicit PngReader(const MapFile& file)
        : file_(&file), rest_(file.bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
          info_(png_create_info_struct(png_)) {}
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    HeightMap read_heights() {
        read_header();
        const int type = png_get_color_type(png_, info_);
        const bool has_palette = type == PNG_COLOR_TYPE_PALETTE;
        const unsigned bits = has_palette ? 8 : png_get_bit_depth(png_, info_);
        const uint32_t largest = (1U << bits) - 1;
        const bool has_alpha =
            has_palette ? png_get_valid(png_, info_, PNG_INFO_tRNS) != 0 : (type & PNG_COLOR_MASK_ALPHA) != 0;
        const ChannelPicker picker(*file_, {largest, largest, largest, has_alpha ? largest : 0});
        sample_size_ = bits == 16 ? 2 : 1;
        map_.full_scale = picker.full_scale();
        map_.format = "PNG, " + picker.description();
        if ((type & PNG_COLOR_MASK_COLOR) != 0) {
            map_.format += has_palette ? " saved as a palette" : " saved as RGB";
        }

        // libpng would take an index beyond the palette for black.
        const std::vector<Pixel> palette = read_palette();
        guarded([&] { png_set_packing(png_); }); // a byte for each sample or index, with its value unchanged
        map_.samples = read_pixels<float>([&](std::string_view bytes, Cell at) {
            return has_palette ? picker.sample(palette, big_endian(bytes), at)
                               : picker.sample(pixel_of(bytes), at);
        });
        return std::move(map_);
    }

    ColourImage read_colours() {
        read_header();
        guarded([&] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        });
        return {file_->name, map_.width, map_.depth,
                read_pixels<uint32_t>([](std::string_view pixel, Cell) { return big_endian(pixel); })};
    }

private:
    static void on_error(png_structp png, png_const_charp message) {
        auto& fault = static_cast<PngReader*>(png_get_error_ptr(png))->fault_;
        std::strncpy(fault.data(), message, fault.size() - 1);
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    static void on_read(png_structp png, png_bytep bytes, size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) {
            png_error(png, "the file ends early");
        }
        std::memcpy(bytes, rest.data(), count);
        rest.remove_prefix(count);
    }

    // libpng fails by a long jump, so `calls` may hold nothing that has a destructor.
    template <class Calls>
    void guarded(Calls calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw InputError({file_->name}, fmt::format("the PNG is damaged: {}", fault_.data()));
        }
        calls();
    }

    void read_header() {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        guarded([&] {
            png_set_read_fn(png_, this, on_read);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours has the clearer message
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1); // skips text, gamma, ...
            png_read_info(png_, info_);
        });
        map_ = empty_map(png_get_image_width(png_, info_), png_get_image_height(png_, info_), *file_);
        constexpr size_t best_compression = 1032; // that deflate can reach
        const size_t pixel_bits = size_t{png_get_bit_depth(png_, info_)} * png_get_channels(png_, info_);
        if (cell_count(map_) / 8 * pixel_bits / best_compression > rest_.size()) {
            throw too_few_samples(map_, *file_);
        }
    }

    // Empty if there is none.
    [[nodiscard]] std::vector<Pixel> read_palette() const {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int count = 0;
        int alpha_count = 0;
        png_get_PLTE(png_, info_, &colours, &count);
        png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
        std::vector<Pixel> palette;
        for (int index = 0; index < count; ++index) {
            const uint32_t alpha = alphas != nullptr && index < alpha_count ? alphas[index] : 255;
            palette.push_back({colours[index].red, colours[index].green, colours[index].blue, alpha});
        }
        return palette;
    }

    // What `convert` makes of each pixel's bytes, row by row.
    template <class Value, class Convert>
    std::vector<Value> read_pixels(Convert convert) {
        guarded([&] { png_read_update_info(png_, info_); });
        const bool is_interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
        const std::vector<Pass> passes = is_interlaced ? interlaced_passes(map_.width) : std::vector<Pass>(1);
        std::vector<Value> values; // grows as rows arrive, so a file that lies about its size takes no memory
        for (const Pass& pass : passes) {
            read_pass(pass, [&](std::string_view pixel, Cell at) { values.push_back(convert(pixel, at)); });
        }
        guarded([&] { png_read_end(png_, nullptr); });
        if (is_interlaced) {
            return in_row_order(values, passes);
        }
        values.shrink_to_fit();
        return values;
    }

    template <class Take>
    void read_pass(const Pass& pass, Take take) {
        const size_t pixel_size = sample_size_ * png_get_channels(png_, info_);
        std::string row(png_get_rowbytes(png_, info_), '\0');
        for (int32_t z = pass.first_z; z < map_.depth; z += pass.step_z) {
            guarded([&] { png_read_row(png_, reinterpret_cast<png_bytep>(row.data()), nullptr); });
            std::string_view pixels = row;
            for (int32_t x = pass.first_x; x < map_.width; x += pass.step_x) {
                take(pixels.substr(0, pixel_size), Cell{x, z});
                pixels.remove_prefix(pixel_size);
            }
        }
    }

    template <class Value>
    [[nodiscard]] std::vector<Value> in_row_order(const std::vector<Value>& values,
                                                  std::span<const Pass> passes) const {
        std::vector<Value> ordered(values.size());
        auto value = values.begin();
        for (const Pass& pass : passes) {
            for (int32_t z = pass.first_z; z < map_.depth; z += pass.step_z) {
                for (int32_t x = pass.first_x; x < map_.width; x += pass.step_x) {
                    ordered[static_cast<size_t>(z) * map_.width + x] = *value++;
                }
            }
        }
        return ordered;
    }

    // Grey or RGB, and then perhaps alpha, which is of no meaning in a picture that has none.
    [[nodiscard]] Pixel pixel_of(std::string_view bytes) const {
        const auto channel = [&](size_t index) {
            return big_endian(bytes.substr(index * sample_size_, sample_size_));
        };
        const uint32_t first = channel(0);
        const uint32_t last = big_endian(bytes.substr(bytes.size() - sample_size_));
        return bytes.size() < 3 * sample_size_ ? Pixel{first, first, first, last}
                                               : Pixel{first, channel(1), channel(2), last};
    }

    const MapFile* file_;
    std::string_view rest_;
    std::array<char, 200> fault_{};
    png_structp png_;
    png_infop info_;
    HeightMap map_;
    size_t sample_size_ = 1; // bytes
};

} // namespace

bool is_png(const MapFile& file) {
    return file.bytes.starts_with("\x89PNG");
}

HeightMap read_png(const MapFile& file) {
    return PngReader(file).read_heights();
}

ColourImage read_png_colours(const MapFile& file) {
    if (!is_png(file)) {
        throw InputError({file.name}, "a terrain image must be a PNG");
    }
    return PngReader(file).read_colours();
}

} // namespace ebertan::core
