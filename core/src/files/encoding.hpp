#pragma once

#include <string>
#include <string_view>

namespace ebertan::core {

inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

constexpr std::string_view without_mark(std::string_view bytes) {
    return bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
}

// The bytes of `file` as UTF-8 without a byte-order mark, with its accents composed and every line ending in
// \n. The encoding is that of the first bytes, or else the one that XML or a script's first line declares, or
// else UTF-8: it is never guessed. Throws InputError.
std::string decode_text(std::string_view bytes, const std::string& file);

} // namespace ebertan::core
