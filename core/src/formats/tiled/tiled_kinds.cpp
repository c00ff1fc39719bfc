#include "formats/tiled/tiled_kinds.hpp"

#include "formats/tiled/typos.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {

std::optional<uint16_t> TiledKinds::named_by(const TiledProperties& properties, const std::string& file) {
    const TiledProperty* terrain = properties.find(TiledProperties::terrain);
    if (terrain == nullptr) {
        return std::nullopt;
    }
    if (terrain->text.empty()) {
        return 0;
    }
    if (is_all_plain()) {
        if (!equal_ignoring_case(terrain->text, "plain")) {
            diagnostics_->warning(map_->source,
                                  R"(the property "terrain" has no effect, as the scenario has no <Terrain>)");
        }
        return 0;
    }
    const Source source{file, terrain->line};
    if (terrain->is_repeated) {
        diagnostics_->error(source, fmt::format("the property {} is repeated", quote(terrain->name)));
    }
    const uint16_t number = number_of(terrain->text, source);
    if (number == 0) {
        diagnostics_->error(map_->source, fmt::format("the tiles name more than {} terrain kinds", most_kinds));
    }
    return number;
}

uint16_t TiledKinds::of_tile(const Tilesets::Found& found) {
    if (found.tileset->absence && !is_all_plain()) {
        throw InputError(*found.tileset->absence);
    }
    const TiledTile* tile = found.tile;
    if (tile == nullptr || tile->properties.is_left_out()) {
        return 0;
    }
    const auto [entry, is_new] = by_tile_.try_emplace(tile);
    if (is_new) {
        warn_of_misspelt_properties(tile->properties, tile->source.file, *diagnostics_);
        const std::optional<uint16_t> named = named_by(tile->properties, tile->source.file);
        entry->second = named ? *named : of_class(*tile);
    }
    return entry->second;
}

// A class that the scenario does not know is the game's own.
uint16_t TiledKinds::of_class(const TiledTile& tile) {
    const std::string& name = tile.properties.class_name;
    if (declared_ && !index_ignoring_case(name, *declared_)) {
        warn_of_typo("terrain kind", name, *declared_, tile.source, *diagnostics_);
        return 0;
    }
    return name.empty() ? 0 : number_of(name, tile.source);
}

uint16_t TiledKinds::number_of(const std::string& name, const Source& source) {
    std::vector<TiledMap::Kind>& kinds = map_->kinds;
    const auto is_it = [&](const TiledMap::Kind& kind) { return equal_ignoring_case(kind.name, name); };
    const auto index = static_cast<size_t>(std::ranges::find_if(kinds, is_it) - kinds.begin());
    if (index == most_kinds) {
        return 0;
    }
    if (index == kinds.size()) {
        kinds.push_back({name, source});
    }
    return static_cast<uint16_t>(index + 1);
}

} // namespace ebertan::core
