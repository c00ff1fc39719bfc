#include "formats/scenario/task_reader.hpp"

#include "formats/scenario/head_count.hpp"
#include "formats/scenario/tag_reader.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

TaskPlace read_place(const XmlElement& element, ObjectIndex& objects) {
    TaskPlace place{element.source()};
    const std::array x_y_z{element.attribute("x"), element.attribute("y"), element.attribute("z")};
    const bool needs_cell = read_spot(element, x_y_z, place.spot);
    if (const XmlValue object = element.attribute("object")) {
        objects.move_to_object(place, object);
        if (x_y_z[0] || x_y_z[1] || x_y_z[2] || !needs_cell) {
            element.error(R"(a <Place> has either "object", or "x" and "z")");
        }
    } else if (needs_cell) {
        place.cell = read_cell(element);
    }
    element.attribute("wait").read(place.wait_seconds);
    element.attribute("within").read(place.within);
    if (const XmlValue heading = element.attribute("heading")) {
        heading.read(place.heading.emplace());
    }
    return place;
}

void fit_spot(Cell& cell, Spot& spot, float cell_size) {
    const auto cell_under = [&](float coordinate) {
        return static_cast<int32_t>(
            std::clamp(std::floor(double{coordinate} / cell_size), coordinates.least, coordinates.most));
    };
    const auto middle_of = [&](int32_t coordinate) {
        return (static_cast<float>(coordinate) + 0.5F) * cell_size;
    };
    if (spot.point) {
        cell = {cell_under(spot.point->x), cell_under(spot.point->z)};
    } else if (spot.y) {
        spot.point = {middle_of(cell.x), *spot.y, middle_of(cell.z)};
    }
}

// A number of cells, or a percentage of the map.
void read_coordinate(const XmlValue& value, int32_t& cells, std::optional<double>& share) {
    if (value && value.text().ends_with('%')) {
        value.parse([&](std::string_view text) {
            share = parse_number(trim(text.substr(0, text.size() - 1)), {0, 100}) / 100;
        });
    } else {
        value.read(cells, coordinates);
    }
}

} // namespace

void ObjectIndex::move_to_object(TaskPlace& place, const XmlValue& name) {
    const std::vector<ObjectDefinition>& objects = *objects_;
    for (; indexed_ < objects.size(); ++indexed_) {
        by_name_.try_emplace(objects[indexed_].name, indexed_);
    }
    if (const auto found = by_name_.find(name.text()); found != by_name_.end()) {
        place.object = found->second;
        place.within = objects[found->second].radius;
        return;
    }
    std::vector<std::string> names(objects.size());
    std::ranges::transform(objects, names.begin(), &ObjectDefinition::name);
    name.error(unknown_name("object", name.text(), names));
}

Cell read_cell(const XmlElement& element) {
    Cell cell{};
    element.required_attribute("x").read(cell.x, coordinates);
    element.required_attribute("z").read(cell.z, coordinates);
    return cell;
}

bool read_spot(const XmlElement& element, const std::array<XmlValue, 3>& x_y_z, Spot& spot) {
    const auto& [x, y, z] = x_y_z;
    const XmlValue point = element.attribute("point");
    point.parse([&](std::string_view text) { spot.point = parse_point(text); });
    if (y) {
        y.read(spot.y.emplace());
    }
    if (point && (x || y || z)) {
        point.error(R"(give either "point", or a cell)");
    } else if (x && y && !z) {
        y.error("y is the height; the ground's axes are x and z");
        return false;
    }
    return !point;
}

std::vector<ObjectDefinition> read_objects(std::span<const XmlElement> elements) {
    std::vector<ObjectDefinition> objects;
    std::unordered_map<std::string, size_t> indices;
    for (const XmlElement& element : elements) {
        limits::objects.check(objects.size() + 1, element.source());
        ObjectDefinition& object = objects.emplace_back(ObjectDefinition{element.source()});
        element.attribute("name").read(object.name);
        if (read_spot(element, {element.attribute("x"), element.attribute("y"), element.attribute("z")},
                      object.spot)) {
            read_coordinate(element.required_attribute("x"), object.cell.x, object.share_of_width);
            read_coordinate(element.required_attribute("z"), object.cell.z, object.share_of_depth);
        }
        element.attribute("radius").read(object.radius);
        read_object_tags(element, object);
        const auto [first, is_new] = indices.try_emplace(object.name, objects.size() - 1);
        if (!is_new && !object.name.empty()) {
            element.error(fmt::format(R"(there is already an object "{}" ({}))", object.name,
                                      line_of(objects[first->second].source, object.source)));
        }
    }
    return objects;
}

void fit_objects_to_map(ScenarioDefinition& scenario) {
    const auto fit = [](int32_t& coordinate, std::optional<double> share, int32_t side) {
        if (share) {
            coordinate = std::min(static_cast<int32_t>(*share * side), side - 1);
        }
    };
    for (ObjectDefinition& object : scenario.objects) {
        fit(object.cell.x, object.share_of_width, scenario.map.heights.width);
        fit(object.cell.z, object.share_of_depth, scenario.map.heights.depth);
        fit_spot(object.cell, object.spot, scenario.map.cell_size);
    }
    for (GroupDefinition& group : scenario.groups) {
        if (group.position) {
            fit_spot(*group.position, group.spot, scenario.map.cell_size);
        }
        for (TaskDefinition& task : group.tasks) {
            for (TaskPlace& place : task.places) {
                place.cell = place.object ? scenario.objects[*place.object].cell : place.cell;
                place.spot = place.object ? scenario.objects[*place.object].spot : place.spot;
                fit_spot(place.cell, place.spot, scenario.map.cell_size);
            }
        }
    }
}

TaskDefinition read_task(const XmlElement& element, ObjectIndex& objects) {
    TaskDefinition task{.source = element.source()};
    element.attribute("ordered").read(task.ordered);
    element.attribute("loop").read(task.loops);
    element.attribute("seconds").read(task.seconds);
    element.attribute("kind").read(task.kind);
    element.attribute("value").read(task.value);
    const XmlValue target = element.attribute("target");
    target.read(task.target);
    for (const XmlElement& place : element.children({"Place"})) {
        task.places.push_back(read_place(place, objects));
    }
    if (task.places.empty() && !target) {
        element.error_for_lack({"Place", "target"}, "<Task> needs a <Place>, or a target");
    }
    return task;
}

} // namespace ebertan::core
