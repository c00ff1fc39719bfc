#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ebertan::cli {

// Arguments are UTF-8, but on Windows a path that is made from a plain string may take it for another encoding.
inline std::filesystem::path utf8_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace ebertan::cli
