#include "formats/maps/bmp_header.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr size_t bmp_preamble_size = 14;
constexpr uint32_t oldest_header_size = 12;
constexpr uint32_t longest_os2_header_size = 64;
constexpr std::array<uint32_t, 5> windows_header_sizes{40, 52, 56, 108, 124};

enum class BmpCompression : uint32_t { None = 0, Runs8 = 1, Runs4 = 2, Masks = 3, MasksWithAlpha = 6 };

bool is_windows_header(uint32_t size) {
    return std::ranges::count(windows_header_sizes, size) != 0;
}

class BmpHeaderReader {
public:
    explicit BmpHeaderReader(const MapFile& file) : file_(&file), size_(number_at(bmp_preamble_size, 4)) {}

    BmpHeader read() {
        read_shape();
        const auto compression = static_cast<BmpCompression>(optional_field(30));
        const bool has_masks = is_windows_header(size_) && (compression == BmpCompression::Masks ||
                                                            compression == BmpCompression::MasksWithAlpha);
        header_.has_runs = compression == BmpCompression::Runs8 || compression == BmpCompression::Runs4;
        if (compression != BmpCompression::None && !has_masks && !header_.has_runs) {
            throw InputError({file_->name},
                             fmt::format("this BMP has compression {} (such as JPEG, PNG or Huffman), which is "
                                         "not supported; save it with none, RLE4 or RLE8",
                                         static_cast<uint32_t>(compression)));
        }
        const uint32_t bits = header_.bits;
        if ((has_masks && bits <= 8) ||
            (header_.has_runs && bits != (compression == BmpCompression::Runs8 ? 8U : 4U))) {
            throw damaged_bmp(*file_,
                              fmt::format("its compression cannot be used with pixels of {} bits", bits));
        }
        if (has_masks) {
            read_masks(compression == BmpCompression::MasksWithAlpha || size_ >= 56 ? 4 : 3);
        } else if (bits == 16) {
            header_.masks = {0x7C00, 0x03E0, 0x001F, 0};
        } else if (bits > 16) {
            header_.masks = {0xFF0000, 0x00FF00, 0x0000FF, bits == 32 ? 0xFF000000 : 0};
        }
        find_pixels();
        return std::move(header_);
    }

private:
    [[nodiscard]] uint32_t number_at(size_t offset, size_t size) const {
        if (offset + size > file_->bytes.size()) {
            throw damaged_bmp(*file_, "the file ends early");
        }
        return little_endian(file_->bytes.substr(offset, size));
    }

    // OS/2 may leave out fields from the end, which are then 0.
    [[nodiscard]] uint32_t optional_field(size_t offset) const {
        return offset + 4 <= bmp_preamble_size + size_ ? number_at(offset, 4) : 0;
    }

    void read_shape() {
        if (size_ == oldest_header_size) {
            header_.width = number_at(18, 2);
            header_.depth = number_at(20, 2);
            header_.bits = number_at(24, 2);
        } else {
            const int64_t height = static_cast<int32_t>(number_at(22, 4));
            header_.width = static_cast<int32_t>(number_at(18, 4));
            header_.depth = std::abs(height);
            header_.is_top_down = height < 0;
            header_.bits = number_at(28, 2);
        }
        if (header_.bits != 24 && (!std::has_single_bit(header_.bits) || header_.bits > 32)) {
            throw InputError({file_->name},
                             fmt::format("this BMP has pixels of {} bits, and not of 1, 2, 4, 8, "
                                         "16, 24 or 32",
                                         header_.bits));
        }
    }

    // They lie at one place, whether that is within the header or after it.
    void read_masks(size_t count) {
        constexpr size_t first = 54;
        uint64_t taken = ~uint64_t{0} << header_.bits;
        for (size_t channel = 0; channel < count; ++channel) {
            const uint32_t mask = number_at(first + 4 * channel, 4);
            const int bits = std::popcount(mask);
            const bool is_unbroken = mask == 0 || std::countl_zero(mask) + bits + std::countr_zero(mask) == 32;
            if (!is_unbroken || bits > 16 || (mask & taken) != 0) {
                throw damaged_bmp(*file_, fmt::format("{:#x} cannot be a channel's mask", mask));
            }
            taken |= mask;
            header_.masks[channel] = mask;
        }
        end_ = std::max(end_, first + 4 * count);
    }

    void find_pixels() {
        const size_t start = number_at(10, 4);
        if (start < end_) {
            throw damaged_bmp(*file_, "its pixels start within its header");
        }
        if (start > file_->bytes.size()) {
            throw damaged_bmp(*file_, "the file ends early");
        }
        header_.pixels = file_->bytes.substr(start);
        header_.declared_size = optional_field(34);
        if (header_.bits <= 8) {
            read_palette(start);
        }
    }

    void read_palette(size_t limit) {
        const size_t entry_size = size_ == oldest_header_size ? 3 : 4;
        const size_t declared = optional_field(46);
        const size_t most = size_t{1} << header_.bits;
        const size_t count = std::min({declared == 0 ? most : declared, most, (limit - end_) / entry_size});
        for (size_t entry = 0; entry < count; ++entry) {
            const size_t blue = end_ + entry * entry_size;
            header_.palette.push_back({number_at(blue + 2, 1), number_at(blue + 1, 1), number_at(blue, 1), 0});
        }
    }

    const MapFile* file_;
    uint32_t size_; // which tells the versions of the header apart
    size_t end_ = bmp_preamble_size + size_;
    BmpHeader header_;
};

} // namespace

// Two letters alone could well start a raw file.
bool is_bmp(const MapFile& file) {
    if (!file.bytes.starts_with("BM") || file.bytes.size() < bmp_preamble_size + 4) {
        return false;
    }
    const uint32_t size = little_endian(file.bytes.substr(bmp_preamble_size, 4));
    return is_windows_header(size) ||
           (size >= oldest_header_size && size <= longest_os2_header_size && size % 4 == 0);
}

BmpHeader read_bmp_header(const MapFile& file) {
    return BmpHeaderReader(file).read();
}

InputError damaged_bmp(const MapFile& file, std::string_view cause) {
    return {{file.name}, fmt::format("the BMP is damaged: {}", cause)};
}

} // namespace ebertan::core
