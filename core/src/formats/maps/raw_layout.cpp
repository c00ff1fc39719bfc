#include "formats/maps/raw_layout.hpp"

#include <bit>
#include <cmath>

namespace ebertan::core {

double RawLayout::sample(std::string_view bytes, size_t cell) const {
    const size_t size = bits / 8;
    uint64_t word = 0;
    for (size_t byte = 0; byte < size; ++byte) {
        word = word << 8U |
               static_cast<unsigned char>(bytes[cell * size + (is_big_endian ? byte : size - 1 - byte)]);
    }
    if (type == SampleType::Unsigned) {
        return static_cast<double>(word);
    }
    double value = 0;
    if (type == SampleType::Signed) {
        const uint64_t sign = uint64_t{1} << (bits - 1);
        value = static_cast<double>(word ^ sign) - static_cast<double>(sign);
    } else {
        value = bits == 32 ? std::bit_cast<float>(static_cast<uint32_t>(word)) : std::bit_cast<double>(word);
    }
    const bool is_mark =
        value == -9999 || value == INT16_MIN || value == INT32_MIN || std::abs(value) >= least_vast_mark;
    return is_mark ? NAN : value + 0.0; // -0 would hash differently
}

} // namespace ebertan::core
