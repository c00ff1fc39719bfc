#include "formats/tiled/tiled_elements.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ebertan::core {
namespace {

std::string cell_holding(double coordinate) {
    return std::to_string(std::llround(std::floor(coordinate)));
}

bool is_line(const TiledObject& object) {
    return object.shape.starts_with("poly");
}

bool has_class(const TiledObject& object, std::string_view name) {
    return equal_ignoring_case(object.properties.class_name, name);
}

std::span<const TiledPoint> places_along(const TiledObject& object) {
    return is_line(object) ? std::span(object.outline) : std::span(&object.spot, 1);
}

bool is_for_scenario(const TiledProperty& property) {
    return (!property.text.empty() || property.is_list) && !lower_case(property.name).starts_with("game.") &&
           !equal_ignoring_case(property.name, TiledProperties::terrain);
}

XmlNode& add_node(XmlNode& parent, const std::string& name, int line, const std::string& text = {}) {
    return parent.children.emplace_back(XmlNode{.own = {name, text, line}, .text_line = line});
}

void add_field(XmlNode& node, const std::string& name, const std::string& text) {
    node.attributes.push_back({name, text, node.own.line});
}

void add_cell_fields(XmlNode& node, TiledPoint point) {
    add_field(node, "x", cell_holding(point.x));
    add_field(node, "z", cell_holding(point.y));
}

// A task to go along, to or for `goal`.
void add_goal(XmlNode& task, const TiledObject& goal) {
    if (has_class(goal, "NPC")) {
        add_field(task, "target", goal.name);
    } else if (has_class(goal, "Object")) {
        add_field(add_node(task, "Place", goal.line), "object", goal.name);
    } else {
        for (const TiledPoint point : places_along(goal)) {
            add_cell_fields(add_node(task, "Place", goal.line), point);
        }
    }
}

// As a parameter spells an NPC, a place or a list of places.
std::string spelling_of(const TiledObject& object) {
    if (has_class(object, "NPC")) {
        return object.name;
    }
    std::vector<std::string> places;
    for (const TiledPoint point : places_along(object)) {
        places.push_back(cell_holding(point.x) + ' ' + cell_holding(point.y));
    }
    return fmt::format("{}", fmt::join(places, "; "));
}

class ElementWriter {
public:
    ElementWriter(std::span<const TiledObject> objects, const std::string& file, Diagnostics& diagnostics)
        : file_(&file), diagnostics_(&diagnostics) {
        for (const TiledObject& object : objects) {
            if (!object.id.empty() && !by_id_.try_emplace(object.id, &object).second) {
                diagnostics.error({file, object.line},
                                  fmt::format("another object has the id {}", quote(object.id)));
            }
        }
    }

    // Throws InputError.
    void write(const TiledObject& object, XmlNode& parent) {
        const std::optional<std::string> name = element_for(object);
        if (!name) {
            return;
        }
        for (const TiledProperty& property : object.properties.list) {
            if (property.is_list && is_for_scenario(property)) {
                throw fault(
                    property.line,
                    fmt::format(R"({} is of the type "list", which is not supported; part a string by ";")",
                                property.name));
            }
        }
        XmlNode node{.own = {.name = *name, .line = object.line}};
        if (*name == "NPC" || *name == "Spawn") {
            write_group(object, node);
        } else {
            write_fixture(object, node);
        }
        parent.children.push_back(std::move(node));
    }

private:
    [[nodiscard]] InputError fault(int line, std::string_view cause) const { return {{*file_, line}, cause}; }

    // None for a note, a route, or what is the game's own.
    [[nodiscard]] std::optional<std::string> element_for(const TiledObject& object) const {
        const std::array<std::string, 4> classes{"NPC", "Spawn", "Object", "Obstacle"};
        const TiledProperties& properties = object.properties;
        const bool is_blank =
            properties.class_name.empty() && std::ranges::none_of(properties.list, is_for_scenario);
        if (is_blank || properties.is_left_out()) {
            return std::nullopt;
        }
        if (const auto index = index_ignoring_case(properties.class_name, classes)) {
            if (is_line(object)) {
                throw fault(object.line, fmt::format("a {} is not supported as the shape of the class {}",
                                                     object.shape, classes[*index]));
            }
            return classes[*index];
        }
        const std::string cause = properties.class_name.empty()
                                      ? "this object has properties, but no class"
                                      : unknown_name("class", properties.class_name, classes);
        throw fault(
            object.line,
            fmt::format(R"({} (if it is the game's own, give it or its layer the property "{}", false))", cause,
                        TiledProperties::switch_name));
    }

