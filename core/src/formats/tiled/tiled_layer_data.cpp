#include "formats/tiled/tiled_layer_data.hpp"

#include "formats/tiled/tiled_tilesets.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace ebertan::core {
namespace {

std::string from_base64(std::string_view text, const Source& source) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    for (const char letter : text.substr(0, text.find_last_not_of('=') + 1)) {
        if (const size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6U | static_cast<uint32_t>(digit);
            bit_count += 6;
        } else if (spaces.find(letter) == std::string_view::npos) {
            throw InputError(source, "this layer's data is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes += static_cast<char>(bits >> bit_count & 0xFFU);
        }
    }
    return bytes;
}

class LayerDecoder {
public:
    LayerDecoder(Source source, size_t count) : source_(std::move(source)), count_(count) {}

    void add_elements(const XmlElement& data) {
        for (const XmlElement& tile : data.children({"tile"})) {
            uint32_t number = 0;
            tile.attribute("gid").read(number, tile_numbers);
            add(number);
        }
    }

    void add_csv(std::string_view text) {
        while (!text.empty()) {
            const size_t comma = std::min(text.find(','), text.size());
            const std::string_view field = trim(text.substr(0, comma));
            uint32_t number = 0;
            if (const auto read = std::from_chars(field.data(), field.data() + field.size(), number);
                read.ec != std::errc() || read.ptr != field.data() + field.size()) {
                throw InputError(source_, fmt::format("{} in this layer is not a tile's number", quote(field)));
            }
            add(number);
            text.remove_prefix(std::min(comma + 1, text.size()));
        }
    }

    // Four to a number, with the lowest first.
    void add_bytes(std::string_view bytes) {
        for (const char byte : bytes) {
            partial_ = partial_ >> 8U | uint32_t{static_cast<unsigned char>(byte)} << 24U;
            if (++byte_count_ % 4 == 0) {
                add(partial_);
            }
        }
    }

    void add_deflated(std::string_view bytes) {
        constexpr int zlib_or_gzip = MAX_WBITS + 32;
        z_stream stream{};
        if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) {
            throw std::bad_alloc();
        }
        const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
        stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        std::array<char, 16384> piece{};
        int status = Z_OK;
        while (status == Z_OK) {
            stream.next_out = reinterpret_cast<Bytef*>(piece.data());
            stream.avail_out = static_cast<uInt>(piece.size());
            status = inflate(&stream, Z_NO_FLUSH);
            add_bytes({piece.data(), piece.size() - stream.avail_out});
        }
        if (status != Z_STREAM_END || stream.avail_in != 0) {
            throw damage();
        }
    }

    void add_zstandard(std::string_view bytes) {
        const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
        if (!stream) {
            throw std::bad_alloc();
        }
        // A header could otherwise ask for a window far larger than the layer. Up to 8 MiB is usual.
        const auto window_bits = std::max(23, static_cast<int>(std::bit_width(count_ * sizeof(uint32_t))));
        ZSTD_DCtx_setParameter(stream.get(), ZSTD_d_windowLogMax, window_bits);
        ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
        std::array<char, 16384> piece{};
        for (size_t awaited = 1; awaited != 0 || input.pos < input.size;) {
            ZSTD_outBuffer output{piece.data(), piece.size(), 0};
            awaited = ZSTD_decompressStream(stream.get(), &output, &input);
            const bool is_starved = awaited != 0 && input.pos == input.size && output.pos == 0;
            if (ZSTD_isError(awaited) != 0 || is_starved) {
                throw damage();
            }
            add_bytes({piece.data(), output.pos});
        }
    }

    std::vector<uint32_t> finish() {
        if (byte_count_ % 4 != 0) {
            throw InputError(source_, "this layer's data ends within a tile's number");
        }
        if (numbers_.size() < count_) {
            throw InputError(source_, fmt::format("this layer has {} tiles, but its size calls for {}",
                                                  numbers_.size(), count_));
        }
        return std::move(numbers_);
    }

private:
    [[nodiscard]] InputError damage() const {
        return {source_, "this layer's compressed data is damaged or cut short"};
    }

    void add(uint32_t number) {
        if (numbers_.size() == count_) {
            throw InputError(
                source_, fmt::format("this layer has more than the {} tiles that its size calls for", count_));
        }
        numbers_.push_back(number);
    }

    Source source_;
    size_t count_;
    std::vector<uint32_t> numbers_;
    uint32_t partial_ = 0;
    size_t byte_count_ = 0;
};

} // namespace

std::vector<uint32_t> read_layer_data(const XmlElement& data, const XmlElement& holder, size_t count) {
    const std::string encoding = text_or(data.attribute("encoding"));
    const std::string compression = text_or(data.attribute("compression"));
    const auto unsupported = [&](std::string_view what, std::string_view name) {
        return InputError(data.source(),
                          fmt::format("the {} {} is not supported; set the map's Tile Layer Format to "
                                      "CSV, or to Base64 with any compression",
                                      what, quote(name)));
    };
    const std::string& text = holder.text().text();
    LayerDecoder decoder(holder.source(), count);
    if (encoding.empty()) {
        decoder.add_elements(holder);
    } else if (encoding == "csv") {
        decoder.add_csv(text);
    } else if (encoding != "base64") {
        throw unsupported("encoding", encoding);
    } else if (compression.empty()) {
        decoder.add_bytes(from_base64(text, holder.source()));
    } else if (compression == "zlib" || compression == "gzip") {
        decoder.add_deflated(from_base64(text, holder.source()));
    } else if (compression == "zstd") {
        decoder.add_zstandard(from_base64(text, holder.source()));
    } else {
        throw unsupported("compression", compression);
    }
    return decoder.finish();
}

} // namespace ebertan::core
