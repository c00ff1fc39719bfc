#include "files/transcoding.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include <iconv.h>

namespace ebertan::core {

std::optional<Transcoded> transcode(std::string_view bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

    char* input = const_cast<char*>(bytes.data()); // iconv only reads it
    size_t input_left = bytes.size();
    Transcoded result;
    result.text.reserve(input_left);
    std::array<char, 16384> buffer{};
    for (bool flushed = false; !flushed && result.is_whole;) {
        // A last call without input releases a letter that was held back in case an accent followed.
        flushed = input_left == 0;
        char* output = buffer.data();
        size_t output_left = buffer.size();
        const size_t status = iconv(opened, flushed ? nullptr : &input, &input_left, &output, &output_left);
        result.is_whole = status != static_cast<size_t>(-1) || errno == E2BIG;
        result.text.append(buffer.data(), output);
    }
    return result;
}

} // namespace ebertan::core
