#pragma once

#include "formats/xml/xml.hpp"

#include <memory>

namespace ebertan::core {

// A "map", a "tileset" or a "template", in XML or in JSON, as the elements of Tiled's XML. What Tiled would
// pass over is passed over, with a warning if it looks like a typo. Throws InputError.
std::unique_ptr<XmlFile> open_tiled_file(const std::filesystem::path& path, std::string_view kind,
                                         const Files& files, const Source& asker, Diagnostics& diagnostics);

// Tiled leaves out an attribute that has its default.
inline std::string text_or(const XmlValue& value, std::string_view otherwise = {}) {
    return value ? value.text() : std::string(otherwise);
}

} // namespace ebertan::core
