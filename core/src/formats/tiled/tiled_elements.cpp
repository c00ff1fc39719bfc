#include "formats/tiled/tiled_elements.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ebertan::core {
namespace {

std::string cell_holding(double coordinate) {
    return std::to_string(std::llround(std::floor(coordinate)));
}

std::span<const TiledPoint> places_along(const TiledObject& object) {
    return object.is_line() ? std::span(object.outline) : std::span(&object.spot, 1);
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
    if (goal.element == "NPC") {
        add_field(task, "target", goal.name);
    } else if (goal.element == "Object") {
        add_field(add_node(task, "Place", goal.line), "object", goal.name);
    } else {
        for (const TiledPoint point : places_along(goal)) {
            add_cell_fields(add_node(task, "Place", goal.line), point);
        }
    }
}

// As a parameter spells an NPC, a place or a list of places.
std::string spelling_of(const TiledObject& object) {
    if (object.element == "NPC") {
        return object.name;
    }
    std::vector<std::string> places;
    for (const TiledPoint point : places_along(object)) {
        places.push_back(cell_holding(point.x) + ' ' + cell_holding(point.y));
    }
    return fmt::format("{}", fmt::join(places, "; "));
}

void refuse_unplaced(const TiledObject& object) {
    if (const std::optional<InputError>& fault = object.absence ? object.absence : object.flaw) {
        throw InputError(*fault);
    }
}

class ElementWriter {
public:
    ElementWriter(std::span<const TiledObject> objects, const std::string& file, const Files& files,
                  Diagnostics& diagnostics)
        : file_(&file), files_(&files), diagnostics_(&diagnostics) {
        for (const TiledObject& object : objects) {
            if (const auto [entry, is_new] = by_id_.try_emplace(object.id, &object); !is_new) {
                entry->second = nullptr;
            }
        }
    }

    // Throws InputError.
    void write(const TiledObject& object, XmlNode& parent) {
        refuse_unsupported(object);
        XmlNode node{.own = {.name = object.element, .line = object.line}};
        if (object.element == "NPC" || object.element == "Spawn") {
            write_group(object, node);
        } else {
            write_fixture(object, node);
        }
        parent.children.push_back(std::move(node));
    }

private:
    [[nodiscard]] InputError fault(int line, std::string_view cause) const { return {{*file_, line}, cause}; }

    void refuse_unsupported(const TiledObject& object) const {
        refuse_unplaced(object);
        if (object.is_line()) {
            throw fault(object.line, fmt::format("a {} is not supported as the shape of the class {}",
                                                 object.shape, object.element));
        }
        for (const TiledProperty& property : object.properties.list) {
            if (property.is_repeated) {
                throw fault(property.line, fmt::format("the property {} is repeated", quote(property.name)));
            }
            if (property.is_list) {
                throw fault(
                    property.line,
                    fmt::format(R"({} is of the type "list", which is not supported; use a string with ";")",
                                property.name));
            }
        }
    }

    void write_fixture(const TiledObject& object, XmlNode& node) const {
        if (object.element == "Obstacle") {
            add_area(object, node);
        } else {
            add_field(node, "name", object.name);
            add_cell_fields(node, object.spot);
            const double radius = std::min(object.size.x, object.size.y) / 2;
            if (radius > 0 && object.shape != "tile" && object.properties.find("radius") == nullptr) {
                add_field(node, "radius", fmt::format("{}", radius));
            }
        }
        for (const TiledProperty& property : object.properties.list) {
            node.attributes.push_back({property.name, property.text, property.line});
        }
    }

    void write_group(const TiledObject& object, XmlNode& node) {
        for (const TiledProperty& property : object.properties.list) {
            diagnostics_->attempt([&] { add_property(property, node); });
        }
        add_node(node, "Name", object.line, object.name);
        if (object.element == "Spawn") {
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
            throw fault(
                property.line,
                fmt::format(
                    "{} refers to the object {}, which does not exist, or is on a layer that is not read",
                    property.name, quote(property.text)));
        }
        if (found->second == nullptr) {
            throw fault(property.line, fmt::format("{} refers to the object {}, but several have that id",
                                                   property.name, quote(property.text)));
        }
        const TiledObject& referent = *found->second;
        refuse_unplaced(referent);
        allowance_.spend(referent.name.size() + places_along(referent).size() * sizeof(XmlNode), *file_);
        return referent;
    }

    // A file that was picked in Tiled, as a path from the map. A name that leads to none is looked for as ever.
    [[nodiscard]] std::string text_of(const TiledProperty& property) const {
        if (property.holder.empty()) {
            return property.text;
        }
        try {
            const std::filesystem::path picked =
                files_->find_beside("property", property.text, {property.holder}).lexically_normal();
            const std::string path =
                to_utf8(picked.lexically_proximate(path_from_utf8(*file_).parent_path().lexically_normal()));
            return needs_folder(property, path, picked) ? "./" + path : path;
        } catch (const InputError&) {
            return property.text;
        }
    }

    // Whether a bare name would be looked for elsewhere. A script's is also its behaviour's, so it is best kept
    // short.
    [[nodiscard]] bool needs_folder(const TiledProperty& property, const std::string& path,
                                    const std::filesystem::path& picked) const {
        if (path.find('/') != std::string::npos || property.name.find('.') != std::string::npos) {
            return false;
        }
        return !equal_ignoring_case(property.name, "Script") ||
               files_->find_script(path, {*file_}).lexically_normal() != picked;
    }

    // "Element" is a child's text, and "Element.attribute" one of its attributes.
    void add_property(const TiledProperty& property, XmlNode& group) {
        const std::string text = property.is_reference ? spelling_of(referent_of(property)) : text_of(property);
        if (equal_ignoring_case(property.name, "count") || equal_ignoring_case(property.name, "share")) {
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
    const Files* files_;
    Diagnostics* diagnostics_;
    std::unordered_map<std::string, const TiledObject*> by_id_; // null for an id that several have
    CopyAllowance allowance_;
};

} // namespace

XmlNode as_scenario_elements(std::span<const TiledObject> objects, const std::string& file, const Files& files,
                             Diagnostics& diagnostics) {
    XmlNode root{.own = {.name = "map"}};
    ElementWriter writer(objects, file, files, diagnostics);
    for (const TiledObject& object : objects) {
        if (!object.element.empty()) {
            diagnostics.attempt([&] { writer.write(object, root); });
        }
    }
    return root;
}

} // namespace ebertan::core