    void write_fixture(const TiledObject& object, XmlNode& node) const {
        if (has_class(object, "Obstacle")) {
            add_area(object, node);
        } else {
            add_field(node, "name", object.name);
            add_cell_fields(node, object.spot);
            const double radius = std::min(object.size.x, object.size.y) / 2;
            const TiledProperty* own_radius = object.properties.find("radius");
            if (radius > 0 && object.shape != "tile" && (own_radius == nullptr || own_radius->text.empty())) {
                add_field(node, "radius", fmt::format("{}", radius));
            }
        }
        for (const TiledProperty& property : object.properties.list) {
            if (is_for_scenario(property)) {
                node.attributes.push_back({property.name, property.text, property.line});
            }
        }
    }

    void write_group(const TiledObject& object, XmlNode& node) {
        for (const TiledProperty& property : object.properties.list) {
            if (is_for_scenario(property)) {
                diagnostics_->attempt([&] { add_property(property, node); });
            }
        }
        add_node(node, "Name", object.line, object.name);
        if (has_class(object, "Spawn")) {
            add_area(object, add_node(node, "Area", object.line));
        } else {
            XmlNode& position = add_node(node, "Position", object.line);
            add_node(position, "X", object.line, cell_holding(object.spot.x));
            add_node(position, "Z", object.line, cell_holding(object.spot.y));
        }
    }

    // The cells whose middles it covers, and at least one.
    void add_area(const TiledObject& object, XmlNode& node) const {
        const std::vector<TiledPoint>& corners = object.outline;
        if (object.shape != "rectangle" && object.shape != "tile" && object.shape != "point") {
            throw fault(
                object.line,
                fmt::format(R"(the shape "{}" is not supported for an area; draw a rectangle)", object.shape));
        }
        if (corners[0].x != corners[1].x && corners[0].y != corners[1].y) {
            throw fault(object.line, "a rotated area is not supported, unless by a multiple of 90 degrees");
        }
        const auto add_side = [&](const char* start, const char* length, double one, double other) {
            const double first = std::ceil(std::min(one, other) - 0.5);
            const double cells = std::ceil(std::max(one, other) - 0.5) - first;
            add_field(node, start, cell_holding(cells > 0 ? first : (one + other) / 2));
            add_field(node, length, cell_holding(std::max(cells, 1.0)));
        };
        add_side("x", "width", corners[0].x, corners[2].x);
        add_side("z", "depth", corners[0].y, corners[2].y);
    }

    [[nodiscard]] const TiledObject& referent_of(const TiledProperty& property) {
        const auto found = by_id_.find(property.text);
        if (found == by_id_.end()) {
            throw fault(property.line,
                        fmt::format("{} refers to the object {}, which is gone, or on a layer that is not read",
                                    property.name, quote(property.text)));
        }
        const TiledObject& referent = *found->second;
        allowance_.spend(referent.name.size() + places_along(referent).size() * sizeof(XmlNode), *file_);
        return referent;
    }

    // "Element" is a child's text, and "Element.attribute" one of its attributes.
    void add_property(const TiledProperty& property, XmlNode& group) {
        const std::string text = property.is_reference ? spelling_of(referent_of(property)) : property.text;
        if (nearest_name(property.name, std::array<std::string, 2>{"count", "share"})) {
            group.attributes.push_back({property.name, text, property.line});
            return;
        }
        const size_t dot = property.name.find('.');
        const std::string name = property.name.substr(0, dot);
        const auto found = std::ranges::find_if(
            group.children, [&](const XmlNode& child) { return equal_ignoring_case(child.own.name, name); });
        XmlNode& child = found != group.children.end() ? *found : add_node(group, name, property.line);
        if (dot != std::string::npos) {
            child.attributes.push_back({property.name.substr(dot + 1), text, property.line});
        } else if (!equal_ignoring_case(name, "Task")) {
            child.own.text = text;
            child.own.line = child.text_line = property.line;
        } else if (property.is_reference) {
            add_goal(child, referent_of(property));
        } else {
            throw fault(property.line, R"(the property Task must be of the type "object")");
        }
    }

    const std::string* file_;
    Diagnostics* diagnostics_;
    std::unordered_map<std::string, const TiledObject*> by_id_;
    CopyAllowance allowance_;
};

} // namespace

XmlNode as_scenario_elements(std::span<const TiledObject> objects, const std::string& file,
                             Diagnostics& diagnostics) {
    XmlNode root{.own = {.name = "map"}};
    ElementWriter writer(objects, file, diagnostics);
    for (const TiledObject& object : objects) {
        diagnostics.attempt([&] { writer.write(object, root); });
    }
    return root;
}

} // namespace ebertan::core
