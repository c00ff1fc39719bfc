#include "formats/tiled/tiled_json.hpp"

#include "formats/tiled/json_tree.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

XmlNode& add_element(XmlNode& parent, std::string_view name, int line) {
    return parent.children.emplace_back(XmlNode{.own = {.name = std::string(name), .line = line}});
}

void add_attribute(XmlNode& node, std::string_view name, std::string_view text) {
    node.attributes.push_back({std::string(name), std::string(text), node.own.line});
}

// The parts of one of an object's members, by their keys.
class MemberIndex {
public:
    explicit MemberIndex(const JsonValue* object) {
        if (object != nullptr) {
            for (const JsonValue& part : object->parts) {
                parts_[part.key] = &part;
            }
        }
    }

    const JsonValue* operator[](std::string_view key) const {
        const auto found = parts_.find(key);
        return found == parts_.end() ? nullptr : found->second;
    }

private:
    std::map<std::string_view, const JsonValue*> parts_;
};

// `list` is an array of names, types and values; or, in the old layout and in a class, an object of values.
void add_json_properties(const JsonValue& list, const JsonValue* types, XmlNode& owner) {
    XmlNode& properties = add_element(owner, "properties", list.line);
    const MemberIndex type_of(types);
    const bool is_typed = list.kind == JsonValue::Kind::Array;
    for (const JsonValue& entry : list.parts) {
        const JsonValue* value = is_typed ? entry.find("value") : &entry;
        const JsonValue* type = is_typed ? entry.find("type") : type_of[entry.key];
        if (value == nullptr) {
            continue;
        }
        XmlNode& property = add_element(properties, "property", value->line);
        add_attribute(property, "name", is_typed ? entry.text_of("name") : entry.key);
        add_attribute(property, "value", value->text);
        if (value->kind == JsonValue::Kind::Object) {
            add_attribute(property, "type", "class");
            add_json_properties(*value, nullptr, property);
        } else if (value->kind == JsonValue::Kind::Array) {
            add_attribute(property, "type", "list");
        } else if (type != nullptr) {
            add_attribute(property, "type", type->text);
        }
    }
}

void copy_members(const JsonValue& object, XmlNode& node);

XmlNode& add_object(const JsonValue& object, std::string_view name, XmlNode& parent) {
    XmlNode& node = add_element(parent, name, object.line);
    copy_members(object, node);
    return node;
}

// A layer's tiles, and how they are encoded, go in an element of their own.
void add_json_tiles(const JsonValue& layer, const JsonValue& tiles, XmlNode& node) {
    XmlNode& data = add_element(node, "data", tiles.line);
    const std::string_view encoding = layer.text_of("encoding");
    add_attribute(data, "encoding", encoding.empty() ? "csv" : encoding);
    add_attribute(data, "compression", encoding == "base64" ? layer.text_of("compression") : "");
    data.own.text = tiles.text;
    for (const JsonValue& chunk : tiles.parts) {
        add_object(chunk, "chunk", data).own.text = chunk.text_of("data");
    }
}

void add_json_layer(const JsonValue& layer, XmlNode& parent) {
    const std::string_view type = layer.text_of("type");
    const bool has_tiles = type == "tilelayer" || type.empty();
    XmlNode& node = add_object(layer, has_tiles ? "layer" : type, parent);
    std::erase_if(node.attributes, [](const XmlField& field) { return field.name == "type"; });
    for (const JsonValue& member : layer.parts) {
        if (has_tiles && (member.key == "data" || member.key == "chunks")) {
            add_json_tiles(layer, member, node);
        }
    }
}

void add_json_line(const JsonValue& points, XmlNode& object) {
    std::string text;
    for (const JsonValue& point : points.parts) {
        text += fmt::format("{},{} ", point.text_of("x"), point.text_of("y"));
    }
    add_attribute(add_element(object, points.key, points.line), "points", text);
}

// The old layout keeps the tiles' properties apart from the tiles.
void add_old_tile_properties(const JsonValue& tiles, const JsonValue* types, XmlNode& tileset) {
    const MemberIndex types_of(types);
    for (const JsonValue& properties : tiles.parts) {
        XmlNode& tile = add_element(tileset, "tile", properties.line);
        add_attribute(tile, "id", properties.key);
        add_json_properties(properties, types_of[properties.key], tile);
    }
}

// An array of tilesets, tiles or objects. The old layout has an object of tiles, whose keys are their ids.
void add_each(const JsonValue& list, XmlNode& parent) {
    for (const JsonValue& part : list.parts) {
        XmlNode& node = add_object(part, list.key.substr(0, list.key.size() - 1), parent);
        if (list.kind == JsonValue::Kind::Object) {
            add_attribute(node, "id", part.key);
        }
    }
}

void copy_members(const JsonValue& object, XmlNode& node) {
    const JsonValue* property_types = object.find("propertytypes");
    const JsonValue* tile_property_types = object.find("tilepropertytypes");
    for (const JsonValue& member : object.parts) {
        const auto is_any = [&](std::initializer_list<std::string_view> keys) {
            return std::ranges::find(keys, member.key) != keys.end();
        };
        if (is_any({"point", "ellipse", "capsule", "text"})) {
            if (member.text != "false") {
                add_element(node, member.key, member.line);
            }
        } else if (member.kind == JsonValue::Kind::Plain && member.key != "data") {
            node.attributes.push_back({member.key, member.text, member.line});
        } else if (is_any({"tilesets", "tiles", "objects"})) {
            add_each(member, node);
        } else if (is_any({"tileset", "object"})) {
            add_object(member, member.key, node);
        } else if (is_any({"polygon", "polyline"})) {
            add_json_line(member, node);
        } else if (member.key == "properties") {
            add_json_properties(member, property_types, node);
        } else if (member.key == "tileproperties") {
            add_old_tile_properties(member, tile_property_types, node);
        } else if (member.key == "layers") {
            std::ranges::for_each(member.parts, [&](const JsonValue& layer) { add_json_layer(layer, node); });
        }
    }
}

} // namespace

XmlNode parse_tiled_json(std::string text, std::string_view expected, const std::string& file) {
    const JsonValue top = parse_json(std::move(text), "data", file);
    const std::string_view type = top.text_of("type");
    XmlNode root{.own = {.name = std::string(type.empty() ? expected : type), .line = top.line}};
    copy_members(top, root);
    return root;
}

} // namespace ebertan::core
