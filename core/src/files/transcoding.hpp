// The system's conversion between encodings: iconv, or that of Windows.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ebertan::core {

struct Transcoded {
    std::string text;     // UTF-8
    bool is_whole = true; // or else `text` stops on the first line that is not valid
};

// Nothing if the system knows no such encoding.
std::optional<Transcoded> transcode(std::string_view bytes, const std::string& encoding);

} // namespace ebertan::core
