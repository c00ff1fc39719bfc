// A map from the editor Tiled, in XML or in JSON.
#pragma once

#include "formats/xml/xml.hpp"

#include <memory>

namespace ebertan::core {

struct TiledMap {
    struct Kind {
        std::string name;
        Source source; // of the first tile or layer that names it
    };

    Source source;
    int32_t width = 0; // 0 if the tiles could not be read
    int32_t depth = 0;
    std::vector<Kind> kinds;
    std::vector<uint16_t> cells; // 1 + an index into `kinds`, or 0 where no tile has a kind; or empty

    // Its root's children are the <NPC>, <Spawn>, <Object> and <Obstacle> elements that the objects stand for.
    std::unique_ptr<XmlFile> elements;
};

// A map by itself. Adds every fault to `diagnostics`, which must outlive the result.
TiledMap read_tiled_map(const std::filesystem::path& path, const Files& files, const Source& asker,
                        Diagnostics& diagnostics);

// The one that the attribute `tiled` of a scenario's <Map> names, or null.
std::unique_ptr<TiledMap> read_tiled_map_of(const XmlElement& scenario, const Files& files,
                                            Diagnostics& diagnostics);

} // namespace ebertan::core
