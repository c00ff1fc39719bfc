#include "formats/tiled/tiled_objects.hpp"

#include "formats/tiled/tiled_names.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

std::vector<TiledPoint> parse_tiled_points(std::string_view text) {
    constexpr size_t most_points = 1024;
    std::vector<TiledPoint> points;
    for (const std::string_view pair : split(text, spaces)) {
        const std::vector<std::string_view> numbers = split(pair, ",");
        if (numbers.size() != 2) {
            throw BadValue(pair, R"(is not a point such as "4,16")");
        }
        points.push_back({parse_number(numbers[0], signed_amounts), parse_number(numbers[1], signed_amounts)});
    }
    if (points.empty() || points.size() > most_points) {
        throw BadValue(text, fmt::format("must list from 1 to {} points", most_points));
    }
    return points;
}

// To a millionth, so that the last bit of a sine never decides on which side of a cell's edge a point falls.
double steadied(double cells) {
    return std::round(cells * 1e6) / 1e6;
}

size_t bytes_in(const TiledObject& object) {
    size_t bytes =
        object.name.size() + object.properties.class_name.size() + object.outline.size() * sizeof(TiledPoint);
    for (const TiledProperty& property : object.properties.list) {
        bytes += sizeof(property) + property.name.size() + property.text.size();
    }
    return bytes;
}

} // namespace

void CopyAllowance::spend(size_t bytes, const std::string& file) {
    constexpr size_t most_mebibytes = 128;
    spent_ += bytes;
    if (spent_ > most_mebibytes << 20U) {
        throw InputError(
            {file}, fmt::format("the objects come to more than {} MiB, with what they inherit and refer to",
                                most_mebibytes));
    }
}

void TiledObjectReader::Draft::amend(const XmlElement& element, const Tilesets& tilesets) {
    object.line = element.source().line;
    object.id = text_or(element.attribute("id"));
    object.name = text_or(element.attribute("name"), object.name);
    TiledProperties own = read_tiled_properties(element);
    own.inherit(object.properties, object.line);
    object.properties = std::move(own);

    element.attribute("width").read(size.x, amounts);
    element.attribute("height").read(size.y, amounts);
    element.attribute("rotation").read(rotation, signed_amounts);
    if (const XmlValue gid = element.attribute("gid")) {
        uint32_t number = 0;
        gid.read(number, tile_numbers);
        tile = tilesets.find(number);
        object.shape = "tile";
        if (!tile) {
            throw InputError(gid.source(),
                             fmt::format("no tileset has the tile {}", Tilesets::unflipped(number)));
        }
    }
    for (const std::string_view name : {"point", "ellipse", "capsule", "text", "polyline", "polygon"}) {
        if (const auto shape = element.child(name)) {
            object.shape = name;
            if (name.starts_with("poly")) {
                shape->required_attribute("points").parse(
                    [&](std::string_view text) { points = parse_tiled_points(text); });
            }
        }
    }
}

const TiledObjectReader::Draft& TiledObjectReader::template_named(const XmlValue& name) {
    const std::filesystem::path path = find_tiled_file("template", name, *files_).lexically_normal();
    auto found = templates_.find(path);
    if (found == templates_.end()) {
        XmlFile file(path, "template", *files_, name.source(), *diagnostics_);
        check_tiled_names(file, *diagnostics_);
        Template fresh{Tilesets(file.root(), *tileset_files_), Draft()};
        if (const auto object = file.root().required_child("object")) {
            fresh.draft.amend(*object, fresh.tilesets);
        }
        found = templates_.emplace(path, std::move(fresh)).first;
    }
    return found->second.draft;
}

TiledObject TiledObjectReader::read(const XmlElement& element, TiledPoint offset) {
    const std::string file = element.source().file;
    allowance_.spend(sizeof(TiledObject), file);
    const XmlValue template_name = element.attribute("template");
    Draft draft = template_name ? template_named(template_name) : Draft();
    draft.amend(element, *tilesets_);
    TiledObject object = std::move(draft.object);

    TiledPoint size = draft.size;
    TiledPoint corner; // the top left, from the origin
    if (draft.tile) {
        const Tileset& tileset = *draft.tile->tileset;
        size = size.x == 0 && size.y == 0 ? tileset.tile_size : size;
        corner = {-tileset.anchor.x * size.x, -tileset.anchor.y * size.y};
        if (draft.tile->tile != nullptr) {
            object.properties.inherit(draft.tile->tile->properties, object.line);
        }
    }

    TiledPoint origin;
    element.attribute("x").read(origin.x, signed_amounts);
    element.attribute("y").read(origin.y, signed_amounts);
    const double sine = std::sin(draft.rotation * std::numbers::pi / 180);
    const double cosine = std::cos(draft.rotation * std::numbers::pi / 180);
    const auto on_map = [&](TiledPoint point) {
        const TiledPoint arm{corner.x + point.x, corner.y + point.y};
        return TiledPoint{steadied((offset.x + origin.x + arm.x * cosine - arm.y * sine) / cell_.x),
                          steadied((offset.y + origin.y + arm.x * sine + arm.y * cosine) / cell_.y)};
    };
    object.size = {size.x / cell_.x, size.y / cell_.y};
    object.spot = on_map({size.x / 2, draft.tile ? size.y - std::min(size.y, cell_.y) / 2 : size.y / 2});
    object.outline = draft.points.empty() ? std::vector<TiledPoint>{{0, 0}, {size.x, 0}, size, {0, size.y}}
                                          : std::move(draft.points);
    std::ranges::transform(object.outline, object.outline.begin(), on_map);
    allowance_.spend(bytes_in(object), file);
    return object;
}

} // namespace ebertan::core
