// The objects of a Tiled map as the editor shows them: with what their templates and tiles give them, and where
// they lie.
#pragma once

#include "formats/tiled/tiled_tilesets.hpp"

namespace ebertan::core {

struct TiledObject {
    int line = 0;
    std::string id;
    std::string name;
    TiledProperties properties;
    std::string shape = "rectangle"; // or "tile", or the name of Tiled's element, such as "polyline"
    std::string element;             // that it stands for, such as "NPC"; none if it is the game's own

    // These matter only if it is ours, or if one of ours refers to it.
    std::optional<InputError> absence; // of a sound template, or of its tileset
    std::optional<InputError> flaw;    // in its numbers

    // In cells, from the map's top left.
    TiledPoint spot;                 // its middle; of a tall tile, the middle of its lowest cell
    TiledPoint size;                 // before it is turned
    std::vector<TiledPoint> outline; // a line's points, or else the four corners

    [[nodiscard]] bool is_line() const { return shape.starts_with("poly"); }
};

// Each use of a template, a tile or a line copies it, so a small file could otherwise ask for a vast level.
class CopyAllowance {
public:
    // Throws InputError once too much has been copied.
    void spend(size_t bytes, const std::string& file);

private:
    size_t spent_ = 0;
};

class TiledObjectReader {
public:
    TiledObjectReader(const TiledGrid& grid, const Tilesets& tilesets, TilesetFiles& tileset_files,
                      const Files& files, Diagnostics& diagnostics)
        : grid_(grid), tilesets_(&tilesets), tileset_files_(&tileset_files), files_(&files),
          diagnostics_(&diagnostics) {}

    // `offset` is its layer's, in pixels. Throws InputError.
    TiledObject read(const XmlElement& element, TiledPoint offset);

private:
    // What an <object> says, in pixels, on top of what its template does.
    struct Draft {
        TiledObject object;
        std::optional<Tilesets::Found> tile;
        TiledPoint origin;
        TiledPoint size;
        double rotation = 0; // degrees clockwise, about its origin
        std::vector<TiledPoint> points;

        void amend(const XmlElement& element, const Tilesets& tilesets);
        void amend_figures(const XmlElement& element);
    };

    struct Template {
        std::optional<Tilesets> tilesets; // which the draft's tile points into
        Draft draft;
    };

    Draft template_named(const XmlValue& name);
    void place(Draft& draft, TiledPoint offset) const;

    TiledGrid grid_;
    const Tilesets* tilesets_;
    TilesetFiles* tileset_files_;
    const Files* files_;
    Diagnostics* diagnostics_;
    std::map<std::filesystem::path, Template> templates_;
    CopyAllowance allowance_;
};

} // namespace ebertan::core
