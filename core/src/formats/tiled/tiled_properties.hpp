// The class and the custom properties that Tiled lets a layer, a tile or an object have.
#pragma once

#include "formats/tiled/tiled_file.hpp"

namespace ebertan::core {

struct TiledProperty {
    std::string name; // of a member of a class, "outer.inner"
    std::string text;
    int line = 0;
    bool is_reference = false; // the text is an object's id
    bool is_list = false;      // its items are not kept
    bool is_repeated = false;  // in any case
    std::string holder;        // if the text is a file's path, the file from which that leads
};

struct TiledProperties {
    static constexpr std::string_view terrain = "terrain";
    static constexpr std::string_view switch_name = "ebertan";

    std::string class_name;
    std::optional<bool> is_ours; // false for what is the game's own
    std::vector<TiledProperty> list;

    [[nodiscard]] bool is_left_out() const { return !is_ours.value_or(true); }
    [[nodiscard]] const TiledProperty* find(std::string_view name) const;

    // Takes what it lacks from a tile or a template, as if that were written on `line`.
    void inherit(const TiledProperties& base, int line);
};

TiledProperties read_tiled_properties(const XmlElement& owner);

// For a tile or a layer, whose other properties are the game's own unless they look like a typo for ours.
void warn_of_misspelt_properties(const TiledProperties& properties, const std::string& file,
                                 Diagnostics& diagnostics);

} // namespace ebertan::core
