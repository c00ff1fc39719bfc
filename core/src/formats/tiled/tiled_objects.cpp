#include "formats/tiled/tiled_objects.hpp"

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

// Throws InputError, where XmlValue::parse would report a fault that may be none of ours.
template <class Parser>
void parse_or_throw(const XmlValue& value, Parser parser) {
    try {
        if (value) {
            parser(value.text());
        }
    } catch (const BadValue& fault) {
        throw InputError(value.source(), value.name() + ' ' + fault.what());
    }
}

// To a millionth, so that the last bit of a sine never decides on which side of a cell's edge a point falls.
double steadied(double cells) {
    return std::round(cells * 1e6) / 1e6;
}

size_t bytes_in(const TiledObject& object) {
    size_t bytes =
        object.name.size() + object.properties.class_name.size() + object.outline.size() * sizeof(TiledPoint);
    for (const TiledProperty& property : object.properties.list) {
        bytes += sizeof(property) + property.name.size() + property.text.size() + property.holder.size();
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

    if (const XmlValue gid = element.attribute("gid")) {
        uint32_t number = 0;
        gid.read(number, tile_numbers);
        if (number != 0) {
            tile = tilesets.find(number);
            object.shape = "tile";
        }
    }
    for (const std::string_view name : {"point", "ellipse", "capsule", "text", "polyline", "polygon"}) {
        if (element.child(name)) {
            object.shape = name;
        }
    }
    try {
        amend_figures(element);
    } catch (const InputError& flaw) {
        object.flaw = flaw;
    }
}

void TiledObjectReader::Draft::amend_figures(const XmlElement& element) {
    const auto read = [&](std::string_view name, double& target, Range range) {
        parse_or_throw(element.attribute(name),
                       [&](std::string_view text) { target = parse_number(text, range); });
    };
    origin = {};
    read("x", origin.x, signed_amounts);
    read("y", origin.y, signed_amounts);
    read("width", size.x, amounts);
    read("height", size.y, amounts);
    read("rotation", rotation, signed_amounts);
    for (const XmlElement& line : element.children({"polyline", "polygon"})) {
        if (!line.attribute("points")) {
            throw InputError(line.source(), "this line has no points");
        }
        parse_or_throw(line.attribute("points"),
                       [&](std::string_view text) { points = parse_tiled_points(text); });
    }
}

TiledObjectReader::Draft TiledObjectReader::template_named(const XmlValue& name) {
    std::filesystem::path path;
    try {
        path = files_->find_beside("template", name.text(), name.source()).lexically_normal();
    } catch (const InputError& absence) {
        return {.object = {.absence = absence}};
    }
    const auto [found, is_new] = templates_.try_emplace(path);
    Template& known = found->second;
    if (is_new) {
        try {
            const std::unique_ptr<XmlFile> file =
                open_tiled_file(path, "template", *files_, name.source(), *diagnostics_);
            const Tilesets& tilesets = known.tilesets.emplace(file->root(), *tileset_files_);
            if (const auto object = file->root().required_child("object")) {
                known.draft.amend(*object, tilesets);
            }
        } catch (const InputError& damage) {
            known.draft = {.object = {.absence = damage}};
        }
    }
    return known.draft;
}

void TiledObjectReader::place(Draft& draft, TiledPoint offset) const {
    TiledObject& object = draft.object;
    TiledPoint size = draft.size;
    TiledPoint corner; // the top left, from the origin
    if (draft.tile) {
        const Tileset& tileset = *draft.tile->tileset;
        const TiledPoint anchor = tileset.anchor.value_or(TiledPoint{grid_.is_isometric ? 0.5 : 0, 1});
        size = size.x == 0 && size.y == 0 ? tileset.tile_size : size;
        corner = {-anchor.x * size.x, -anchor.y * size.y};
    }
    const TiledPoint origin = offset + grid_.on_screen(draft.origin);
    const double sine = std::sin(draft.rotation * std::numbers::pi / 180);
    const double cosine = std::cos(draft.rotation * std::numbers::pi / 180);
    const auto on_map = [&](TiledPoint point) {
        const TiledPoint arm = draft.tile ? corner + point : grid_.on_screen(point);
        const TiledPoint cells =
            grid_.in_cells(origin + TiledPoint{arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine});
        return TiledPoint{steadied(cells.x - grid_.corner.x), steadied(cells.y - grid_.corner.y)};
    };
    object.size = {size.x / (grid_.is_isometric ? grid_.tile.y : grid_.tile.x), size.y / grid_.tile.y};
    object.spot = on_map({size.x / 2, draft.tile ? size.y - std::min(size.y, grid_.tile.y) / 2 : size.y / 2});
    if (!draft.points.empty()) {
        object.outline = std::move(draft.points);
    } else if (draft.tile && grid_.is_isometric) {
        // The picture stands upright, on a diamond as wide as itself.
        const double half = size.x * grid_.tile.y / grid_.tile.x / 2;
        object.outline = {
            {size.x / 2, size.y - 2 * half}, {size.x, size.y - half}, {size.x / 2, size.y}, {0, size.y - half}};
    } else {
        object.outline = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    std::ranges::transform(object.outline, object.outline.begin(), on_map);
}

TiledObject TiledObjectReader::read(const XmlElement& element, TiledPoint offset) {
    const std::string file = element.source().file;
    allowance_.spend(sizeof(TiledObject), file);
    const XmlValue template_name = element.attribute("template");
    Draft draft = template_name ? template_named(template_name) : Draft();
    draft.amend(element, *tilesets_);
    place(draft, offset);
    TiledObject object = std::move(draft.object);
    if (draft.tile && draft.tile->tile != nullptr) {
        object.properties.inherit(draft.tile->tile->properties, object.line);
    } else if (draft.tile && !object.absence) {
        object.absence = draft.tile->tileset->absence;
    }
    allowance_.spend(bytes_in(object), file);
    return object;
}

} // namespace ebertan::core
