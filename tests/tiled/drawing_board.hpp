#pragma once

#include "formats/desk.hpp"

namespace ebertan::test {

inline std::string property(const std::string& name, const std::string& value,
                            const std::string& type = "string") {
    return "<property name='" + name + "' type='" + type + "' value='" + value + "'/>";
}

inline std::string properties(const std::string& list) {
    return "<properties>" + list + "</properties>";
}

inline std::string layer(const std::string& csv, const std::string& attributes = "",
                         const std::string& more = "") {
    return "<layer " + attributes + ">" + more + "<data encoding='csv'>" + csv + "</data></layer>";
}

// A desk for a scenario on `level.tmx`. Its tiles are 16 by 8 pixels: 1 is water, 2 forest, 3 has no kind, and
// 4 is an NPC.
class DrawingBoard : public Desk {
public:
    DrawingBoard() {
        folder.write("tiles.tsx",
                     "<tileset tilewidth='16' tileheight='8' tilecount='4'>\n<tile id='0' type='water'/>\n"
                     "<tile id='1' class='Tree'>" +
                         properties(property("Terrain", "FOREST")) + "</tile>\n<tile id='3' class='NPC'>" +
                         properties(property("Character", "Adept") + property("Side", "7")) +
                         "</tile></tileset>");
    }

    // The layers start on line 1.
    void draw(const std::string& layers) {
        folder.write("level.tmx",
                     "<map " + grid +
                         " tilewidth='16' tileheight='8'><tileset firstgid='1' source='tiles.tsx'/>" + layers +
                         "</map>");
    }

    core::ScenarioDefinition open(const std::string& layers, const std::string& elements = "") {
        draw(layers);
        return read("<Map tiled='level.tmx' " + map_attributes +
                    "><Terrain name='plain'/><Terrain name='water'/>"
                    "<Terrain name='forest'/>" +
                    map_children + "</Map>" + elements);
    }

    // The first letter of each cell's kind, or else the errors.
    std::string kinds(const std::string& layers) {
        const core::MapDefinition map = open(layers).map;
        std::string letters;
        for (const core::TerrainKind kind : map.painted) {
            letters += map.kinds[kind].name.front();
        }
        return errors().empty() ? letters : errors();
    }

    // Those of the last read, a line each, with paths from the folder.
    [[nodiscard]] std::string warnings() const {
        std::string text;
        for (const std::string& warning : diagnostics.warnings()) {
            text += warning.substr(core::to_utf8(folder.path()).size() + 1) + '\n';
        }
        return text;
    }

    std::string grid = "width='3' height='2'";
    std::string map_attributes;
    std::string map_children;
};

} // namespace ebertan::test
